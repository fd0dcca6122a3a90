//! The figures of one listed day.

use posets::Id;
use tables::Name;
use value_core::{Handle, Spelling, Store};
use work::parallel;

use super::classes::Thermal;
use super::relations::{self, Relations};
use super::summary::{ComparabilityRow, SummaryRow};
use crate::day::Day;
use crate::error::Result;

/// What only the store knows of a value.
pub(crate) struct Facts {
    pub(crate) value: Handle,
    pub(crate) name: Name,
    pub(crate) thermal: Thermal,
}

/// It has the facts of each id.
pub(crate) struct Statistics {
    pub(crate) facts: Vec<Facts>,
    pub(crate) relations: Relations,
    pub(crate) spelling: Spelling,
}

impl Statistics {
    pub(crate) fn of(day: &Day, store: &Store, spelling: Spelling) -> Result<Statistics> {
        let facts = |value: Handle| {
            let thermal = Thermal::of(store, value)?;
            Ok(Facts { value, name: Name::new(store, value, spelling)?, thermal })
        };
        let all_facts = || -> Result<_> {
            let values = day.values(store)?;
            parallel::try_map(values.len(), &|at| facts(values[at]))
        };
        let (relations, facts) = parallel::join(|| Relations::of(day), all_facts);
        Ok(Statistics { facts: facts?, relations, spelling })
    }

    pub(crate) fn is_self_negative(&self, id: Id) -> bool {
        self.relations.is_self_negative(id)
    }

    pub(crate) fn summary(&self, day: &Day, store: &Store) -> SummaryRow {
        let count = |test: &dyn Fn(&Facts) -> bool| {
            Some(self.facts.iter().filter(|facts| test(facts)).count() as u64)
        };
        SummaryRow {
            numbers: count(&|facts| store.as_number(facts.value).is_some()),
            nimbers: count(&|facts| store.as_nimber(facts.value).is_some()),
            infinitesimals: count(&|facts| facts.thermal.is_infinitesimal()),
            all_small: count(&|facts| store.is_all_small(facts.value)),
            tepid: count(&|facts| facts.thermal.is_tepid()),
            hot: count(&|facts| facts.thermal.is_hot()),
            ..self.relations.summary(day)
        }
    }

    pub(crate) fn comparability(&self, day: &Day, store: &Store) -> Vec<ComparabilityRow> {
        relations::comparability(day, self.facts.iter().map(|facts| store.outcome(facts.value)))
    }
}
