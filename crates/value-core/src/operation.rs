//! One operation's share of time, stack and memory.
//!
//! Every recursion in the crate is a method of [`Operation`], so that no input can run without end or
//! overflow the stack of whichever thread calls it.

use std::sync::atomic::Ordering::Relaxed;

use crate::budget;
use crate::error::{Error, Result};
use crate::limits;
use crate::player::Player;
use crate::stack::with_stack;
use crate::store::{Handle, Handles, Store};

/// The stack is checked once in this many levels.
const LEVELS_PER_CHECK: u32 = 16;

pub struct Operation<'s> {
    pub store: &'s Store,
    granted: u64,
    steps_left: u64,
    depth: u32,
}

impl Drop for Operation<'_> {
    /// Short operations go uncounted, so that threads do not fight over the counter.
    #[inline]
    fn drop(&mut self) {
        let steps = self.granted - self.steps_left;
        if steps > 256 {
            _ = budget::spend(steps);
            self.store.work.fetch_add(steps, Relaxed);
        }
    }
}

impl<'s> Operation<'s> {
    pub fn new(store: &'s Store) -> Operation<'s> {
        let granted = limits::STEPS.min(budget::left());
        Operation { store, granted, steps_left: granted, depth: 0 }
    }

    /// Runs `work`, whose own operations and searches take their steps from this one.
    pub fn lend<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, spent) = budget::within(self.steps_left, work);
        // They have counted their steps already.
        (self.granted, self.steps_left) = (self.granted - spent, self.steps_left - spent);
        result
    }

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

    /// The image of each option of `value`, on the option's own side.
    pub fn map_options(
        &mut self,
        value: Handle,
        mut image: impl FnMut(&mut Self, Player, Handle) -> Result<Handle>,
    ) -> Result<[Handles; 2]> {
        let options = self.options(value)?;
        self.step(options[0].len() + options[1].len())?;
        self.descend(|operation| {
            let mut images = [Handles::new(), Handles::new()];
            for side in Player::BOTH {
                for &option in options[side] {
                    images[side].push(image(operation, side, option)?);
                }
            }
            Ok(images)
        })
    }
}
