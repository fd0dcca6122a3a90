//! The small number that stands for a value.

use smallvec::SmallVec;

use crate::stamp::Stamp;

/// A game value: a handle into the [`Store`](crate::Store) that made it, and meaningless in any other.
/// With debug assertions, another store panics when it is given the handle.
///
/// Equal values have equal handles. The handles themselves depend on the order in which values were
/// made, so sort by [`Store::simplicity`](crate::Store::simplicity) wherever the order shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    /// The place of the value's node in the store.
    pub(crate) index: u32,
    pub(crate) stamp: Stamp,
}

impl Handle {
    /// The handle as a number, for a table that holds numbers.
    #[inline]
    pub fn to_bits(self) -> u64 {
        u64::from(self.stamp.to_bits()) << 32 | u64::from(self.index)
    }

    /// The handle for which [`Handle::to_bits`] gave `bits`.
    #[inline]
    pub fn from_bits(bits: u64) -> Handle {
        Handle { index: bits as u32, stamp: Stamp::from_bits((bits >> 32) as u32) }
    }
}

/// A list of handles, which needs no allocation while it is as short as most lists of options.
pub(crate) type Handles = SmallVec<[Handle; 8]>;

/// Left's list and Right's list, as slices.
#[inline]
pub(crate) fn as_slices([left, right]: &[Handles; 2]) -> [&[Handle]; 2] {
    [left, right]
}
