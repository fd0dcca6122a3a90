//! Tinies and the powers of up, told by their canonical forms.

use crate::dyadic::Dyadic;
use crate::handle::Handle;
use crate::number_up_star::NumberUpStar;
use crate::player::Player;
use crate::store::Store;

/// A number plus the tiny of a positive number, or for Right its miny.
pub(crate) struct Tiny {
    pub side: Player,
    /// The number that the tiny is added to.
    pub beside: Dyadic,
    /// The x of tiny(x).
    pub threat: Dyadic,
}

/// ↑ⁿ for Left, and ↓ⁿ for Right.
pub(crate) struct PowerOfUp {
    pub side: Player,
    pub exponent: u64,
}

impl Store {
    /// The options of `side` and then the opponent's options, unless `value` is compact.
    fn tree_options(&self, value: Handle, side: Player) -> Option<(&[Handle], &[Handle])> {
        let node = self.node(value);
        if node.compact.is_some() {
            return None;
        }
        let options = node.options.get()?.both();
        Some((options[side], options[side.opponent()]))
    }

    /// The tiny or the miny that `value` is, perhaps beside a number.
    pub(crate) fn as_tiny(&self, value: Handle) -> Option<Tiny> {
        Player::BOTH.into_iter().find_map(|side| self.as_tiny_for(side, value))
    }

    fn as_tiny_for(&self, side: Player, value: Handle) -> Option<Tiny> {
        // For Left, y + tiny(x) is `{y || y | y − x}`.
        let (&[own], &[answer]) = self.tree_options(value, side)? else { return None };
        let (&[own_again], &[loss]) = self.tree_options(answer, side)? else { return None };
        if own != own_again {
            return None;
        }
        let beside = self.as_number(own)?;
        let threat = beside.minus(self.as_number(loss)?).ok()?;
        Some(Tiny { side, beside, threat: threat.seen_by(side) })
    }

    /// The n for which `value` is ↑ + ↑² + … + ↑ⁿ + ∗, or for Right the negative of that sum.
    pub(crate) fn as_starred_powers(&self, mut value: Handle, side: Player) -> Option<u64> {
        // The sum is `{0, X | 0}`, where X is the same sum for n − 1. For n = 1 it is ↑∗.
        let mut exponent = 1;
        while let Some((&[first, shorter_sum], &[answer])) = self.tree_options(value, side) {
            if first != self.zero() || answer != self.zero() {
                return None;
            }
            value = shorter_sum;
            exponent += 1;
        }
        let up_star = NumberUpStar { number: Dyadic::ZERO, ups: side.sign(), nimber: 1 };
        (self.as_number_up_star(value)? == up_star).then_some(exponent)
    }

    /// The power of up or of down that `value` is, if its exponent is above 1.
    pub(crate) fn as_power_of_up(&self, value: Handle) -> Option<PowerOfUp> {
        // Left's move in ↑ⁿ is to 0. Right's is to the negative of the earlier powers, with a star.
        for side in Player::BOTH {
            if let Some((&[own], &[answer])) = self.tree_options(value, side)
                && own == self.zero()
                && let Some(earlier) = self.as_starred_powers(answer, side.opponent())
            {
                return Some(PowerOfUp { side, exponent: earlier + 1 });
            }
        }
        None
    }
}
