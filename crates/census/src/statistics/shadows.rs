//! The values of a day by their shadow: the value of the day before that compares with the still
//! older values as they do. Every exact figure of a day that is not listed follows from this.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use posets::{Id, Order, bits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::{Tally, Thermal};
use super::facts::Statistics;
use crate::day::Day;
use crate::error::Result;

/// The values G that have one shadow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shadow {
    /// How many sets {x ≤ G} of the day before they have.
    pub antichains: BigUint,
    /// The maximal members of those sets, added up.
    pub maximal_members: BigUint,
    /// How many have each stops, temperature and mean.
    pub classes: BTreeMap<Thermal, Tally>,
}

impl Shadow {
    /// How many there are in all.
    pub fn tally(&self) -> Tally {
        let mut total = Tally::default();
        for tally in self.classes.values() {
            total += tally;
        }
        total
    }

    /// One for each value of the day before `day`, which is complete, from the values themselves.
    pub(crate) fn of_listed(day: &Day, statistics: &Statistics) -> Result<Vec<Shadow>> {
        let Some(base) = day.base() else {
            return Ok(Vec::new());
        };
        let order = day.order()?;
        let older = base.base().map_or(0, Day::len);
        let shadow_of_comparisons: FxHashMap<_, Id> =
            base.ids().map(|shadow| (comparisons(order, shadow, older), shadow)).collect();

        let mut shadows = vec![Shadow::default(); base.len()];
        let mut seen = FxHashSet::default();
        for (id, facts) in day.ids().zip(&statistics.facts) {
            let shadow_id = shadow_of_comparisons[&comparisons(order, id, older)];
            let shadow = &mut shadows[shadow_id.index()];
            *shadow.classes.entry(facts.thermal).or_default() +=
                &Tally::one(statistics.is_self_negative(id));

            // The set {x ≤ G} of the day before. Each such set counts once for its shadow.
            let mut below = bits::full(base.len());
            bits::intersect(&mut below, order.down_set(id));
            if seen.insert((shadow_id, below.clone())) {
                shadow.antichains += 1_u32;
                // A maximal member has nothing above it in the set but itself.
                shadow.maximal_members += bits::members(&below)
                    .filter(|&x| bits::count_common(order.up_set(x), &below) == 1)
                    .count();
            }
        }
        Ok(shadows)
    }
}

/// For each of the first `older` values, whether it is at most `id` and whether it is at least `id`.
fn comparisons(order: &Order, id: Id, older: usize) -> Vec<(bool, bool)> {
    Id::range(older).map(|x| (order.leq(x, id), order.leq(id, x))).collect()
}
