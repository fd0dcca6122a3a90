//! One allowance of steps for everything that a question sets off on its thread.
//!
//! An operation by itself may take [`STEPS`](crate::limits::STEPS). An expression or a sum of positions
//! makes many operations and searches, so these draw on one allowance instead.

use std::cell::Cell;

use crate::error::{Error, Result};

const UNLIMITED: u64 = u64::MAX;

thread_local!(static LEFT: Cell<u64> = const { Cell::new(UNLIMITED) });

/// Charges the allowance around it, even after a panic.
struct Inner {
    outer: u64,
    granted: u64,
}

impl Drop for Inner {
    fn drop(&mut self) {
        let spent = self.granted - LEFT.replace(self.outer);
        _ = spend(spent);
    }
}

/// Runs `work` on an allowance of `steps`, or on what is left if that is less. Gives the steps spent too.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> (T, u64) {
    let outer = LEFT.get();
    let inner = Inner { outer, granted: steps.min(outer).min(UNLIMITED - 1) };
    LEFT.set(inner.granted);
    (work(), inner.granted - LEFT.get())
}

/// Takes `steps` from the allowance, if there is one.
#[inline]
pub fn spend(steps: u64) -> Result<()> {
    let left = LEFT.get();
    if left != UNLIMITED {
        LEFT.set(left.saturating_sub(steps));
    }
    if steps > left { Err(Error::TooMuchWork) } else { Ok(()) }
}

#[inline]
pub(crate) fn left() -> u64 {
    LEFT.get()
}
