//! The companion: the symmetry of every day's order that swaps 0 and *.
//!
//! It takes the companion of each option, and gives 0 as a further option to a player who wins
//! whoever starts (Fraser, Hirshberg and Wolfe).

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::{Handle, as_slices};
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::Outcome;
use crate::store::Store;

impl Store {
    /// The companion of `value`.
    pub fn companion(&self, value: Handle) -> Result<Handle> {
        Operation::new(self).companion(value, &mut FxHashMap::default())
    }
}

impl Operation<'_> {
    fn companion(
        &mut self,
        value: Handle,
        known: &mut FxHashMap<Handle, Handle>,
    ) -> Result<Handle> {
        if let Some(parts) = self.store.as_number_up_star(value) {
            // Among the compact values, only ups and downs with no number gain or lose a star.
            let toggles_star = parts.number == Dyadic::ZERO && parts.nimber < 2;
            let nimber = if toggles_star { parts.nimber ^ 1 } else { parts.nimber };
            return self.number_up_star(NumberUpStar { nimber, ..parts });
        }
        if let Some(&companion) = known.get(&value) {
            return Ok(companion);
        }
        let mut options =
            self.map_options(value, |operation, _, option| operation.companion(option, known))?;
        match self.store.outcome(value) {
            Outcome::Left => options[Player::Left].push(self.store.zero()),
            Outcome::Right => options[Player::Right].push(self.store.zero()),
            Outcome::Previous | Outcome::Next => {}
        }
        let companion = self.canonical(as_slices(&options))?;
        known.insert(value, companion);
        Ok(companion)
    }
}
