//! Sums and conjugates.
//!
//! The conjugate of G has the players' roles swapped. Under misère play it is seldom an inverse.

use value_core::{Player, with_stack};

use crate::error::Result;
use crate::operation::Operation;
use crate::store::{Handle, Store};
use crate::universe::Universe;

/// An entry of a table that is half full.
const ENTRY_BYTES: usize = 26;

impl Store {
    /// The game in which a move is made in `a` or in `b`.
    pub fn sum(&self, a: Handle, b: Handle) -> Result<Handle> {
        Operation::new(self).sum(a, b)
    }

    /// `value` with Left and Right swapped.
    pub fn conjugate(&self, value: Handle) -> Result<Handle> {
        Operation::new(self).conjugate(value)
    }
}

impl Operation<'_> {
    pub fn sum(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        self.step(1)?;
        let key = Handle::unordered(a, b);
        if key[0] == Handle::ZERO {
            return Ok(key[1]);
        }
        if let Some(known) = self.store.sums.get(&key) {
            return Ok(*known);
        }
        let sum = with_stack(|| {
            let mut moves = self.map_options(a, |operation, x| operation.sum(x, b))?;
            let others = self.map_options(b, |operation, y| operation.sum(a, y))?;
            Player::BOTH.into_iter().for_each(|side| moves[side].extend_from_slice(&others[side]));
            self.canonical(moves)
        })?;
        self.keep(ENTRY_BYTES)?;
        self.store.sums.insert(key, sum);
        Ok(sum)
    }

    /// So many copies of `value`, or of its conjugate if `count` is negative.
    pub fn times(&mut self, count: i64, value: Handle) -> Result<Handle> {
        let value = if count < 0 { self.conjugate(value)? } else { value };
        (0..count.unsigned_abs()).try_fold(Handle::ZERO, |sum, _| self.sum(sum, value))
    }

    pub fn conjugate(&mut self, value: Handle) -> Result<Handle> {
        self.step(1)?;
        if self.store.is_in(value, Universe::Impartial) {
            return Ok(value);
        }
        if let Some(known) = self.store.conjugates.get(&value) {
            return Ok(*known);
        }
        let [left, right] = with_stack(|| self.map_options(value, Self::conjugate))?;
        let conjugate = self.intern([right, left])?;
        self.keep(ENTRY_BYTES)?;
        self.store.conjugates.insert(value, conjugate);
        Ok(conjugate)
    }
}
