//! The numbers of the elements of an order.

use std::fmt;

/// The number of an element of a finite order, counting from 0.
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
