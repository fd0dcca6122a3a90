//! Sums and conjugates.
//!
//! The conjugate of G has the players' roles swapped. Under misère play it is seldom an inverse.

use value_core::{Player, with_stack};

use crate::error::Result;
use crate::operation::Operation;
use crate::store::{ENTRY_BYTES, Handle, Handles, Store};
use crate::universe::Universe;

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
    /// See [`Store::sum`].
    pub fn sum(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        self.step(1)?;
        if a == Handle::ZERO {
            return Ok(b);
        }
        if b == Handle::ZERO {
            return Ok(a);
        }
        // Addition commutes, so only one order is remembered.
        let key = if a.to_bits() <= b.to_bits() { [a, b] } else { [b, a] };
        if let Some(known) = self.store.sums.get(&key) {
            return Ok(*known);
        }
        let sum = with_stack(|| {
            let mut moves = self.map_options(a, |operation, x| operation.sum(x, b))?;
            let others = self.map_options(b, |operation, y| operation.sum(a, y))?;
            for side in Player::BOTH {
                moves[side].extend_from_slice(&others[side]);
            }
            self.simplify(moves)
        })?;
        self.allocate(ENTRY_BYTES)?;
        self.store.sums.insert(key, sum);
        Ok(sum)
    }

    /// So many copies of `value`, or of its conjugate if `count` is negative.
    pub fn times(&mut self, count: i64, value: Handle) -> Result<Handle> {
        let value = if count < 0 { self.conjugate(value)? } else { value };
        (0..count.unsigned_abs()).try_fold(Handle::ZERO, |sum, _| self.sum(sum, value))
    }

    /// See [`Store::conjugate`].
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
        self.allocate(ENTRY_BYTES)?;
        self.store.conjugates.insert(value, conjugate);
        Ok(conjugate)
    }

    /// The `image` of each option of `value`, on the option's own side.
    fn map_options(
        &mut self,
        value: Handle,
        mut image: impl FnMut(&mut Self, Handle) -> Result<Handle>,
    ) -> Result<[Handles; 2]> {
        let [left, right] = self.store.both(value);
        let left_images: Handles =
            left.iter().map(|&option| image(self, option)).collect::<Result<_>>()?;
        let right_images = if left == right {
            left_images.clone()
        } else {
            right.iter().map(|&option| image(self, option)).collect::<Result<_>>()?
        };
        Ok([left_images, right_images])
    }
}
