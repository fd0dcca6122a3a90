//! The values of a day, sorted by outcome, by stops, and by temperature and mean.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use value_core::{Dyadic, Handle, Outcome, Player, Store};

/// The stops, temperature and mean of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Thermal {
    /// The Left stop; a number is its own.
    pub left_stop: Dyadic,
    /// The Right stop.
    pub right_stop: Dyadic,
    /// The temperature. That of a number is below 0.
    pub temperature: Dyadic,
    /// Where the thermograph's mast stands.
    pub mean: Dyadic,
}

impl Thermal {
    /// The stops, temperature and mean of `value`.
    pub fn of(store: &Store, value: Handle) -> Result<Thermal, value_core::Error> {
        let [left_stop, right_stop] = Player::BOTH.map(|side| store.stop(value, side));
        let temperature = store.temperature(value)?;
        let mean = store.mean(value)?;
        Ok(Thermal { left_stop, right_stop, temperature, mean })
    }

    /// Whether the value is a number.
    pub fn is_number(&self) -> bool {
        self.temperature < Dyadic::ZERO
    }

    /// Whether it has equal stops and is no number.
    pub fn is_tepid(&self) -> bool {
        self.temperature == Dyadic::ZERO
    }

    /// Whether its Left stop is above its Right stop.
    pub fn is_hot(&self) -> bool {
        self.temperature > Dyadic::ZERO
    }

    /// Whether both its stops are 0.
    pub fn is_infinitesimal(&self) -> bool {
        [self.left_stop, self.right_stop] == [Dyadic::ZERO; 2]
    }
}

/// How many values there are of some kind, and how many of them are their own negatives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All of them.
    pub values: BigUint,
    /// Those that are their own negatives.
    pub self_negatives: BigUint,
}

impl Tally {
    /// The tally of a single value.
    pub fn one(is_self_negative: bool) -> Tally {
        Tally { values: 1_u32.into(), self_negatives: is_self_negative.into() }
    }
}

impl std::ops::AddAssign<&Tally> for Tally {
    fn add_assign(&mut self, other: &Tally) {
        self.values += &other.values;
        self.self_negatives += &other.self_negatives;
    }
}

/// The values of one day that have each outcome together with each [`Thermal`].
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Classes {
    tallies: BTreeMap<(Thermal, Outcome), Tally>,
}

impl Classes {
    /// Adds values of one class.
    pub fn add(&mut self, outcome: Outcome, thermal: Thermal, tally: &Tally) {
        *self.tallies.entry((thermal, outcome)).or_default() += tally;
    }

    /// The values that `keep` accepts.
    pub fn tally(&self, keep: impl Fn(Outcome, &Thermal) -> bool) -> Tally {
        let mut total = Tally::default();
        for ((thermal, outcome), tally) in &self.tallies {
            if keep(*outcome, thermal) {
                total += tally;
            }
        }
        total
    }

    /// The values, gathered by the `key` of their class.
    pub(crate) fn by<K: Ord>(&self, key: impl Fn(&Thermal) -> K) -> BTreeMap<K, Tally> {
        let mut totals = BTreeMap::<K, Tally>::new();
        for ((thermal, _), tally) in &self.tallies {
            *totals.entry(key(thermal)).or_default() += tally;
        }
        totals
    }
}
