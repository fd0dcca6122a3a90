//! The census of a day whose values are listed: from the day to its statistics, and on to its tables.

use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use tables::{Name, Table};
use value_core::{Handle, Spelling, Store};
use work::Progress;

use crate::day::Day;
use crate::error::Result;
use crate::statistics::classes::Classes;
use crate::statistics::facts::Statistics;
use crate::statistics::order_figures::{self, OrderFigure};
use crate::statistics::shadows::Shadow;
use crate::statistics::summary::{ComparabilityRow, Summary, SummaryRow};
use crate::tables::{IdColumns, Names, by_ids, classes, shadows, values};
use crate::universe::Universe;

/// Everything that is known of a listed day, with a summary of the days before it.
#[derive(Debug)]
pub struct ListedCensus {
    pub(crate) store: Store,
    pub(crate) day: Arc<Day>,
    pub(crate) statistics: Statistics,
    pub(crate) history: History,
    /// Only a complete day of all games has this.
    pub(crate) breakdown: Option<Breakdown>,
}

/// What is kept of each day from 0 on.
#[derive(Debug, Default)]
pub(crate) struct History {
    pub(crate) summary: Vec<SummaryRow>,
    pub(crate) comparability: Vec<ComparabilityRow>,
    /// Those of the days that are complete and of all games.
    pub(crate) classes: Vec<Classes>,
}

/// The figures of a complete day of all games that day 4, which is only counted, has too.
#[derive(Debug)]
pub(crate) struct Breakdown {
    /// Its values by shadow: one for each value of the day before.
    pub(crate) shadows: Vec<Shadow>,
    /// Its comparable pairs, its width and the sizes of its levels.
    pub(crate) order_figures: Vec<OrderFigure>,
}

impl ListedCensus {
    /// The census of `day`, with names in `spelling`.
    pub fn of(day: Arc<Day>, spelling: Spelling, progress: Progress<'_>) -> Result<ListedCensus> {
        let store = Store::new();
        let mut history = History::default();
        let earlier_days = std::iter::successors(day.base(), |day| day.base()).collect_vec();
        for earlier in earlier_days.into_iter().rev() {
            history.add(earlier, &Statistics::of(earlier, &store, spelling)?, &store);
        }

        progress("comparing and naming values", 0, 1)?;
        let statistics = Statistics::of(&day, &store, spelling)?;
        history.add(&day, &statistics, &store);

        let mut breakdown = None;
        if is_whole(&day)
            && let Some(structure) = &statistics.relations.structure
            && let Some(summary) = history.summary.last()
        {
            breakdown = Some(Breakdown {
                shadows: Shadow::of_listed(&day, &statistics)?,
                order_figures: order_figures::exact(summary, structure),
            });
        }
        Ok(ListedCensus { store, day, statistics, history, breakdown })
    }

    /// The row of its day.
    pub fn today(&self) -> &SummaryRow {
        self.history.summary.last().expect("day 0 has a row")
    }

    /// The store that holds its values.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Its values, in the order of the ids.
    pub fn values(&self) -> impl Iterator<Item = Handle> {
        self.statistics.facts.iter().map(|facts| facts.value)
    }

    /// The name of each value, in the order of the ids.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.statistics.facts.iter().map(|facts| &facts.name)
    }

    /// Its tables, in the order of the workbook's sheets.
    pub(crate) fn tables(&self, ids: IdColumns) -> Vec<Table<'_>> {
        let names = Names::new(ids, self.names());
        let summary: Vec<Summary<BigUint>> = self.history.summary.iter().map(Into::into).collect();
        let mut tables = vec![Table::new("summary", summary)];
        tables.extend(values::tables(&self.day, &self.statistics, &self.store, &names));
        let relations = &self.statistics.relations;
        tables.extend(by_ids::tables(&self.day, relations, &self.history.comparability, &names));
        if let Some(breakdown) = &self.breakdown {
            tables.extend(classes::tables(&self.history.classes));
            tables.extend(shadows::tables(&breakdown.shadows, self.names(), &names));
            tables.push(order_figures::table(&breakdown.order_figures));
        }
        tables
    }
}

impl History {
    /// Adds the rows of the next day.
    fn add(&mut self, day: &Day, statistics: &Statistics, store: &Store) {
        self.summary.push(statistics.summary(day, store));
        self.comparability.extend(statistics.comparability(day, store));
        if is_whole(day) {
            self.classes.push(statistics.classes(day, store));
        }
    }
}

/// Whether `day` is a complete day of all games.
fn is_whole(day: &Day) -> bool {
    day.universe() == Universe::All && day.max_options().is_none()
}
