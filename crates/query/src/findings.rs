//! What a search has found so far.

use std::collections::BTreeSet;

/// The part of a search that one thread has made.
pub(crate) struct Findings<'b> {
    pub cases: u64,
    pub undefined: u64,
    pub failures: u64,
    /// The counterexamples, each after the sum of its birthdays.
    pub simplest: BTreeSet<(u64, [usize; 3])>,
    wanted: usize,
    birthdays: &'b [u64],
}

impl<'b> Findings<'b> {
    /// For up to `wanted` counterexamples, among values with these `birthdays`.
    pub fn new(wanted: usize, birthdays: &'b [u64]) -> Self {
        Self { cases: 0, undefined: 0, failures: 0, simplest: BTreeSet::new(), wanted, birthdays }
    }

    /// Keeps a counterexample if it is among the simplest so far, and says whether it is.
    pub fn offer(&mut self, places: [usize; 3]) -> bool {
        let entry = (places.iter().map(|&place| self.birthdays[place]).sum(), places);
        if self.simplest.len() == self.wanted
            && self.simplest.last().is_none_or(|last| *last < entry)
        {
            return false;
        }
        self.simplest.insert(entry);
        if self.simplest.len() > self.wanted {
            self.simplest.pop_last();
        }
        true
    }
}
