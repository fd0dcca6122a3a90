//! The kinds of census under normal play, and what can be asked of any of them.

use std::sync::Arc;

use num_bigint::BigUint;
use posets::Structure;
use tables::{Name, Table};
use value_core::{Handle, Outcome, Spelling, Store};
use work::Progress;

use crate::corner::Corner;
use crate::day::Day;
use crate::engines::kernel::CornerCount;
use crate::error::Result;
use crate::listed::ListedCensus;
use crate::statistics::classes::Classes;
use crate::statistics::order_figures::{self, LevelRow, OrderFigure};
use crate::statistics::outcome_pairs::{self, OutcomePairs};
use crate::statistics::shadows::Shadow;
use crate::statistics::summary::{ComparabilityRow, Summary, SummaryRow};
use crate::tables::{IdColumns, Names, classes, shadows};
use crate::universe::Universe;

/// A corner with more values than this is only counted.
pub const LISTED_VALUES: u64 = 2_000_000;

/// Everything that is known of one day under normal play, with a summary of the days before it.
#[derive(Debug)]
pub enum NormalCensus {
    /// A day, or a corner of one, whose values are listed.
    Listed(ListedCensus),
    /// A corner that has too many values to list.
    CountedCorner {
        /// The complete day before.
        before: ListedCensus,
        /// The row of the corner, which has its forms and its values.
        row: Box<SummaryRow>,
    },
    /// A complete day of all games that has too many values to list.
    CountedDay {
        /// The day before.
        before: ListedCensus,
        /// What has been counted.
        counted: Box<CountedDay>,
    },
}

/// The figures of a complete day of all games that is too large to list.
#[derive(Debug)]
pub struct CountedDay {
    /// Its row.
    pub summary: Summary<BigUint>,
    /// Its values by outcome, stops, temperature and mean.
    pub classes: Classes,
    /// Its values by shadow: one for each value of the day before.
    pub shadows: Vec<Shadow>,
    /// Bounds and estimates.
    pub order_figures: Vec<OrderFigure>,
    /// Its comparable pairs by outcomes: an exact figure, or else bounds and then an estimate.
    pub comparability: Vec<OutcomePairs>,
    /// The draws behind the estimates of the levels.
    pub draws: Vec<LevelRow>,
}

impl NormalCensus {
    /// The census of every value born by `day`, with names in `spelling`.
    pub fn complete(
        day: u32,
        universe: Universe,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        progress("canonicalising forms", 0, 1)?;
        let day = Day::complete(day, universe)?;
        NormalCensus::of_day(Arc::new(day), spelling, progress)
    }

    /// The census of a listed day, with names in `spelling`.
    pub fn of_day(
        day: Arc<Day>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        ListedCensus::of(day, spelling, progress).map(NormalCensus::Listed)
    }

    /// The census of a corner, given the sum of its jobs. It lists up to two million values.
    pub fn of_corner(
        corner: &Corner,
        count: CornerCount,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        let Some(origin) = corner.origin().filter(|_| count.values > LISTED_VALUES) else {
            progress("listing values", 0, 1)?;
            return NormalCensus::of_day(corner.list()?, spelling, progress);
        };
        let row = SummaryRow {
            day: corner.day(),
            universe: corner.universe(),
            max_left: Some(corner.max_options().left),
            max_right: Some(corner.max_options().right),
            option_sets: Some(origin.antichains.len() as u64),
            forms: count.forms,
            values: count.values,
            ..SummaryRow::default()
        };
        let before = ListedCensus::of(origin.base.clone(), spelling, progress)?;
        Ok(NormalCensus::CountedCorner { before, row: Box::new(row) })
    }

    /// The tables of a census folder.
    pub fn tables(&self, ids: IdColumns) -> Vec<Table<'_>> {
        let tables = match self {
            NormalCensus::Listed(listed) => listed.tables(ids),
            NormalCensus::CountedCorner { .. } => vec![Table::new("summary", self.days())],
            NormalCensus::CountedDay { before, counted } => {
                let names = Names::new(ids, before.names());
                let mut tables = vec![Table::new("summary", self.days())];
                let classes_by_day = before.history.classes.iter().chain([&counted.classes]);
                tables.extend(classes::tables(classes_by_day));
                tables.extend(shadows::tables(&counted.shadows, before.names(), &names));
                tables.push(outcome_pairs::table(self.comparability(), &counted.comparability));
                tables.push(order_figures::table(&counted.order_figures));
                tables.push(Table::new("draws", counted.draws.clone()));
                tables
            }
        };
        tables.into_iter().map(Table::with_approximations).collect()
    }

    /// The census of the last day that is listed.
    fn last_listed(&self) -> &ListedCensus {
        match self {
            NormalCensus::Listed(listed) => listed,
            NormalCensus::CountedCorner { before, .. }
            | NormalCensus::CountedDay { before, .. } => before,
        }
    }

    fn as_listed(&self) -> Option<&ListedCensus> {
        match self {
            NormalCensus::Listed(listed) => Some(listed),
            _ => None,
        }
    }

    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        let mut days: Vec<_> = self.last_listed().history.summary.iter().map(Into::into).collect();
        match self {
            NormalCensus::Listed(_) => {}
            NormalCensus::CountedCorner { row, .. } => days.push(Summary::from(&**row)),
            NormalCensus::CountedDay { counted, .. } => days.push(counted.summary.clone()),
        }
        days
    }

    /// The row of the last day.
    pub fn today(&self) -> Summary<BigUint> {
        self.days().pop().expect("day 0 has a row")
    }

    /// The rows of [`Self::days`] in plain integers, without a [`CountedDay`].
    pub fn summary(&self) -> Vec<SummaryRow> {
        let mut rows = self.last_listed().history.summary.clone();
        if let NormalCensus::CountedCorner { row, .. } = self {
            rows.push((**row).clone());
        }
        rows
    }

    /// The values of the last day with `outcome`, if the day is complete and of all games.
    pub fn values_with(&self, outcome: Outcome) -> Option<BigUint> {
        let classes = match self {
            NormalCensus::Listed(listed) if listed.breakdown.is_some() => {
                listed.history.classes.last()?
            }
            NormalCensus::CountedDay { counted, .. } => &counted.classes,
            _ => return None,
        };
        Some(classes.tally(|own, _| own == outcome).values)
    }

    /// The comparable pairs, width and levels of the last day, if it is complete and of all games.
    pub fn order_figures(&self) -> &[OrderFigure] {
        match self {
            NormalCensus::Listed(ListedCensus { breakdown: Some(breakdown), .. }) => {
                &breakdown.order_figures
            }
            NormalCensus::CountedDay { counted, .. } => &counted.order_figures,
            _ => &[],
        }
    }

    /// The values of the last day by their shadow, if it is complete and of all games.
    pub fn shadows(&self) -> &[Shadow] {
        match self {
            NormalCensus::Listed(ListedCensus { breakdown: Some(breakdown), .. }) => {
                &breakdown.shadows
            }
            NormalCensus::CountedDay { counted, .. } => &counted.shadows,
            _ => &[],
        }
    }

    /// The rows of `comparability.csv`: one for each pair of outcomes, on each day whose pairs are compared.
    pub fn comparability(&self) -> &[ComparabilityRow] {
        &self.last_listed().history.comparability
    }

    /// The last day, unless its values were only counted.
    pub fn day(&self) -> Option<&Day> {
        Some(&self.as_listed()?.day)
    }

    /// The shape of the last day's order, if its pairs were compared.
    pub fn structure(&self) -> Option<&Structure> {
        self.as_listed()?.statistics.relations.structure.as_ref()
    }

    /// The column `irreducibles_mask` of the last day, in the order of the ids, if the day has masks.
    pub fn irreducibles_masks(&self) -> Option<Vec<u64>> {
        let listed = self.as_listed()?;
        listed.statistics.relations.irreducibles_masks(&listed.day)
    }

    /// The store that holds the values.
    pub fn store(&self) -> &Store {
        &self.last_listed().store
    }

    /// The handle and the name of each value of the last day, in the order of the ids.
    pub fn named_values(&self) -> impl Iterator<Item = (Handle, &Name)> {
        let facts = self.as_listed().into_iter().flat_map(|listed| &listed.statistics.facts);
        facts.map(|facts| (facts.value, &facts.name))
    }
}
