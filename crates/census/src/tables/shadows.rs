//! The tables of the last day by shadow.

use num_bigint::BigUint;
use tables::{Name, Table, row};
use value_core::Dyadic;

use super::names::Names;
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

/// `shadows` and `classes`. `shadow_names` come in the order of the ids.
pub(crate) fn tables<'a>(
    shadows: &[Shadow],
    shadow_names: impl Iterator<Item = &'a Name>,
    names: &Names<'a>,
) -> [Table<'a>; 2] {
    let mut totals = Vec::new();
    let mut classes = Vec::new();
    for (id, (shadow, name)) in shadows.iter().zip(shadow_names).enumerate() {
        let total = shadow.tally();
        totals.push(ShadowRow {
            id,
            value: name.clone(),
            antichains: shadow.antichains.clone(),
            values: total.values,
            self_negatives: total.self_negatives,
            maximal_members: shadow.maximal_members.clone(),
        });
        for (thermal, tally) in &shadow.classes {
            classes.push(ClassRow {
                shadow_id: id,
                left_stop: thermal.left_stop,
                right_stop: thermal.right_stop,
                temperature: thermal.temperature,
                mean: thermal.mean,
                values: tally.values.clone(),
                self_negatives: tally.self_negatives.clone(),
            });
        }
    }
    let classes = names.beside(Table::new("classes", classes), "shadow_id", "shadow_value");
    [Table::new("shadows", totals), classes]
}
