//! Comparing a sum with a game without working the sum out.
//!
//! The rule for ≤ is played on the two summands side by side. Nothing is stored, so this pays only for
//! low trees, where it mostly ends within a few moves.

use crate::error::Result;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::Relation;
use crate::store::Store;

/// The highest trees that are searched.
const SEARCHED_HEIGHT: u8 = 3;

impl Operation<'_> {
    /// How `a + b` stands to `other`. For low trees this is quicker than adding and then comparing.
    pub fn compare_sum(&mut self, a: Handle, b: Handle, other: Handle) -> Result<Relation> {
        if [a, b, other].iter().any(|&value| self.store.node(value).height > SEARCHED_HEIGHT) {
            let sum = self.sum(a, b)?;
            return self.compare(sum, other);
        }
        let is_at_least = self.sum_at_least(Player::Left, a, b, other)?;
        let is_at_most = self.sum_at_least(Player::Right, a, b, other)?;
        Ok(match (is_at_least, is_at_most) {
            (true, true) => Relation::Equal,
            (true, false) => Relation::Greater,
            (false, true) => Relation::Less,
            (false, false) => Relation::Confused,
        })
    }

    /// Whether `a + b` is at least as good for `side` as `other`.
    fn sum_at_least(&mut self, side: Player, a: Handle, b: Handle, other: Handle) -> Result<bool> {
        let store = self.store;
        let opponent = side.opponent();
        // Adding a number is cheap, and the rule below needs two summands that are not numbers.
        if store.node(a).height == 0 || store.node(b).height == 0 {
            let sum = self.sum(a, b)?;
            return self.at_least(side, sum, other);
        }
        if let Some(answer) = sum_at_least_by_stops(store, side, a, b, other) {
            return Ok(answer);
        }
        // The opponent must have no move in the sum to a position as good for the opponent as `other`.
        for (moved, kept) in [(a, b), (b, a)] {
            let threats = self.options(moved)?[opponent];
            self.step(threats.len())?;
            for &threat in threats {
                if self.sum_at_least(opponent, threat, kept, other)? {
                    return Ok(false);
                }
            }
        }
        // Nor may `side` have a move in `other` to a position as good as the sum. Nobody moves in a
        // number while a non-number is left.
        if store.node(other).height > 0 {
            for &option in self.options(other)?[side] {
                if self.sum_at_least(opponent, a, b, option)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// Whether `a + b` is at least as good for `side` as `other`, where the stops decide it.
#[inline]
fn sum_at_least_by_stops(
    store: &Store,
    side: Player,
    a: Handle,
    b: Handle,
    other: Handle,
) -> Option<bool> {
    let a = Stops::of(store, a, side);
    let b = Stops::of(store, b, side);
    let other = Stops::of(store, other, side);
    // When the opponent starts in the sum, the stop lies between these two bounds.
    let at_worst = a.moving_second + b.moving_second;
    let at_best = (a.moving_second + b.moving_first).min(a.moving_first + b.moving_second);
    if at_best < other.moving_second {
        Some(false)
    } else if at_worst > other.moving_first {
        Some(true)
    } else {
        None
    }
}

/// The stops of a game as one player sees them, in units that leave room for adding two of them.
struct Stops {
    moving_first: i128,
    moving_second: i128,
}

impl Stops {
    #[inline]
    fn of(store: &Store, value: Handle, side: Player) -> Stops {
        Stops {
            moving_first: store.stop(value, side).seen_by(side).scaled() / 4,
            moving_second: store.stop(value, side.opponent()).seen_by(side).scaled() / 4,
        }
    }
}
