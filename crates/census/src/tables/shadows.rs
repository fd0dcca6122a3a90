//! The tables of the last day by shadow.

use num_bigint::BigUint;
use tables::{Name, Table, row};
use value_core::Dyadic;

use super::by_ids::with_names;
use crate::statistics::classes::{Tally, Thermal};
use crate::statistics::shadows::Shadow;

row! {
    struct ShadowRow {
        /// The id of a value a of the day before.
        id: usize,
        /// Its name.
        value: Name,
        /// e(a): the antichains of its cell.
        antichains: BigUint,
        /// e(a)·e(−a): the values that have this shadow.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: BigUint,
        /// m(a): the maximal members of the sets {x ≤ G} that go with this shadow, added up.
        maximal_members: BigUint,
    }
}

row! {
    struct ClassRow {
        /// The id of the shadow.
        shadow_id: usize,
        /// The Left stop.
        left_stop: Dyadic,
        /// The Right stop.
        right_stop: Dyadic,
        /// The temperature.
        temperature: Dyadic,
        /// The mean.
        mean: Dyadic,
        /// The values of the last day that have all five.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: BigUint,
    }
}

/// `names` are those of the shadows, which stand beside their ids if `is_named`.
pub(crate) fn tables<'a>(shadows: &[Shadow], names: &'a [Name], is_named: bool) -> [Table<'a>; 2] {
    let (mut totals, mut classes) = (Vec::new(), Vec::new());
    for (id, (shadow, name)) in shadows.iter().zip(names).enumerate() {
        let (
            Tally { values, self_negatives },
            Shadow { antichains, maximal_members, classes: own },
        ) = (shadow.tally(), shadow.clone());
        totals.push(ShadowRow {
            id,
            value: name.clone(),
            antichains,
            values,
            self_negatives,
            maximal_members,
        });
        for (
            Thermal { left_stop, right_stop, temperature, mean },
            Tally { values, self_negatives },
        ) in own
        {
            classes.push(ClassRow {
                shadow_id: id,
                left_stop,
                right_stop,
                temperature,
                mean,
                values,
                self_negatives,
            });
        }
    }
    let names = is_named.then(|| names.iter().collect());
    [
        Table::new("shadows", totals),
        with_names(Table::new("classes", classes), &[(0, "shadow_value")], &names),
    ]
}
