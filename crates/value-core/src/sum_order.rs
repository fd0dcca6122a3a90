//! Comparing a sum with a game without working the sum out.
//!
//! The rule for ≤ is played on the two summands side by side. Nothing is stored, so this pays only for
//! low trees, where it mostly ends within a few moves.

use crate::error::Result;
use crate::operation::Operation;
use crate::order::Relation;
use crate::player::Player;
use crate::store::Handle;

/// The highest trees that are searched.
const SEARCHED_HEIGHT: u8 = 3;

impl Operation<'_> {
    /// How the sum of `pair` stands to `other`.
    pub fn compare_sum(&mut self, pair: [Handle; 2], other: Handle) -> Result<Relation> {
        if pair.iter().chain([&other]).any(|&value| self.store.node(value).height > SEARCHED_HEIGHT)
        {
            let sum = self.sum(pair[0], pair[1])?;
            return self.compare(sum, other);
        }
        Ok(
            match (
                self.sum_at_least(Player::Left, pair, other)?,
                self.sum_at_least(Player::Right, pair, other)?,
            ) {
                (true, true) => Relation::Equal,
                (true, false) => Relation::Greater,
                (false, true) => Relation::Less,
                (false, false) => Relation::Confused,
            },
        )
    }

    /// Whether `a + b` is at least as good for `side` as `other`.
    fn sum_at_least(&mut self, side: Player, [a, b]: [Handle; 2], other: Handle) -> Result<bool> {
        let (store, opponent) = (self.store, side.opponent());
        if store.node(a).height == 0 || store.node(b).height == 0 {
            let sum = self.sum(a, b)?;
            return self.at_least(side, sum, other);
        }
        // The opponent's stop of a sum is no better for `side` than one summand's plus the other's own.
        let stop = |value, mover| store.stop(value, mover).seen_by(side).scaled() / 4;
        let at_best = (stop(a, opponent) + stop(b, side)).min(stop(a, side) + stop(b, opponent));
        if at_best < stop(other, opponent) {
            return Ok(false);
        }
        if stop(a, opponent) + stop(b, opponent) > stop(other, side) {
            return Ok(true);
        }
        for [moved, kept] in [[a, b], [b, a]] {
            let threats = self.options(moved)?[opponent];
            self.step(threats.len())?;
            for &threat in threats {
                if self.sum_at_least(opponent, [threat, kept], other)? {
                    return Ok(false);
                }
            }
        }
        // Nobody moves in a number while a non-number is left.
        if store.node(other).height > 0 {
            for &option in self.options(other)?[side] {
                if self.sum_at_least(opponent, [a, b], option)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
