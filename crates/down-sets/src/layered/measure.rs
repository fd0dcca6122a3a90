//! What can be counted in a region.

use crate::error::{Error, Result};

/// What is counted in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    /// Its down-sets.
    DownSets,
    /// Those, and the covers among them.
    Covers,
}

impl Measure {
    /// The numbers in an entry of an array.
    pub(crate) fn copies(self) -> f64 {
        if self == Self::Covers { 2.0 } else { 1.0 }
    }

    /// Its work, over that of counting down-sets.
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
    /// Those of a region from the two parts of a split. A cover lies within a part, or adds the
    /// pivot to one of the down-sets `beside` it, those of the elements incomparable with it.
    pub(crate) fn of_parts(a: Self, b: Self, beside: Option<u128>) -> Result<Self> {
        let sum = |a: u128, b: u128| a.checked_add(b).ok_or(Error::Overflow);
        let covers =
            a.covers.zip(b.covers).zip(beside).map(|((a, b), beside)| sum(sum(a, b)?, beside));
        Ok(Self { down_sets: sum(a.down_sets, b.down_sets)?, covers: covers.transpose()? })
    }
}
