//! The choices of values that meet a condition, as a table: one by one, in groups, or as a total.

mod groups;
mod layout;
mod pivot;
mod rows;

use std::io;

use itertools::Itertools;
use tables::Table;
use value_core::Spelling;
use work::Progress;

use self::layout::Layout;
use crate::choices::{Choices, Pairs};
use crate::cost;
use crate::error::{QueryError, Result};
use crate::formula::Formula;
use crate::members::Evaluator;
use crate::population::Population;
use crate::variables::{Places, Variables};

/// What to select and how to show it. An *item* is a field, an expression in G, H and K, or the heading
/// of one of the population's own columns.
///
/// A row is one value G. If H or K occurs anywhere, or `pairs` is given, a row is a choice of values.
#[derive(Clone, Debug, Default)]
pub struct Selection<'t> {
    /// The condition that a choice must meet.
    pub condition: Option<&'t str>,
    /// Items for further columns.
    pub show: Vec<&'t str>,
    /// Items to group by. The table then has a row for each group, with its size in the column `values`.
    pub by: Vec<&'t str>,
    /// A number to add up, over all that is selected or over each group, in the column `total`.
    pub total: Option<&'t str>,
    /// Whether to lay out the groups of two items as a two-way table.
    pub pivot: bool,
    /// What to sort by. Groups can be sorted by `values` and `total` too.
    pub sort: Vec<SortKey<'t>>,
    /// The most rows.
    pub limit: Option<usize>,
    /// Which pairs G, H are meant.
    pub pairs: Option<Pairs>,
    /// The only places that G takes, for a caller that has a condition of its own.
    pub only: Option<&'t [usize]>,
}

/// One item to sort by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortKey<'t> {
    /// The item.
    pub item: &'t str,
    /// Whether the greatest comes first.
    pub descends: bool,
}

/// An item with a minus in front descends.
impl<'t> From<&'t str> for SortKey<'t> {
    fn from(text: &'t str) -> SortKey<'t> {
        match text.strip_prefix('-') {
            Some(item) => SortKey { item: item.trim(), descends: true },
            None => SortKey { item: text, descends: false },
        }
    }
}

impl Selection<'_> {
    /// Whether its rows are groups or a total, and not the choices themselves.
    pub fn is_grouped(&self) -> bool {
        !self.by.is_empty() || self.total.is_some()
    }

    /// Refuses choices that do not go together.
    fn validate(&self) -> Result<()> {
        if self.is_grouped() && !self.show.is_empty() {
            return Err(QueryError::ShownInGroups);
        }
        if self.pivot && (self.by.len() != 2 || !self.sort.is_empty() || self.limit.is_some()) {
            return Err(QueryError::NotTwoWay);
        }
        Ok(())
    }
}

/// What a selection has found.
#[derive(Debug)]
#[non_exhaustive]
pub struct SelectedRows {
    /// The rows that have not been handed to a [`RowSink`].
    pub table: Table<'static>,
    /// How many choices meet the condition.
    pub matches: u64,
    /// The variables that a row is a choice for.
    pub variables: Variables,
    /// The place of G in each row of the table, unless the rows are groups.
    pub places: Vec<usize>,
    /// For each cell that is empty because its name is too long to write, a sentence that says so.
    pub unnamed: Vec<String>,
}

/// Receives the rows of a long table as they are found, a batch at a time.
pub type RowSink<'a> = &'a mut dyn FnMut(Table<'static>) -> io::Result<()>;

/// A selection that has been read, and is ready to run.
struct Selector<'a> {
    population: &'a Population<'a>,
    layout: Layout<'a>,
    choices: Choices<'a>,
    spelling: Spelling,
    progress: Progress<'a>,
}

impl Population<'_> {
    /// The table of a selection, with names in `spelling`.
    ///
    /// Up to two million rows are kept. There may be more if they need no sorting and a `sink` takes them.
    pub fn select(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        sink: Option<RowSink<'_>>,
        progress: Progress<'_>,
    ) -> Result<SelectedRows> {
        selection.validate()?;
        let members = self.members();
        let conditions =
            selection.condition.map_or(Ok(Vec::new()), |text| members.read_conditions(text))?;
        let layout = Layout::of(self, selection, &conditions)?;
        let pairs = selection.pairs.unwrap_or_default();
        let choices =
            self.choices(layout.variables, pairs, &conditions, selection.only, progress)?;
        let selector = Selector { population: self, layout, choices, spelling, progress };
        cost::check_size(members, selector.choices.len(), &selector.formulas())?;

        let limit = selection.limit.unwrap_or(usize::MAX);
        if selection.pivot {
            selector.two_way_table()
        } else if selection.is_grouped() {
            selector.grouped_table(limit)
        } else {
            selector.table_of_choices(limit, sink)
        }
    }
}

impl Selector<'_> {
    /// All that is evaluated for a choice.
    fn formulas(&self) -> Vec<&Formula<'_>> {
        self.choices.conditions.iter().chain(self.layout.formulas()).collect_vec()
    }

    /// The first order of the choice with this `number` that meets the conditions, if one does.
    #[inline]
    fn selected(&self, evaluator: &mut dyn Evaluator, number: u64) -> Result<Option<Places>> {
        for places in self.choices.orders(number) {
            if evaluator.all_hold(&self.choices.conditions, places)? {
                return Ok(Some(places));
            }
        }
        Ok(None)
    }
}
