//! Reading the parameters that follow a ruleset's name.

use crate::error::{Result, at_most, invalid};
use crate::positions::text::{between, numbers};

/// The brackets that may stand around a list.
pub(super) const BRACKETS: [char; 4] = ['{', '}', '[', ']'];

/// A list without the one pair of braces or square brackets that may stand around the whole of it.
/// Brackets that group its items are left in place, and so are refused as no numbers.
pub(super) fn unwrapped(list: &str) -> &str {
    let list = list.trim();
    match between(list, '{', '}').or_else(|| between(list, '[', ']')) {
        Some(inside) if !inside.contains(BRACKETS) => inside,
        _ => list,
    }
}

/// Reads a set of positive amounts from `list`, which is a slice of `text`. They come in ascending order.
pub(super) fn amounts(text: &str, list: &str) -> Result<Vec<u64>> {
    let mut amounts: Vec<u64> = numbers(text, unwrapped(list), &[','])?;
    if amounts.contains(&0) {
        return Err(invalid!("an amount of 0 would let the game go on for ever"));
    }
    amounts.sort_unstable();
    amounts.dedup();
    Ok(amounts)
}

/// Reads exactly `N` numbers, each at least `least`.
pub(super) fn exactly<const N: usize>(text: &str, least: u64) -> Result<[u64; N]> {
    let numbers: Vec<u64> = numbers(text, unwrapped(text), &[','])?;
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
