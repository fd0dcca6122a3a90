//! Atomic weight: how many ups an all-small game is worth beside a remote star.
//!
//! The weight is `{w(G^L) − 2 | w(G^R) + 2}`, unless that is an integer. Then it is 0 if G is
//! confused with a remote star, and otherwise the integer between those options that is best for
//! the player who wins against the star.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::order::Relation;
use crate::player::Player;
use crate::store::{Store, Value};

#[derive(Clone, Copy)]
struct Weighed {
    weight: Value,
    /// No subposition is this nimber or a larger one.
    remote_star: u64,
}

impl Store {
    /// The atomic weight of `value`, if it is all-small.
    pub fn atomic_weight(&self, value: Value) -> Result<Option<Value>> {
        if !self.is_all_small(value) {
            return Ok(None);
        }
        Ok(Some(Operation::new(self).weigh(value, &mut FxHashMap::default())?.weight))
    }
}

impl Operation<'_> {
    fn weigh(&mut self, value: Value, known: &mut FxHashMap<Value, Weighed>) -> Result<Weighed> {
        if let Some(&weighed) = known.get(&value) {
            return Ok(weighed);
        }
        if let Some(parts) = self.store.as_number_up_star(value) {
            let weight = self.integer(parts.ups.into())?;
            return Ok(Weighed { weight, remote_star: (parts.nimber | 1) + 1 });
        }
        let mut remote_star = 0;
        let options = self.map_options(value, |operation, side, option| {
            let weighed = operation.weigh(option, known)?;
            remote_star = remote_star.max(weighed.remote_star);
            let toll = operation.integer((-2 * side.sign()).into())?;
            operation.sum(weighed.weight, toll)
        })?;
        let mut weight = self.canonical_owned(&options)?;
        if self.store.as_number(weight).and_then(Dyadic::to_integer).is_some() {
            let star = self.compact(NumberUpStar::star(remote_star))?;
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

    fn integer(&mut self, integer: i128) -> Result<Value> {
        self.compact(Dyadic::new(integer, 0)?.into())
    }

    /// The integer best for `side` that is not at least as good for `side` as any of `limits`.
    fn best_integer(&mut self, side: Player, limits: &[Value]) -> Result<Value> {
        let mut best = i128::MAX;
        for &limit in limits {
            let stop = self.store.stop(limit, side).seen_by(side);
            let floor = stop.numerator() >> stop.exponent();
            let candidate = self.integer(floor * i128::from(side.sign()))?;
            best = best.min(floor - i128::from(self.at_least(side, candidate, limit)?));
        }
        self.integer(best * i128::from(side.sign()))
    }
}
