//! The values of all positions of one size.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use value_core::Handle;
use work::parallel;

use crate::error::Result;

/// A value that some positions of one size have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The value.
    pub value: Handle,
    /// The first position that has it, in the ruleset's fixed order.
    pub position: String,
    /// How many positions have it.
    pub count: u64,
}

/// The values of all positions of one size, each symmetry class counted once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spectrum {
    found: Vec<Found>,
    index: FxHashMap<Handle, usize>,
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

    pub(crate) fn add(&mut self, value: Handle, count: u64, position: impl FnOnce() -> String) {
        match self.index.entry(value) {
            Entry::Occupied(known) => self.found[*known.get()].count += count,
            Entry::Vacant(vacancy) => {
                vacancy.insert(self.found.len());
                self.found.push(Found { value, position: position(), count });
            }
        }
    }

    /// Adds `count` positions, whose values are found on all threads.
    #[inline(never)]
    pub(crate) fn add_all(
        &mut self,
        count: usize,
        value: &(dyn Fn(usize) -> Result<Handle> + Sync),
        position: &dyn Fn(usize) -> String,
    ) -> Result<()> {
        for (at, value) in parallel::try_map(count, value)?.into_iter().enumerate() {
            self.add(value, 1, || position(at));
        }
        Ok(())
    }

    /// Adds the spectrum of positions that come later in the order.
    pub(crate) fn append(&mut self, later: Spectrum) {
        for Found { value, position, count } in later.found {
            self.add(value, count, || position);
        }
    }
}
