//! The group of games.
//!
//! In G + H a player moves in one summand and leaves the other alone. In −G the players swap roles.

use std::sync::atomic::Ordering::{Acquire, Release};

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::form::Form;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::Relation;
use crate::store::Store;

/// The memory of a remembered sum, with the map's slack.
const SUM_BYTES: usize = 32;

impl Store {
    /// `−value`.
    pub fn negative(&self, value: Handle) -> Result<Handle> {
        Operation::new(self).negative(value)
    }

    /// `−value`, if that has been worked out and is not 0.
    #[inline]
    pub(crate) fn known_negative(&self, value: Handle) -> Option<Handle> {
        let negative = self.handle(self.node(value).negative.load(Acquire));
        (negative != self.zero()).then_some(negative)
    }

    /// `−a − b`, if that has been worked out.
    fn known_sum_of_negatives(&self, a: Handle, b: Handle) -> Option<Handle> {
        let key = summands(self.known_negative(a)?, self.known_negative(b)?);
        self.sums.get(&key).map(|sum| *sum)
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
        let options = operation.options(value)?[side];
        options.iter().map(|&option| operation.incentive(side, value, option)).collect()
    }
}

/// Addition commutes, so a sum is remembered in only this order of its summands. In it 0 comes first.
#[inline]
fn summands(a: Handle, b: Handle) -> (Handle, Handle) {
    if a.index <= b.index { (a, b) } else { (b, a) }
}

impl Operation<'_> {
    /// See [`Store::negative`].
    pub fn negative(&mut self, value: Handle) -> Result<Handle> {
        if let Some(known) = self.store.known_negative(value) {
            return Ok(known);
        }
        let node = self.store.node(value);
        let negative = match &node.compact {
            Some(parts) => self.number_up_star(parts.negative())?,
            None => {
                let [left, right] =
                    self.map_options(value, |operation, _, option| operation.negative(option))?;
                self.intern([right, left])?
            }
        };
        node.negative.store(negative.index, Release);
        self.store.node(negative).negative.store(value.index, Release);
        Ok(negative)
    }

    pub(crate) fn difference(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        let negative = self.negative(b)?;
        self.sum(a, negative)
    }

    /// See [`Store::sum`].
    pub fn sum(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        let store = self.store;
        let (a, b) = summands(a, b);
        if a == store.zero() {
            return Ok(b);
        }
        let parts_of_a = store.as_number_up_star(a);
        let parts_of_b = store.as_number_up_star(b);
        if let (Some(x), Some(y)) = (parts_of_a, parts_of_b) {
            return self.number_up_star(x.plus(y)?);
        }
        if let Some(known) = store.sums.get(&(a, b)) {
            return Ok(*known);
        }
        let sum = match (parts_of_a, parts_of_b) {
            (Some(x), _) if x.is_number() => self.translate(b, a)?,
            (_, Some(y)) if y.is_number() => self.translate(a, b)?,
            // A negative costs much less than a sum.
            _ => match store.known_sum_of_negatives(a, b) {
                Some(negative) => self.negative(negative)?,
                None => self.sum_by_moves(a, b)?,
            },
        };
        self.allocate(SUM_BYTES)?;
        store.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// The sum of two games that are not numbers, by its definition.
    fn sum_by_moves(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        // Adding a game keeps an antichain an antichain, so only moves in different summands can
        // dominate each other.
        let mut options = self.map_options(a, |operation, _, x| operation.sum(x, b))?;
        let others = self.map_options(b, |operation, _, y| operation.sum(a, y))?;
        for side in Player::BOTH {
            self.merge(side, &mut options[side], &others[side])?;
        }
        self.canonical_of_antichains(options)
    }

    /// The form of `a + b` before it is simplified: each option is a move in one of the summands.
    pub fn form_of_sum(&mut self, a: Handle, b: Handle) -> Result<Form> {
        let mut options = self.map_options(a, |operation, _, x| operation.sum(x, b))?;
        let others = self.map_options(b, |operation, _, y| operation.sum(a, y))?;
        for side in Player::BOTH {
            options[side].extend_from_slice(&others[side]);
        }
        Ok(Form::new(self.store, &options[Player::Left], &options[Player::Right]))
    }

    /// The sum of a `number` and a `game` that is no number.
    fn translate(&mut self, game: Handle, number: Handle) -> Result<Handle> {
        // Nobody moves in a number while a non-number is left, and the moved form stays canonical.
        let options =
            self.map_options(game, |operation, _, option| operation.sum(option, number))?;
        self.intern(options)
    }

    /// What `side` gains by the move from `value` to `option`.
    pub(crate) fn incentive(
        &mut self,
        side: Player,
        value: Handle,
        option: Handle,
    ) -> Result<Handle> {
        match side {
            Player::Left => self.difference(option, value),
            Player::Right => self.difference(value, option),
        }
    }

    fn order(&mut self, value: Handle) -> Result<Option<u64>> {
        if value == self.store.zero() {
            return Ok(Some(1));
        }
        // Means add up, so a game of finite order has the mean 0.
        if self.thermograph(value)?.mean() != Dyadic::ZERO {
            return Ok(None);
        }
        // A finite order is a power of two, at most 2^birthday, and at most 4 by day 3 (Moews).
        let birthday = self.store.birthday(value);
        let largest_exponent = birthday.min(if birthday <= 3 { 2 } else { 62 });
        // The order divides 2^exponent if 2^(exponent − 1) copies are their own negative.
        let mut half = value;
        for exponent in 1..=largest_exponent {
            if exponent > 1 {
                half = self.sum(half, half)?;
            }
            let negative = self.negative(half)?;
            match self.compare(half, negative)? {
                Relation::Equal => return Ok(Some(1 << exponent)),
                Relation::Confused => {}
                // A multiple is positive or negative, and so are all the multiples of that multiple.
                Relation::Less | Relation::Greater => break,
            }
        }
        Ok(None)
    }

    /// See [`Store::times`].
    pub fn times(&mut self, count: i64, value: Handle) -> Result<Handle> {
        let unit = if count < 0 { self.negative(value)? } else { value };
        let count = count.unsigned_abs();
        let mut total = self.store.zero();
        // Double and add, from the highest bit of the count down.
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            total = self.sum(total, total)?;
            if count >> bit & 1 == 1 {
                total = self.sum(total, unit)?;
            }
        }
        Ok(total)
    }
}
