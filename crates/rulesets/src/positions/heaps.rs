//! Lists of heaps.

use std::fmt;
use std::iter::successors;
use std::ops::{Deref, DerefMut, Range};

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::{spilled_bytes, unbracketed};
use crate::error::{Result, at_most, column, invalid, quoted};
use crate::limits;
use crate::positions::diagram::Diagram;
use crate::positions::position::{Position, Visit};

/// Typed `3,5` or `[3,5]`, and printed with the brackets so that a spreadsheet sees no number.
#[derive(Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heaps(SmallVec<[u64; 4]>);

impl Clone for Heaps {
    fn clone(&self) -> Heaps {
        Heaps::of(self)
    }
}

impl Deref for Heaps {
    type Target = SmallVec<[u64; 4]>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Heaps {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl FromIterator<u64> for Heaps {
    fn from_iter<I: IntoIterator<Item = u64>>(heaps: I) -> Heaps {
        Heaps(heaps.into_iter().collect())
    }
}

impl Heaps {
    pub(crate) fn of(heaps: &[u64]) -> Heaps {
        Heaps(SmallVec::from_slice(heaps))
    }

    pub(crate) fn read(text: &str) -> Result<Heaps> {
        numbers(text, unbracketed(text)?, &[','])
    }

    /// The list with one heap changed.
    pub(crate) fn with(&self, index: usize, heap: u64) -> Heaps {
        let mut heaps = self.clone();
        heaps[index] = heap;
        heaps
    }

    pub(crate) fn nonempty(mut self) -> Heaps {
        self.retain(|&mut heap| heap > 0);
        self
    }

    /// Largest first.
    pub(crate) fn sorted(mut self) -> Heaps {
        self.sort_unstable_by(|a, b| b.cmp(a));
        self
    }

    pub(crate) fn total(&self) -> u128 {
        self.iter().copied().map(u128::from).sum()
    }

    pub(crate) fn nim_sum(&self) -> u64 {
        self.iter().fold(0, |sum, heap| sum ^ heap)
    }

    /// The moves of Nim in the heaps at `places`. Small heaps come first, which keeps searches
    /// shallow.
    pub(crate) fn nim_moves(&self, places: Range<usize>, visit: Visit<Heaps>) -> Result<()> {
        for index in places {
            (0..self[index]).try_for_each(|left| visit(self.with(index, left)))?;
        }
        Ok(())
    }

    /// A lower bound on the moves of Nim in all the positions that Nim leads to, up to the order of heaps.
    pub(crate) fn least_nim_moves(&self) -> f64 {
        // Of the k largest heaps: every list below them, of which at most k! are one position, or every
        // multiset below the least of them. On average half the tokens are left.
        let (mut lists, mut tokens, mut most) = (1.0, 0.0, 0.0_f64);
        for (count, &heap) in
            (1..=limits::HEAPS as u32).zip(self.clone().nonempty().sorted().iter())
        {
            let heap = heap as f64;
            (lists, tokens) = (lists * (heap + 1.0) / f64::from(count), tokens + heap);
            let multisets: f64 =
                (1..=count).map(|k| (heap + f64::from(k)) / f64::from(k)).product();
            most = most.max(lists * tokens / 2.0).max(multisets * f64::from(count) * heap / 2.0);
        }
        most
    }

    /// The moves that take one of the ascending `amounts` from one heap.
    pub(crate) fn subtractions(
        &self,
        amounts: impl Iterator<Item = u64> + Clone,
        visit: Visit<Heaps>,
    ) -> Result<()> {
        for (index, &heap) in self.iter().enumerate() {
            for left in amounts.clone().map_while(|amount| heap.checked_sub(amount)) {
                visit(self.with(index, left))?;
            }
        }
        Ok(())
    }

    /// Every way to take exactly `amount` from the heaps at `places`, which must hold that much.
    pub(crate) fn takings(
        &self,
        places: &[usize],
        amount: u128,
        visit: Visit<Heaps>,
    ) -> Result<()> {
        let (Some((&index, others)), 1..) = (places.split_first(), amount) else {
            return visit(self.clone());
        };
        let elsewhere: u128 = others.iter().map(|&other| u128::from(self[other])).sum();
        for taken in amount.saturating_sub(elsewhere)..=amount.min(self[index].into()) {
            let rest = self.with(index, self[index] - taken as u64);
            value_core::with_stack(|| rest.takings(others, amount - taken, visit))?;
        }
        Ok(())
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", self.iter().format(","))
    }
}

impl Position for Heaps {
    fn draw(&self) -> String {
        const DRAWN: u64 = 32;
        let width = self.iter().max().map_or(0, |heap| heap.to_string().len());
        let row = |&heap: &u64| {
            let more = if heap > DRAWN { " ..." } else { "" };
            format!("{heap:>width$} |{}{more}", " o".repeat(heap.min(DRAWN) as usize))
        };
        self.iter().map(row).join("\n")
    }

    fn heaps(&self) -> &[u64] {
        self
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.to_vec())
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(self)
    }
}

/// The whole numbers in the slice `list` of `text`.
pub(crate) fn numbers(text: &str, list: &str, separators: &[char]) -> Result<Heaps> {
    if list.trim().is_empty() {
        return Ok(Heaps::default());
    }
    at_most(list.split(separators).count(), limits::HEAPS, "numbers in a list")?;
    let number = |item: &str| {
        let place = || format!("{} at column {}", quoted(item), column(text, item));
        if item.is_empty() {
            return Err(invalid!("a number is missing at column {}", column(text, item)));
        }
        if !item.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(invalid!(
                "{} is not a whole number from 0 up; write a list as 3,5",
                place()
            ));
        }
        if item.len() > 1 && item.starts_with('0') {
            return Err(invalid!(
                "{} starts with 0; a comma separates numbers, not thousands",
                place()
            ));
        }
        (item.parse().ok().filter(|&number| number <= limits::HEAP))
            .ok_or_else(|| invalid!("{} is above the limit of {}", place(), limits::HEAP))
    };
    list.split(separators).map(str::trim).map(number).collect()
}

/// A set of positive amounts in the slice `list` of `text`, ascending.
pub(crate) fn amounts(text: &str, list: &str) -> Result<Vec<u64>> {
    let amounts = numbers(text, list, &[','])?;
    if amounts.contains(&0) {
        return Err(invalid!("an amount of 0 would let the game go on for ever"));
    }
    Ok(amounts.iter().copied().sorted().dedup().collect())
}

/// Exactly `N` parameters, each at least `least`.
pub(crate) fn parameters<const N: usize>(text: &str, least: u64) -> Result<[u64; N]> {
    let numbers = numbers(text, text, &[','])?;
    if let Some(small) = numbers.iter().find(|&&number| number < least) {
        return Err(invalid!("{small} must be at least {least}"));
    }
    numbers[..].try_into().map_err(|_| invalid!("there must be {N}, not {}", numbers.len()))
}

/// The ways to split `total` into nonempty heaps, largest first.
pub(crate) fn partitions(total: u64) -> impl Iterator<Item = Heaps> {
    successors(Some(Heaps::of(&[total]).nonempty()), |heaps| {
        let last = heaps.iter().rposition(|&heap| heap > 1)?;
        let mut next = Heaps::of(&heaps[..last]);
        let mut rest: u64 = heaps[last..].iter().sum();
        while rest > 0 {
            let heap = rest.min(heaps[last] - 1);
            next.push(heap);
            rest -= heap;
        }
        Some(next)
    })
}

/// The lists of `count` numbers, at least one, that add up to `total`.
pub(crate) fn compositions(total: u64, count: usize) -> impl Iterator<Item = Heaps> {
    successors(Some(Heaps(smallvec![0; count]).with(0, total)), move |heaps| {
        let giver = heaps[..count - 1].iter().rposition(|&heap| heap > 0)?;
        let next = heaps.with(count - 1, 0).with(giver, heaps[giver] - 1);
        Some(next.with(giver + 1, heaps[count - 1] + 1))
    })
}
