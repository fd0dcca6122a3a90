//! Lists of heaps.

use std::fmt;
use std::iter::successors;
use std::ops::{Deref, DerefMut, Range};

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::diagram::Diagram;
use super::position::{Position, Visit};
use super::spilled_bytes;
use super::text::{numbers, unbracketed};
use crate::error::Result;

/// A terminal shows at most this many tokens of a heap.
const DRAWN_TOKENS: u64 = 32;

/// A list of numbers. It is typed `3,5` or `[3,5]`, and printed with the brackets so that a
/// spreadsheet sees no number.
#[derive(Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heaps {
    sizes: SmallVec<[u64; 4]>,
}

impl Clone for Heaps {
    fn clone(&self) -> Heaps {
        // The derived clone would copy the heaps one by one.
        Heaps::of(self)
    }
}

impl Deref for Heaps {
    type Target = SmallVec<[u64; 4]>;

    fn deref(&self) -> &Self::Target {
        &self.sizes
    }
}

impl DerefMut for Heaps {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.sizes
    }
}

impl FromIterator<u64> for Heaps {
    fn from_iter<I: IntoIterator<Item = u64>>(heaps: I) -> Heaps {
        Heaps { sizes: heaps.into_iter().collect() }
    }
}

impl Heaps {
    pub(crate) fn of(heaps: &[u64]) -> Heaps {
        Heaps { sizes: SmallVec::from_slice(heaps) }
    }

    pub(crate) fn read(text: &str) -> Result<Heaps> {
        numbers(text, unbracketed(text)?, &[','])
    }

    /// The numbers of a position whose ruleset has checked that there are `N` of them.
    pub(crate) fn as_array<const N: usize>(&self) -> [u64; N] {
        self[..].try_into().expect("the ruleset fixes the number of heaps")
    }

    /// The list with one heap changed.
    pub(crate) fn with(&self, index: usize, heap: u64) -> Heaps {
        let mut heaps = self.clone();
        heaps[index] = heap;
        heaps
    }

    /// The list without its empty heaps.
    pub(crate) fn nonempty(mut self) -> Heaps {
        self.retain(|&mut heap| heap > 0);
        self
    }

    /// The list with the largest heap first.
    pub(crate) fn sorted(mut self) -> Heaps {
        self.sort_unstable_by(|a, b| b.cmp(a));
        self
    }

    /// The size of the largest heap, or 0 if there is no heap.
    pub(crate) fn largest(&self) -> u64 {
        self.iter().copied().max().unwrap_or(0)
    }

    /// The number of tokens in the heaps at `places`.
    pub(crate) fn total_at(&self, places: &[usize]) -> u128 {
        places.iter().map(|&index| u128::from(self[index])).sum()
    }

    pub(crate) fn nim_sum(&self) -> u64 {
        self.iter().fold(0, |sum, heap| sum ^ heap)
    }

    /// Lists the moves of Nim in the heaps at `places`. The moves that leave least come first, which
    /// keeps searches shallow.
    pub(crate) fn nim_moves(&self, places: Range<usize>, visit: Visit<Heaps>) -> Result<()> {
        for index in places {
            for rest in 0..self[index] {
                visit(self.with(index, rest))?;
            }
        }
        Ok(())
    }

    /// A lower bound on the number of moves, in all, of the positions that Nim leads to from here.
    /// Positions that differ only in the order of their heaps count once.
    pub(crate) fn least_nim_moves(&self) -> f64 {
        let mut best_bound = 0.0_f64;
        // The number of lists that lie below the k largest heaps, divided by k!, since at most so many
        // of them are one position.
        let mut positions = 1.0;
        let mut tokens = 0.0;
        for (k, &heap) in (1_u32..).zip(self.clone().nonempty().sorted().iter()) {
            let heap = heap as f64;
            positions = positions * (heap + 1.0) / f64::from(k);
            tokens += heap;
            // A position has a move for each token, and on average half the tokens are left.
            let by_lists = positions * tokens / 2.0;

            // Play also reaches every multiset of k heaps that are at most the least of those k.
            let multisets: f64 = (1..=k).map(|i| (heap + f64::from(i)) / f64::from(i)).product();
            let by_multisets = multisets * f64::from(k) * heap / 2.0;
            best_bound = best_bound.max(by_lists).max(by_multisets);
        }
        best_bound
    }

    /// Lists the moves that take one of the ascending `amounts` from one heap.
    pub(crate) fn subtractions(
        &self,
        amounts: impl Iterator<Item = u64> + Clone,
        visit: Visit<Heaps>,
    ) -> Result<()> {
        for (index, &heap) in self.iter().enumerate() {
            for rest in amounts.clone().map_while(|amount| heap.checked_sub(amount)) {
                visit(self.with(index, rest))?;
            }
        }
        Ok(())
    }

    /// Lists every way to take exactly `amount` from the heaps at `places`, which must hold that much.
    pub(crate) fn takings(
        &self,
        places: &[usize],
        amount: u128,
        visit: Visit<Heaps>,
    ) -> Result<()> {
        if amount == 0 {
            return visit(self.clone());
        }
        let (&index, other_places) = places.split_first().expect("the heaps hold the amount");
        let least = amount.saturating_sub(self.total_at(other_places));
        let most = amount.min(self[index].into());
        for taken in least..=most {
            let rest = self.with(index, self[index] - taken as u64);
            value_core::with_stack(|| rest.takings(other_places, amount - taken, visit))?;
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
        let width = self.largest().to_string().len();
        let mut lines = self.iter().map(|&heap| {
            let tokens = " o".repeat(heap.min(DRAWN_TOKENS) as usize);
            let more = if heap > DRAWN_TOKENS { " ..." } else { "" };
            format!("{heap:>width$} |{tokens}{more}")
        });
        lines.join("\n")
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

/// The ways to split `total` into nonempty heaps, each with its largest heap first. They come in the
/// reverse order of a dictionary.
pub(crate) fn partitions(total: u64) -> impl Iterator<Item = Heaps> {
    successors(Some(Heaps::of(&[total]).nonempty()), |heaps| {
        // The last heap that can shrink does so by one. It and the heaps of 1 after it are dealt out
        // again, in heaps as large as the order allows.
        let shrinking = heaps.iter().rposition(|&heap| heap > 1)?;
        let mut next = Heaps::of(&heaps[..shrinking]);
        let mut rest: u64 = heaps[shrinking..].iter().sum();
        while rest > 0 {
            let heap = rest.min(heaps[shrinking] - 1);
            next.push(heap);
            rest -= heap;
        }
        Some(next)
    })
}

/// The lists of `count` numbers that add up to `total`, in the reverse order of a dictionary. `count`
/// must be at least 1.
pub(crate) fn compositions(total: u64, count: usize) -> impl Iterator<Item = Heaps> {
    let last = count - 1;
    let all_in_first = Heaps { sizes: smallvec![0; count] }.with(0, total);
    successors(Some(all_in_first), move |heaps| {
        // The last heap that can pass a token to the right does so, and that token is joined by all that
        // had reached the end.
        let giver = heaps[..last].iter().rposition(|&heap| heap > 0)?;
        let mut next = heaps.clone();
        next[giver] -= 1;
        next[last] = 0;
        next[giver + 1] = heaps[last] + 1;
        Some(next)
    })
}
