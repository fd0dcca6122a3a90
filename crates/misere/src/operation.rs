//! One question's share of time and memory.

use std::sync::atomic::Ordering::Relaxed;

use crate::error::{Error, Result};
use crate::limits;
use crate::store::Store;

/// A calculation in a store, which may take [`limits::STEPS`] in all.
///
/// Each method of [`Store`] that computes something starts an operation of its own. A caller that
/// makes many calls for one answer, as the evaluation of an expression does, makes them on one
/// operation instead, so that the limit holds for the whole answer.
#[derive(Debug)]
pub struct Operation<'s> {
    pub(crate) store: &'s Store,
    steps: u64,
}

impl<'s> Operation<'s> {
    /// An operation that has taken no steps yet.
    pub fn new(store: &'s Store) -> Operation<'s> {
        Operation { store, steps: 0 }
    }

    /// The store that the operation works in.
    pub fn store(&self) -> &'s Store {
        self.store
    }

    /// Pays for so many `steps` of work, or fails if that passes the limit.
    pub(crate) fn step(&mut self, steps: usize) -> Result<()> {
        self.steps += steps as u64;
        if self.steps > limits::STEPS { Err(Error::TooMuchWork) } else { Ok(()) }
    }

    /// Pays for `bytes` that are added to the store.
    pub(crate) fn allocate(&mut self, bytes: usize) -> Result<()> {
        if self.store.bytes.fetch_add(bytes as u64, Relaxed) > limits::STORE_BYTES {
            return Err(Error::StoreFull);
        }
        self.step(bytes / 4)
    }

    /// Whether `test` holds of some item.
    pub(crate) fn any<T: Copy>(
        &mut self,
        items: &[T],
        mut test: impl FnMut(&mut Self, T) -> Result<bool>,
    ) -> Result<bool> {
        for &item in items {
            if test(self, item)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Drop for Operation<'_> {
    fn drop(&mut self) {
        self.store.work.fetch_add(self.steps, Relaxed);
    }
}
