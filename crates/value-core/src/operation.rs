//! One operation's share of time, stack and memory.
//!
//! Every recursion in the crate is a method of [`Operation`], so that no input can run without end or
//! overflow the stack of whichever thread calls it.

use std::sync::atomic::Ordering::Relaxed;

use crate::budget;
use crate::error::{Error, Result};
use crate::limits;
use crate::stack::with_stack;
use crate::store::Store;

/// The stack is checked once in this many levels.
const LEVELS_PER_CHECK: u32 = 16;

/// An operation of no more steps goes uncounted, so that threads do not fight over the counter.
const UNCOUNTED_STEPS: u64 = 256;

/// A calculation in a store, which may take [`limits::STEPS`] in all.
///
/// Each method of [`Store`] that computes something starts an operation of its own. A caller that
/// makes many calls for one answer, as the evaluation of an expression does, makes them on one
/// operation instead, so that the limit holds for the whole answer.
///
/// ```
/// use value_core::{Error, Operation, Store, limits};
///
/// let store = Store::new();
/// let star = store.nimber(1)?;
/// let mut operation = Operation::new(&store);
/// assert_eq!(operation.sum(star, star)?, store.zero());
/// assert_eq!(operation.step(limits::STEPS as usize), Err(Error::TooMuchWork));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Operation<'s> {
    pub(crate) store: &'s Store,
    /// The steps that the operation had at its start, less those that it has lent.
    granted: u64,
    steps_left: u64,
    /// The levels of recursion that are open.
    depth: u32,
}

impl Drop for Operation<'_> {
    #[inline]
    fn drop(&mut self) {
        let steps = self.granted - self.steps_left;
        if steps > UNCOUNTED_STEPS {
            // The operation was granted no more than the budget had, so this cannot overdraw it.
            _ = budget::spend(steps);
            self.store.work.fetch_add(steps, Relaxed);
        }
    }
}

impl<'s> Operation<'s> {
    /// An operation with all its steps, or with what is left of the thread's [`budget`] if that is less.
    pub fn new(store: &'s Store) -> Operation<'s> {
        let granted = limits::STEPS.min(budget::left());
        Operation { store, granted, steps_left: granted, depth: 0 }
    }

    /// The store that the operation works in.
    pub fn store(&self) -> &'s Store {
        self.store
    }

    /// Runs `work`, whose own operations and searches take their steps from this operation.
    pub fn lend<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, spent) = budget::within(self.steps_left, work);
        self.steps_left -= spent;
        // The borrowers have counted their steps already, so they must not be counted again on drop.
        self.granted -= spent;
        result
    }

    /// Pays for so many `steps` of work, or fails if too few are left.
    #[inline]
    pub fn step(&mut self, steps: usize) -> Result<()> {
        self.steps_left = self.steps_left.checked_sub(steps as u64).ok_or(Error::TooMuchWork)?;
        Ok(())
    }

    /// Accounts for `bytes` that are about to join the store.
    pub(crate) fn allocate(&mut self, bytes: usize) -> Result<()> {
        self.step(bytes / 4)?;
        if self.store.bytes.fetch_add(bytes as u64, Relaxed) > limits::STORE_BYTES {
            return Err(Error::StoreFull);
        }
        Ok(())
    }

    /// Runs one level of a recursion.
    #[inline]
    pub(crate) fn descend<T>(&mut self, level: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        let result = if !self.depth.is_multiple_of(LEVELS_PER_CHECK) {
            level(self)
        } else if self.depth > limits::RECURSION {
            Err(Error::TooDeep)
        } else {
            with_stack(|| level(self))
        };
        self.depth -= 1;
        result
    }
}
