//! Telling the handles of one store from those of another.

/// Marks a store and its handles. Without debug assertions it is empty, and all stamps are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    #[cfg(debug_assertions)]
    serial: u32,
}

#[cfg(debug_assertions)]
impl Stamp {
    pub(crate) fn fresh() -> Stamp {
        use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Stamp { serial: NEXT.fetch_add(1, Relaxed) }
    }

    pub(crate) fn to_bits(self) -> u32 {
        self.serial
    }

    pub(crate) fn from_bits(bits: u32) -> Stamp {
        Stamp { serial: bits }
    }
}

#[cfg(not(debug_assertions))]
impl Stamp {
    pub(crate) fn fresh() -> Stamp {
        Stamp {}
    }

    pub(crate) fn to_bits(self) -> u32 {
        0
    }

    pub(crate) fn from_bits(_: u32) -> Stamp {
        Stamp {}
    }
}
