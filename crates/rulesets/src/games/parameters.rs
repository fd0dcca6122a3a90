//! Reading the parameters that follow a ruleset's name.

use crate::error::{Result, at_most, invalid};
use crate::positions::text::numbers;

/// Reads a set of positive amounts from `list`, which is a slice of `text`. They come in ascending order.
pub(super) fn amounts(text: &str, list: &str) -> Result<Vec<u64>> {
    let mut amounts: Vec<u64> = numbers(text, list, &[','])?;
    if amounts.contains(&0) {
        return Err(invalid!("an amount of 0 would let the game go on for ever"));
    }
    amounts.sort_unstable();
    amounts.dedup();
    Ok(amounts)
}

/// Reads exactly `N` numbers, each at least `least`.
pub(super) fn exactly<const N: usize>(text: &str, least: u64) -> Result<[u64; N]> {
    let numbers: Vec<u64> = numbers(text, text, &[','])?;
    if let Some(small) = numbers.iter().find(|&&number| number < least) {
        return Err(invalid!("{small} must be at least {least}"));
    }
    numbers[..].try_into().map_err(|_| invalid!("there must be {N}, not {}", numbers.len()))
}

/// Reads one number from 1 to `most`, which counts the things called `unit`.
pub(super) fn count(text: &str, most: usize, unit: &'static str) -> Result<usize> {
    let [count] = exactly(text, 1)?;
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    at_most(count, most, unit)?;
    Ok(count)
}
