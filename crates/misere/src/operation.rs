//! One question's share of time, memory and stack.

use std::sync::atomic::Ordering::Relaxed;

use crate::error::{Error, Result};
use crate::limits;
use crate::store::Store;

pub struct Operation<'s> {
    pub store: &'s Store,
    steps: u64,
}

impl<'s> Operation<'s> {
    pub fn new(store: &'s Store) -> Operation<'s> {
        Operation { store, steps: 0 }
    }

    pub fn step(&mut self, steps: usize) -> Result<()> {
        self.steps += steps as u64;
        if self.steps > limits::STEPS { Err(Error::TooMuchWork) } else { Ok(()) }
    }

    /// Pays for `bytes` that are added to the store.
    pub fn keep(&mut self, bytes: usize) -> Result<()> {
        if self.store.bytes.fetch_add(bytes as u64, Relaxed) > limits::STORE_BYTES {
            return Err(Error::StoreFull);
        }
        self.step(bytes / 4)
    }

    /// Whether `test` holds of some item.
    pub fn any<T: Copy>(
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
