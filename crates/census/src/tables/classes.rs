//! The tables of outcomes, stops and temperatures.

use num_bigint::BigUint;
use tables::{Table, row};
use value_core::{Dyadic, Outcome};

use crate::statistics::classes::{Classes, Tally};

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
pub(crate) fn tables<'c>(days: impl IntoIterator<Item = &'c Classes>) -> [Table<'static>; 3] {
    let mut outcomes = Vec::new();
    let mut stops = Vec::new();
    let mut temperatures = Vec::new();
    for (day, classes) in (0..).zip(days) {
        for outcome in Outcome::ALL {
            let Tally { values, self_negatives } = classes.tally(|own, _| own == outcome);
            outcomes.push(OutcomeRow { day, outcome, values, self_negatives });
        }
        let by_stops = classes.by(|thermal| (thermal.left_stop, thermal.right_stop));
        for ((left_stop, right_stop), Tally { values, self_negatives }) in by_stops {
            stops.push(StopsRow { day, left_stop, right_stop, values, self_negatives });
        }
        let by_temperature = classes.by(|thermal| (thermal.temperature, thermal.mean));
        for ((temperature, mean), Tally { values, self_negatives }) in by_temperature {
            temperatures.push(TemperatureRow { day, temperature, mean, values, self_negatives });
        }
    }
    [
        Table::new("outcomes", outcomes),
        Table::new("stops", stops),
        Table::new("temperatures", temperatures),
    ]
}
