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
