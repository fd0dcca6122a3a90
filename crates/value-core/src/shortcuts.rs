//! A way to the commonest compact values that takes no lock.
//!
//! Nearly every calculation asks for 0, 1 or * again and again. Threads that all lock the same entries of
//! a map spend most of their time passing those locks between their cores.

use std::hash::BuildHasher;
use std::sync::atomic::AtomicU32;

use rustc_hash::FxBuildHasher;

use crate::number_up_star::NumberUpStar;

const SLOTS: usize = 1 << 10;

/// A fixed table in which each slot has the index of some node, at first that of 0.
pub(crate) struct Shortcuts {
    slots: Box<[AtomicU32]>,
}

impl Shortcuts {
    pub(crate) fn new() -> Shortcuts {
        Shortcuts { slots: bytemuck::zeroed_slice_box(SLOTS) }
    }

    /// The slot that may lead to the value with these `parts`. The caller must see whether it does.
    #[inline]
    pub(crate) fn slot(&self, parts: &NumberUpStar) -> &AtomicU32 {
        // A multiplication is enough here, and its highest bits depend on all the parts.
        let hash = FxBuildHasher.hash_one(parts).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        &self.slots[(hash >> (u64::BITS - SLOTS.ilog2())) as usize]
    }
}
