//! Conway's Left and Right sections: where a game sits among the numbers.
//!
//! A number is ≥ G exactly when it lies above G's Left section, and ≤ G exactly when it lies below
//! G's Right section. A section lies just above or just below a stop. Sections therefore settle
//! every comparison with a number, and most others, without looking at an option.

use crate::dyadic::{Dyadic, UNIT};
use crate::error::{Error, Result};
use crate::player::Player;

/// The Left and the Right section of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sections {
    /// Each player's section as that player sees it: the [scaled](Dyadic::scaled) stop, plus or minus 1.
    seen: [i128; 2],
}

/// The section of a player who has no move, which lies below every number.
const NO_MOVE: i128 = -i128::MAX;

impl Sections {
    /// The sections of `stop` plus an infinitesimal, given who wins that infinitesimal moving first.
    pub(crate) fn around(stop: Dyadic, wins_first: [bool; 2]) -> Sections {
        let seen = Player::BOTH.map(|side| {
            let nudge = if wins_first[side] { 1 } else { -1 };
            stop.seen_by(side).scaled() + nudge
        });
        Sections { seen }
    }

    /// The best that each player can do among the options. These are the form's own sections unless
    /// the form is a number.
    pub(crate) fn of_form<I: Iterator<Item = Sections>>(options: impl Fn(Player) -> I) -> Sections {
        let seen = Player::BOTH.map(|side| {
            let after_each_move = options(side).map(|option| -option.seen[side.opponent()]);
            after_each_move.max().unwrap_or(NO_MOVE)
        });
        Sections { seen }
    }

    /// The simplest number between the sections of a form. If there is one, it is the form's value.
    pub(crate) fn simplest_number(self) -> Result<Option<Dyadic>> {
        if self.seen[Player::Left] > -self.seen[Player::Right] {
            return Ok(None);
        }
        // Unless 0 lies between the sections, take the view of the player for whom both are positive.
        let Some(side) = Player::BOTH.into_iter().find(|&side| self.wins_first(side)) else {
            return Ok(Some(Dyadic::ZERO));
        };
        let low = self.seen[side];
        let high = -self.seen[side.opponent()];
        if low == high {
            return Ok(None);
        }
        // Try the next integer above `low`, then the next half, the next quarter and so on.
        let mut step = UNIT;
        while step > 1 {
            let next_multiple = (low | (step - 1)).checked_add(1).ok_or(Error::Overflow)?;
            if next_multiple < high {
                return Ok(Some(Dyadic::from_scaled(next_multiple)?.seen_by(side)));
            }
            step /= 2;
        }
        Err(Error::Overflow)
    }

    /// Whether `side` wins the game moving first.
    pub(crate) fn wins_first(self, side: Player) -> bool {
        self.seen[side] > 0
    }

    pub(crate) fn stop(self, side: Player) -> Dyadic {
        // A scaled number is a multiple of 4, so rounding to the nearest one undoes the nudge.
        let scaled = (self.seen[side] + 1) & !3;
        Dyadic::from_scaled(scaled).expect("a section lies beside a number").seen_by(side)
    }

    /// Whether this game is at least as good for `side` as `other`, where the sections decide it.
    #[inline]
    pub(crate) fn at_least(&self, side: Player, other: &Sections) -> Option<bool> {
        let opponent = side.opponent();
        if other.seen[side] > self.seen[side] || other.seen[opponent] < self.seen[opponent] {
            // A game that is at least as good has both its sections at least as good.
            Some(false)
        } else if other.seen[side] < -self.seen[opponent] {
            // Some number lies between the two games.
            Some(true)
        } else {
            None
        }
    }
}
