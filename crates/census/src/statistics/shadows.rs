//! The values of a day by their shadow: the value of the day before that compares with the still
//! older values as they do. Every exact figure of a day that is not listed follows from this.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::{Tally, Thermal};
use super::listed::Statistics;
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
        self.classes.values().for_each(|tally| total += tally);
        total
    }

    /// One for each value of the day before `day`, which is complete, from the values themselves.
    pub(crate) fn of_listed(day: &Day, statistics: &Statistics) -> Result<Vec<Shadow>> {
        let Some(base) = day.base() else {
            return Ok(Vec::new());
        };
        let (order, older) = (day.order()?, base.base().map_or(0, Day::len));
        let comparisons =
            |x: Id| Id::range(older).map(|y| (order.leq(y, x), order.leq(x, y))).collect_vec();
        let ids: FxHashMap<_, _> = base.ids().map(|shadow| (comparisons(shadow), shadow)).collect();
        let (mut shadows, mut seen) = (vec![Shadow::default(); base.len()], FxHashSet::default());
        for (id, facts) in day.ids().zip(&statistics.facts) {
            let (own, mut below) = (ids[&comparisons(id)], bits::full(base.len()));
            let shadow = &mut shadows[own.index()];
            *shadow.classes.entry(facts.thermal).or_default() +=
                &Tally::one(statistics.is_self_negative(id));
            bits::intersect(&mut below, order.down_set(id));
            if seen.insert((own, below.clone())) {
                shadow.antichains += 1_u32;
                shadow.maximal_members += bits::members(&below)
                    .filter(|&x| bits::count_common(order.up_set(x), &below) == 1)
                    .count();
            }
        }
        Ok(shadows)
    }
}
