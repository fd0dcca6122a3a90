//! The store's memory of comparisons.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use work::{SharedMap, shared_map};

use crate::handle::Handle;

const RECENT_SLOTS: usize = 1 << 17;

/// Whether `a ≤ b`, for pairs that have been compared.
///
/// Comparisons of low trees are cheap to redo, and sit in a fixed table where a newcomer evicts the
/// old entry. Redoing comparisons of high trees could take exponential time, so they are all kept.
pub(crate) struct Comparisons {
    /// Each slot holds two 31-bit indices, and then the answer in the lowest bit. The system supplies
    /// the pages as they are touched.
    recent: Box<[AtomicU64]>,
    pub(crate) kept: SharedMap<(Handle, Handle), bool>,
}

impl Comparisons {
    pub(crate) fn new() -> Comparisons {
        Comparisons { recent: bytemuck::zeroed_slice_box(RECENT_SLOTS), kept: shared_map() }
    }

    /// Whether `a ≤ b`, if the fixed table still has the answer. The two values must differ.
    #[inline]
    pub(crate) fn recent(&self, a: Handle, b: Handle) -> Option<bool> {
        let entry = self.slot(a, b).load(Relaxed);
        (entry >> 1 == key(a, b)).then_some(entry & 1 == 1)
    }

    /// Puts the `answer` to `a ≤ b` in the fixed table.
    #[inline]
    pub(crate) fn set_recent(&self, a: Handle, b: Handle, answer: bool) {
        self.slot(a, b).store(key(a, b) << 1 | u64::from(answer), Relaxed);
    }

    #[inline]
    fn slot(&self, a: Handle, b: Handle) -> &AtomicU64 {
        // Only `a` is scattered. Its slots are consecutive, so a small store touches few pages.
        let start = a.index.wrapping_mul(0x9E37_79B1) >> 8;
        &self.recent[(start + b.index) as usize % RECENT_SLOTS]
    }
}

#[inline]
fn key(a: Handle, b: Handle) -> u64 {
    u64::from(a.index) << 31 | u64::from(b.index)
}
