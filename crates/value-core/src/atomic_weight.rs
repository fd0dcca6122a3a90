//! Atomic weight: how many ups a game is worth beside a remote star.
//!
//! The weight is `{w(G^L) − 2 | w(G^R) + 2}`, unless that is an integer. Then it is 0 if G is
//! confused with a remote star, and otherwise the integer between those options that is best for
//! the player who wins against the star.
//!
//! Every all-small game has a weight, and so do some other infinitesimals. Beside all-small games, a
//! subposition whose stops are both positive acts as a vast number of ups would. So the same rule
//! gives the only weight that such a game can have, which is then put to the test.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::{Handle, as_slices};
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::Relation;
use crate::store::Store;

/// The weight of a subposition whose stops are both positive: more than the ups of any value.
const VAST: i128 = 1 << 62;

/// What the rule gives for one game.
#[derive(Clone, Copy, Debug)]
struct Weighed {
    weight: Handle,
    /// No subposition is this nimber or a larger one.
    remote_star: u64,
}

impl Store {
    /// The atomic weight of `value`, if it has one.
    pub fn atomic_weight(&self, value: Handle) -> Result<Option<Handle>> {
        Weigher::new(self).atomic_weight(value)
    }

    /// The player for whom both stops of `value` are better than 0, if there is such a player.
    fn favoured_by_stops(&self, value: Handle) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&side| self.stop(value, side.opponent()).seen_by(side) > Dyadic::ZERO)
    }
}

/// Finds the atomic weights of many values, and weighs their common followers once.
#[derive(Debug)]
pub struct Weigher<'s> {
    store: &'s Store,
    known: FxHashMap<Handle, Weighed>,
}

impl<'s> Weigher<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Weigher<'s> {
        Weigher { store, known: FxHashMap::default() }
    }

    /// The atomic weight of `value`, if it has one.
    pub fn atomic_weight(&mut self, value: Handle) -> Result<Option<Handle>> {
        let store = self.store;
        if store.nearest_number(value) != Some(Dyadic::ZERO) {
            return Ok(None);
        }
        let mut operation = Operation::new(store);
        let weight = operation.weigh(value, &mut self.known)?.weight;
        let has_weight = store.is_all_small(value) || operation.has_weight(value, weight)?;
        Ok(has_weight.then_some(weight))
    }
}

impl Operation<'_> {
    /// G has the weight W when G − W·↑ lies between ↓ and ↑ beside a remote star.
    fn has_weight(&mut self, value: Handle, weight: Handle) -> Result<bool> {
        // A weight in which `VAST` still shows is not the weight of any game.
        if i128::from(self.store.birthday(weight)) > VAST / 4 * 3 {
            return Ok(false);
        }
        let up = self.ups(1, 0)?;
        let ups = self.norton_product(weight, up)?;
        let rest = self.difference(value, ups)?;
        let remote_star = self.remote_star(rest)?;
        let below = self.ups(-1, remote_star)?;
        let above = self.ups(1, remote_star)?;
        Ok(self.leq(below, rest)? && self.leq(rest, above)?)
    }

    /// No subposition of the infinitesimal `value` that matters is this nimber or a larger one.
    pub(crate) fn remote_star(&mut self, value: Handle) -> Result<u64> {
        Ok(self.weigh(value, &mut FxHashMap::default())?.remote_star)
    }

    /// Applies the rule at the head of this file to `value`.
    fn weigh(&mut self, value: Handle, known: &mut FxHashMap<Handle, Weighed>) -> Result<Weighed> {
        if let Some(&weighed) = known.get(&value) {
            return Ok(weighed);
        }
        if let Some(side) = self.store.favoured_by_stops(value) {
            let weight = self.integer(VAST * i128::from(side.sign()))?;
            return Ok(Weighed { weight, remote_star: 2 });
        }
        if let Some(parts) = self.store.as_number_up_star(value) {
            let weight = self.integer(parts.ups.into())?;
            // Each move in the ups toggles the star, so both `nimber` and `nimber ^ 1` may occur.
            return Ok(Weighed { weight, remote_star: (parts.nimber | 1) + 1 });
        }
        let mut remote_star = 0;
        let options = self.map_options(value, |operation, side, option| {
            let weighed = operation.weigh(option, known)?;
            remote_star = remote_star.max(weighed.remote_star);
            let toll = operation.integer((-2 * side.sign()).into())?;
            operation.sum(weighed.weight, toll)
        })?;
        let mut weight = self.canonical(as_slices(&options))?;
        if self.store.as_integer(weight).is_some() {
            let star = self.nimber(remote_star)?;
            weight = match self.compare(value, star)? {
                Relation::Greater => self.best_integer(Player::Left, &options[Player::Right])?,
                Relation::Less => self.best_integer(Player::Right, &options[Player::Left])?,
                Relation::Equal | Relation::Confused => self.store.zero(),
            };
        }
        let weighed = Weighed { weight, remote_star };
        known.insert(value, weighed);
        Ok(weighed)
    }

    fn integer(&mut self, integer: i128) -> Result<Handle> {
        self.number(Dyadic::new(integer, 0)?)
    }

    /// The integer best for `side` that is not at least as good for `side` as any of `limits`.
    fn best_integer(&mut self, side: Player, limits: &[Handle]) -> Result<Handle> {
        let mut best = i128::MAX;
        for &limit in limits {
            let stop = self.store.stop(limit, side).seen_by(side);
            let floor = stop.numerator() >> stop.exponent();
            let candidate = self.integer(floor * i128::from(side.sign()))?;
            // An integer beyond the stop is too good, and one short of it is not. At the stop, compare.
            let is_too_good = self.at_least(side, candidate, limit)?;
            best = best.min(if is_too_good { floor - 1 } else { floor });
        }
        self.integer(best * i128::from(side.sign()))
    }
}
