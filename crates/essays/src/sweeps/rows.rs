//! The tables of a sweep.

use posets::Id;
use rayon::prelude::*;
use tables::{Name, Table};
use value_core::{Spelling, Store};
use work::TryMapInOrder;

use super::coverage::{CoverageRow, SizeRow, listed_values};
use super::error::Result;
use super::sweep::{Sweep, Swept};
use super::witness_file::TABLE;

tables::row! {
    /// What one ruleset's sweep found.
    pub struct RulesetRow {
        /// The ruleset, with its parameters.
        ruleset: String,
        /// The largest size swept.
        max_size: usize,
        /// The positions solved, each symmetry class once.
        positions: u64,
        /// Their distinct values.
        values: usize,
        /// Those of them born by day 3.
        values_by_day_3: usize,
        /// The mean over the values of the smallest size less the birthday.
        mean_excess: Option<f64>,
        /// The positions of size n.
        population: &'static str,
    }
}

tables::row! {
    /// A value born by day 3 that no position of the sweep has.
    struct MissingRow {
        /// The day on which it is born.
        day: u64,
        /// Its id in the census.
        id: Id,
        /// The value.
        value: Name,
    }
}

impl Swept {
    /// The ruleset's row in the table `rulesets`.
    pub fn summary(&self, store: &Store) -> RulesetRow {
        let values = self.witnesses.len();
        let excess: f64 = self.witnesses.iter().map(|witness| witness.excess(store) as f64).sum();
        let early = self.witnesses.iter().filter(|witness| witness.is_listed(store));
        RulesetRow {
            ruleset: self.name.clone(),
            max_size: self.positions.len().saturating_sub(1),
            positions: self.positions.iter().sum(),
            values,
            values_by_day_3: early.count(),
            mean_excess: (values > 0).then(|| excess / values as f64),
            population: self.population,
        }
    }

    /// The ruleset's rows in the table `sizes`.
    fn sizes(&self, store: &Store) -> impl Iterator<Item = SizeRow> {
        self.positions.iter().enumerate().map(move |(size, &positions)| SizeRow {
            positions: Some(positions),
            ..SizeRow::of(store, &self.name, size, &self.witnesses)
        })
    }
}

impl Sweep {
    /// One row for each ruleset.
    pub fn summary(&self, store: &Store) -> Vec<RulesetRow> {
        self.rulesets.iter().map(|swept| swept.summary(store)).collect()
    }

    /// The tables `rulesets`, `sizes`, `witnesses`, `coverage` and `missing`.
    pub fn tables(&self, store: &Store, spelling: Spelling) -> Result<Vec<Table<'static>>> {
        let witnesses: Vec<_> = self.witnesses().collect();
        let witnesses =
            witnesses.par_iter().try_map_in_order(|witness| witness.row(store, spelling))?;
        let sizes = self.rulesets.iter().flat_map(|swept| swept.sizes(store)).collect();
        Ok(vec![
            Table::new("rulesets", self.summary(store)),
            Table::new("sizes", sizes),
            Table::new(TABLE, witnesses),
            Table::new("coverage", CoverageRow::of(store, self.witnesses())?),
            Table::new("missing", self.missing(store, spelling)?),
        ])
    }

    /// The values born by day 3 that no position of the sweep has.
    fn missing(&self, store: &Store, spelling: Spelling) -> Result<Vec<MissingRow>> {
        let reached = self.values();
        let mut rows = Vec::new();
        for (index, value) in listed_values(store)?.into_iter().enumerate() {
            if !reached.contains(&value) {
                let name = Name::new(store, value, spelling)?;
                rows.push(MissingRow {
                    day: store.birthday(value),
                    id: Id::new(index),
                    value: name,
                });
            }
        }
        Ok(rows)
    }
}
