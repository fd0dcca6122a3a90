//! The group of games.
//!
//! In G + H a player moves in one summand and leaves the other alone. In −G the players swap roles.

use std::sync::atomic::Ordering::{Acquire, Release};

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::operation::Operation;
use crate::order::Relation;
use crate::player::Player;
use crate::store::{Handle, Store};

const SUM_BYTES: usize = 32;

impl Store {
    /// `−value`.
    pub fn negative(&self, value: Handle) -> Result<Handle> {
        Operation::new(self).negative(value)
    }

    /// `a + b`.
    pub fn sum(&self, a: Handle, b: Handle) -> Result<Handle> {
        Operation::new(self).sum(a, b)
    }

    /// `a − b`.
    pub fn difference(&self, a: Handle, b: Handle) -> Result<Handle> {
        Operation::new(self).difference(a, b)
    }

    /// The sum of `count` copies of `value`, or of its negative if `count` is negative.
    pub fn times(&self, count: i64, value: Handle) -> Result<Handle> {
        Operation::new(self).times(count, value)
    }

    /// The least number of copies of `value` that add up to 0; `None` if no number of them does.
    pub fn order(&self, value: Handle) -> Result<Option<u64>> {
        Operation::new(self).order(value)
    }

    /// What `side` gains by each move of the canonical form: `G^L − G` for Left, `G − G^R` for
    /// Right, in the order of the options.
    pub fn incentives(&self, value: Handle, side: Player) -> Result<Vec<Handle>> {
        let mut operation = Operation::new(self);
        (operation.options(value)?[side].iter())
            .map(|&option| match side {
                Player::Left => operation.difference(option, value),
                Player::Right => operation.difference(value, option),
            })
            .collect()
    }
}

impl Operation<'_> {
    pub fn negative(&mut self, value: Handle) -> Result<Handle> {
        let node = self.store.node(value);
        let known = self.store.handle(node.negative.load(Acquire));
        if known != self.store.zero() {
            return Ok(known);
        }
        let negative = match &node.compact {
            Some(parts) => self.compact(parts.negative())?,
            None => {
                let [left, right] =
                    self.map_options(value, |operation, _, x| operation.negative(x))?;
                self.intern([right, left])?
            }
        };
        node.negative.store(negative.0, Release);
        self.store.node(negative).negative.store(value.0, Release);
        Ok(negative)
    }

    pub(crate) fn difference(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        let negative = self.negative(b)?;
        self.sum(a, negative)
    }

    pub fn sum(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        let store = self.store;
        let (a, b) = if a.0 <= b.0 { (a, b) } else { (b, a) };
        if a == store.zero() {
            return Ok(b);
        }
        if let Some(known) = store.sums.get(&(a, b)) {
            return Ok(*known);
        }
        let sum = match (store.as_number_up_star(a), store.as_number_up_star(b)) {
            (Some(x), Some(y)) => return self.compact(x.plus(y)?),
            (Some(x), _) if x.is_number() => self.translate(b, a)?,
            (_, Some(y)) if y.is_number() => self.translate(a, b)?,
            _ => {
                // Adding a game keeps an antichain an antichain, so only moves in different
                // summands can dominate each other.
                let mut options = self.map_options(a, |operation, _, x| operation.sum(x, b))?;
                let others = self.map_options(b, |operation, _, y| operation.sum(a, y))?;
                for side in Player::BOTH {
                    self.merge(side, &mut options[side], &others[side])?;
                }
                self.canonical_of_antichains(options)?
            }
        };
        self.allocate(SUM_BYTES)?;
        store.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// Nobody moves in a number while a non-number is left, and the moved form stays canonical.
    fn translate(&mut self, game: Handle, number: Handle) -> Result<Handle> {
        let options = self.map_options(game, |operation, _, x| operation.sum(x, number))?;
        self.intern(options)
    }

    /// A finite order is a power of two, at most 2^birthday, and at most 4 by day 3 (Moews). The
    /// multiples of a game with one are confused with 0 or equal to it, and have the mean 0.
    fn order(&mut self, value: Handle) -> Result<Option<u64>> {
        if value == self.store.zero() {
            return Ok(Some(1));
        }
        let (mut multiple, birthday) = (value, self.store.birthday(value));
        if self.thermograph(value)?.mean() == Dyadic::ZERO {
            for doublings in 0..birthday.min(if birthday <= 3 { 2 } else { 62 }) {
                if doublings > 0 {
                    multiple = self.sum(multiple, multiple)?;
                }
                let negative = self.negative(multiple)?;
                match self.compare(multiple, negative)? {
                    Relation::Equal => return Ok(Some(2 << doublings)),
                    Relation::Confused => {}
                    Relation::Less | Relation::Greater => break,
                }
            }
        }
        Ok(None)
    }

    pub fn times(&mut self, count: i64, value: Handle) -> Result<Handle> {
        let unit = if count < 0 { self.negative(value)? } else { value };
        let count = count.unsigned_abs();
        let mut total = self.store.zero();
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            total = self.sum(total, total)?;
            if count >> bit & 1 == 1 {
                total = self.sum(total, unit)?;
            }
        }
        Ok(total)
    }
}
