//! The values of all positions of one size.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use value_core::Handle;

/// A value that some positions of one size have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The value.
    pub value: Handle,
    /// The first position that has the value, in the ruleset's fixed order.
    pub position: String,
    /// How many positions have the value.
    pub count: u64,
}

/// The values of all positions of one size, each symmetry class counted once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spectrum {
    found: Vec<Found>,
    /// The place of each value in `found`.
    places: FxHashMap<Handle, usize>,
}

impl Spectrum {
    /// The values, in the order of their first positions.
    pub fn found(&self) -> &[Found] {
        &self.found
    }

    /// How many positions there are.
    pub fn positions(&self) -> u64 {
        self.found.iter().map(|found| found.count).sum()
    }

    /// Counts `count` more positions with `value`. `position` names the first of them, and is called
    /// only if the value is new.
    pub(crate) fn add(&mut self, value: Handle, count: u64, position: impl FnOnce() -> String) {
        match self.places.entry(value) {
            Entry::Occupied(known) => self.found[*known.get()].count += count,
            Entry::Vacant(vacancy) => {
                vacancy.insert(self.found.len());
                self.found.push(Found { value, position: position(), count });
            }
        }
    }

    /// Adds the spectrum of positions that come later in the order.
    pub(crate) fn append(&mut self, later: Spectrum) {
        for Found { value, position, count } in later.found {
            self.add(value, count, || position);
        }
    }
}
