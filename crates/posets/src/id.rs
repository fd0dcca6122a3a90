//! Places in a list of values.

use std::fmt;

/// The place of a value in a day, or of an element in any other finite order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u32);

impl Id {
    /// The id at `index`, counting from 0.
    #[inline]
    pub const fn new(index: usize) -> Id {
        Id(index as u32)
    }

    /// The id as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `len` ids, in increasing order.
    pub fn range(len: usize) -> impl ExactSizeIterator<Item = Id> + DoubleEndedIterator + Clone {
        (0..len as u32).map(Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
