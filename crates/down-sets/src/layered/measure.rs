//! What can be counted in a region.

use crate::error::{Error, Result};

/// What is counted in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    /// Its down-sets.
    DownSets,
    /// Its down-sets, and the covers among them.
    Covers,
}

impl Measure {
    /// The numbers in an entry of an array.
    pub(crate) fn copies(self) -> f64 {
        if self == Self::Covers { 2.0 } else { 1.0 }
    }

    /// How many times the work of counting down-sets it takes.
    pub(crate) fn work(self) -> f64 {
        if self == Self::Covers { 5.0 } else { 1.0 }
    }
}

/// The counts of a region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Its down-sets.
    pub down_sets: u128,
    /// The pairs of a down-set and one of its maximal elements, if they were counted.
    pub covers: Option<u128>,
}

impl Counts {
    /// The counts of a region, from the counts of the two parts of a split.
    ///
    /// A cover lies within a part, or else is one of those `adding_pivot` to a down-set. The result
    /// has covers only if all three numbers are given.
    pub(crate) fn of_parts(a: Self, b: Self, adding_pivot: Option<u128>) -> Result<Self> {
        let covers = match (a.covers, b.covers, adding_pivot) {
            (Some(in_a), Some(in_b), Some(between)) => Some(sum(sum(in_a, in_b)?, between)?),
            _ => None,
        };
        Ok(Self { down_sets: sum(a.down_sets, b.down_sets)?, covers })
    }

    /// These counts less the counts of a `part`.
    pub(crate) fn without(self, part: Self) -> Result<Self> {
        let covers = match (self.covers, part.covers) {
            (Some(all), Some(in_part)) => Some(difference(all, in_part)?),
            _ => None,
        };
        Ok(Self { down_sets: difference(self.down_sets, part.down_sets)?, covers })
    }
}

fn sum(a: u128, b: u128) -> Result<u128> {
    a.checked_add(b).ok_or(Error::Overflow)
}

/// Only counts that are wrongly given as known can make a difference negative.
fn difference(all: u128, part: u128) -> Result<u128> {
    all.checked_sub(part).ok_or(Error::Overflow)
}
