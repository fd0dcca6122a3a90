//! Tinies and the powers of up, told by their canonical forms.

use crate::dyadic::Dyadic;
use crate::number_up_star::NumberUpStar;
use crate::player::Player;
use crate::store::{Handle, Store};

/// A number plus the tiny of a positive number, or for Right its miny.
pub(crate) struct Tiny {
    pub side: Player,
    pub beside: Dyadic,
    pub threat: Dyadic,
}

impl Store {
    /// Those of `side`, then the opponent's, unless `value` is a number with ups and a nimber.
    fn tree_options(&self, value: Handle, side: Player) -> Option<[&[Handle]; 2]> {
        let of = |side| self.options(value, side).ok();
        if self.node(value).compact.is_some() {
            None
        } else {
            Some([of(side)?, of(side.opponent())?])
        }
    }

    /// The tiny of x is `{0 || 0 | −x}`.
    pub(crate) fn as_tiny(&self, value: Handle) -> Option<Tiny> {
        Player::BOTH.into_iter().find_map(|side| {
            let [&[own], &[answer]] = self.tree_options(value, side)? else { return None };
            let [&[again], &[loss]] = self.tree_options(answer, side)? else { return None };
            let beside = self.as_number(own).filter(|_| own == again)?;
            Some(Tiny {
                side,
                beside,
                threat: beside.minus(self.as_number(loss)?).ok()?.seen_by(side),
            })
        })
    }

    /// The n for which `value` is ↑ + ↑² + … + ↑ⁿ + ∗, or for Right its negative. That is `{0, X | 0}`,
    /// where X is the same for n − 1.
    pub(crate) fn as_starred_powers(&self, mut value: Handle, side: Player) -> Option<u64> {
        let (zero, mut later) = (self.zero(), 0);
        while let Some([&[first, rest], &[answer]]) = self.tree_options(value, side) {
            if [first, answer] != [zero; 2] {
                return None;
            }
            (value, later) = (rest, later + 1);
        }
        let first = NumberUpStar { ups: side.sign(), ..NumberUpStar::star(1) };
        (self.as_number_up_star(value)? == first).then_some(later + 1)
    }

    /// The n above 1 for which `value` is ↑ⁿ, or for Right ↓ⁿ. Right's move in ↑ⁿ is to the negative of the
    /// earlier powers, with a star.
    pub(crate) fn as_power_of_up(&self, value: Handle) -> Option<(Player, u64)> {
        Player::BOTH.into_iter().find_map(|side| match self.tree_options(value, side)? {
            [&[own], &[answer]] if own == self.zero() => {
                Some((side, self.as_starred_powers(answer, side.opponent())? + 1))
            }
            _ => None,
        })
    }
}
