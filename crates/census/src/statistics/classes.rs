//! The values of a day, sorted by outcome, by stops, and by temperature and mean.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use tables::{Table, row};
use value_core::{Dyadic, Outcome, Player, Store, Value};

/// The stops, temperature and mean of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Thermal {
    pub left_stop: Dyadic,
    pub right_stop: Dyadic,
    pub temperature: Dyadic,
    pub mean: Dyadic,
}

impl Thermal {
    pub fn of(store: &Store, value: Value) -> Result<Thermal, value_core::Error> {
        let [left_stop, right_stop] = Player::BOTH.map(|side| store.stop(value, side));
        let (temperature, mean) = (store.temperature(value)?, store.mean(value)?);
        Ok(Thermal { left_stop, right_stop, temperature, mean })
    }

    pub fn is_number(&self) -> bool {
        self.temperature < Dyadic::ZERO
    }

    pub fn is_tepid(&self) -> bool {
        self.temperature == Dyadic::ZERO
    }

    pub fn is_hot(&self) -> bool {
        self.temperature > Dyadic::ZERO
    }

    pub fn is_infinitesimal(&self) -> bool {
        [self.left_stop, self.right_stop] == [Dyadic::ZERO; 2]
    }
}

/// How many values there are of some kind, and how many of them are their own negatives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub values: BigUint,
    pub self_negatives: BigUint,
}

impl Tally {
    /// That of one value.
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
pub(crate) struct Classes(BTreeMap<(Thermal, usize), Tally>);

impl Classes {
    pub fn add(&mut self, outcome: Outcome, thermal: Thermal, tally: &Tally) {
        *self.0.entry((thermal, outcome as usize)).or_default() += tally;
    }

    /// The values that `keep` accepts.
    pub fn tally(&self, keep: impl Fn(Outcome, &Thermal) -> bool) -> Tally {
        let mut total = Tally::default();
        let kept =
            self.0.iter().filter(|((thermal, outcome), _)| keep(Outcome::ALL[*outcome], thermal));
        kept.for_each(|(_, tally)| total += tally);
        total
    }

    fn by<K: Ord>(&self, key: impl Fn(&Thermal) -> K) -> BTreeMap<K, Tally> {
        let mut totals = BTreeMap::<K, Tally>::new();
        self.0
            .iter()
            .for_each(|((thermal, _), tally)| *totals.entry(key(thermal)).or_default() += tally);
        totals
    }
}

row! {
    struct OutcomeRow {
        /// The day.
        day: u32,
        /// Who wins: `L` Left, `R` Right, `P` the second player, `N` the first.
        outcome: Outcome,
        /// The values born by the day that have this outcome.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: BigUint,
    }
}

row! {
    struct StopsRow {
        /// The day.
        day: u32,
        /// The Left stop; a number is its own.
        left_stop: Dyadic,
        /// The Right stop.
        right_stop: Dyadic,
        /// The values born by the day that have these stops.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: BigUint,
    }
}

row! {
    struct TemperatureRow {
        /// The day.
        day: u32,
        /// The temperature; that of a number is below 0.
        temperature: Dyadic,
        /// The mean.
        mean: Dyadic,
        /// The values born by the day that have this temperature and mean.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: BigUint,
    }
}

/// The tables of the classes of each day from 0 on.
pub(crate) fn tables(days: &[Classes]) -> [Table<'static>; 3] {
    let (mut outcomes, mut stops, mut temperatures) = (Vec::new(), Vec::new(), Vec::new());
    for (day, classes) in (0..).zip(days) {
        for outcome in Outcome::ALL {
            let Tally { values, self_negatives } = classes.tally(|own, _| own == outcome);
            outcomes.push(OutcomeRow { day, outcome, values, self_negatives });
        }
        for ((left_stop, right_stop), Tally { values, self_negatives }) in
            classes.by(|of| (of.left_stop, of.right_stop))
        {
            stops.push(StopsRow { day, left_stop, right_stop, values, self_negatives });
        }
        for ((temperature, mean), Tally { values, self_negatives }) in
            classes.by(|of| (of.temperature, of.mean))
        {
            temperatures.push(TemperatureRow { day, temperature, mean, values, self_negatives });
        }
    }
    [
        Table::new("outcomes", outcomes),
        Table::new("stops", stops),
        Table::new("temperatures", temperatures),
    ]
}
