//! One allowance of steps for everything that a question sets off on its thread.
//!
//! An operation by itself may take [`STEPS`](crate::limits::STEPS). An expression or a sum of positions
//! makes many operations and searches, so these draw on one allowance instead.

use std::cell::Cell;

use crate::error::{Error, Result};

thread_local! {
    /// The steps that are left, if an allowance is in force on this thread.
    static ALLOWANCE: Cell<Option<u64>> = const { Cell::new(None) };
}

/// An allowance within another. When it ends, even by a panic, the outer allowance pays what it spent.
struct InnerAllowance {
    outer: Option<u64>,
    granted: u64,
}

impl InnerAllowance {
    fn start(steps: u64) -> InnerAllowance {
        let granted = steps.min(left());
        let outer = ALLOWANCE.replace(Some(granted));
        InnerAllowance { outer, granted }
    }

    fn spent(&self) -> u64 {
        self.granted - left()
    }
}

impl Drop for InnerAllowance {
    fn drop(&mut self) {
        let spent = self.spent();
        ALLOWANCE.set(self.outer.map(|steps| steps - spent));
    }
}

/// Runs `work` on an allowance of `steps`, or on what is left if that is less.
pub fn limited<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    let _allowance = InnerAllowance::start(steps);
    work()
}

/// Does as [`limited`] does, and gives the steps that were spent beside the result.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> (T, u64) {
    let allowance = InnerAllowance::start(steps);
    let result = work();
    (result, allowance.spent())
}

/// Takes `steps` from the allowance, if there is one.
#[inline]
pub fn spend(steps: u64) -> Result<()> {
    let Some(left) = ALLOWANCE.get() else { return Ok(()) };
    ALLOWANCE.set(Some(left.saturating_sub(steps)));
    if steps > left { Err(Error::TooMuchWork) } else { Ok(()) }
}

/// The most steps that the thread may still take.
#[inline]
pub(crate) fn left() -> u64 {
    ALLOWANCE.get().unwrap_or(u64::MAX)
}
