//! The figures of one listed day: the facts of each value, and how the values stand to each other.

use posets::Id;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tables::Name;
use value_core::{Handle, Reducer, Spelling, Store, Weigher};
use work::TryMapInOrder;

use super::classes::{Classes, Tally, Thermal};
use super::relations::{self, Relations};
use super::summary::{ComparabilityRow, SummaryRow};
use crate::day::Day;
use crate::error::Result;

/// What only the store knows of a value.
#[derive(Debug)]
pub(crate) struct Facts {
    pub(crate) value: Handle,
    pub(crate) name: Name,
    pub(crate) thermal: Thermal,
    /// The name of its reduced canonical form.
    pub(crate) reduced: Name,
    /// The name of its atomic weight, if it has one.
    pub(crate) atomic_weight: Option<Name>,
}

/// So many values at most share the work on their options.
const VALUES_IN_A_RUN: usize = 4_096;

/// All that is worked out about a listed day before its rows are made.
#[derive(Debug)]
pub(crate) struct Statistics {
    /// One for each id.
    pub(crate) facts: Vec<Facts>,
    pub(crate) relations: Relations,
    pub(crate) spelling: Spelling,
}

impl Statistics {
    pub(crate) fn of(day: &Day, store: &Store, spelling: Spelling) -> Result<Statistics> {
        let (relations, facts) =
            rayon::join(|| Relations::of(day), || facts_of_values(day, store, spelling));
        Ok(Statistics { facts: facts?, relations, spelling })
    }

    pub(crate) fn is_self_negative(&self, id: Id) -> bool {
        self.relations.is_self_negative(id)
    }

    fn count(&self, test: impl Fn(&Facts) -> bool) -> u64 {
        self.facts.iter().filter(|facts| test(facts)).count() as u64
    }

    /// The day's row of `summary.csv`.
    pub(crate) fn summary(&self, day: &Day, store: &Store) -> SummaryRow {
        SummaryRow {
            numbers: Some(self.count(|facts| store.as_number(facts.value).is_some())),
            nimbers: Some(self.count(|facts| store.as_nimber(facts.value).is_some())),
            infinitesimals: Some(self.count(|facts| facts.thermal.is_infinitesimal())),
            all_small: Some(self.count(|facts| store.is_all_small(facts.value))),
            tepid: Some(self.count(|facts| facts.thermal.is_tepid())),
            hot: Some(self.count(|facts| facts.thermal.is_hot())),
            ..self.relations.summary(day)
        }
    }

    /// The day's rows of `comparability.csv`.
    pub(crate) fn comparability(&self, day: &Day, store: &Store) -> Vec<ComparabilityRow> {
        relations::comparability(day, self.facts.iter().map(|facts| store.outcome(facts.value)))
    }

    /// The day's values by outcome, stops, temperature and mean.
    pub(crate) fn classes(&self, day: &Day, store: &Store) -> Classes {
        let mut classes = Classes::default();
        for (id, facts) in day.ids().zip(&self.facts) {
            let tally = Tally::one(self.is_self_negative(id));
            classes.add(store.outcome(facts.value), facts.thermal, &tally);
        }
        classes
    }
}

fn facts_of_values(day: &Day, store: &Store, spelling: Spelling) -> Result<Vec<Facts>> {
    let values = day.values(store)?;
    let run_length = values.len().div_ceil(4 * rayon::current_num_threads()).min(VALUES_IN_A_RUN);
    let runs = values.par_chunks(run_length).with_max_len(1);
    let facts = runs.try_map_in_order(|run| facts_of_run(run, store, spelling))?;
    Ok(facts.into_iter().flatten().collect())
}

/// The facts of some `values` that have many options in common.
fn facts_of_run(values: &[Handle], store: &Store, spelling: Spelling) -> Result<Vec<Facts>> {
    let mut reducer = Reducer::new(store);
    let mut weigher = Weigher::new(store);
    let mut common = CommonNames { store, spelling, known: FxHashMap::default() };
    let mut facts = Vec::with_capacity(values.len());
    for &value in values {
        let weight = weigher.atomic_weight(value)?;
        facts.push(Facts {
            value,
            name: Name::new(store, value, spelling)?,
            thermal: Thermal::of(store, value)?,
            reduced: common.name(reducer.reduced(value)?)?,
            atomic_weight: weight.map(|weight| common.name(weight)).transpose()?,
        });
    }
    Ok(facts)
}

/// Names that many rows repeat, each spelled once.
struct CommonNames<'s> {
    store: &'s Store,
    spelling: Spelling,
    known: FxHashMap<Handle, Name>,
}

impl CommonNames<'_> {
    fn name(&mut self, value: Handle) -> Result<Name> {
        if let Some(name) = self.known.get(&value) {
            return Ok(name.clone());
        }
        let name = Name::new(self.store, value, self.spelling)?;
        self.known.insert(value, name.clone());
        Ok(name)
    }
}
