//! What a check has found so far.

use std::collections::BTreeSet;

use crate::variables::Places;

/// A choice for which the law fails. The simplest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Failure {
    /// The sum of the birthdays of its values.
    birthdays: u64,
    places: Places,
}

/// The counts of a check, or of one part of it, and its simplest counterexamples.
pub(crate) struct Findings<'b> {
    pub cases: u64,
    pub undefined: u64,
    pub failures: u64,
    simplest: BTreeSet<Failure>,
    wanted: usize,
    /// The birthday of each member of the population.
    birthdays: &'b [u64],
}

impl<'b> Findings<'b> {
    /// For up to `wanted` counterexamples, among values with these `birthdays`.
    pub fn new(wanted: usize, birthdays: &'b [u64]) -> Self {
        Self { cases: 0, undefined: 0, failures: 0, simplest: BTreeSet::new(), wanted, birthdays }
    }

    /// Keeps a counterexample if it is among the simplest so far, and says whether it is.
    pub fn offer(&mut self, places: Places) -> bool {
        let birthdays =
            places.iter().map(|&place| self.birthdays[place]).fold(0, u64::saturating_add);
        let failure = Failure { birthdays, places };
        let is_full = self.simplest.len() == self.wanted;
        if is_full && self.simplest.last().is_none_or(|worst| *worst < failure) {
            return false;
        }
        self.simplest.insert(failure);
        if self.simplest.len() > self.wanted {
            self.simplest.pop_last();
        }
        true
    }

    /// Adds what another part of the check has found.
    pub fn add(&mut self, other: Findings<'_>) {
        self.cases += other.cases;
        self.undefined += other.undefined;
        self.failures += other.failures;
        for failure in other.simplest {
            self.offer(failure.places);
        }
    }

    /// The counterexamples that are kept, simplest first.
    pub fn counterexamples(&self) -> Vec<Places> {
        self.simplest.iter().map(|failure| failure.places).collect()
    }
}
