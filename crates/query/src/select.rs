//! The values that meet a condition, as a table: one by one, or counted in groups.

use std::cmp::Ordering;

use census::{DayField, LISTED_VALUES};
use expressions::Expression;
use itertools::Itertools;
use tables::{Cell, Column, Table};
use value_core::{Field, Spelling};
use work::{Progress, parallel};

use crate::convention::{Convention, Item, VARIABLES};
use crate::error::{QueryError, Result, Unit};
use crate::population::Population;

/// What to select and how to show it. An *item* is a field or an expression in G.
#[derive(Clone, Debug, Default)]
pub struct Selection<'t> {
    /// The condition that a value must meet.
    pub condition: Option<&'t str>,
    /// The columns after `id` and `value`.
    pub items: Vec<&'t str>,
    /// Whether to count the values for each combination of the items, and not list them.
    pub is_grouped: bool,
    /// The items to sort by, each with whether it descends. Groups have the item `values` too.
    pub sort: Vec<(&'t str, bool)>,
    /// The most rows.
    pub limit: Option<usize>,
    /// The only places to select from, in increasing order, for a caller that has a condition of its own.
    pub only: Option<&'t [usize]>,
}

impl<'t> Selection<'t> {
    /// One that shows the items `show`, or else groups by those of `by`. An item of `sort` with a minus
    /// in front descends.
    pub fn new(
        condition: Option<&'t str>,
        [show, by, sort]: [Vec<&'t str>; 3],
        limit: Option<usize>,
    ) -> Result<Self> {
        if !show.is_empty() && !by.is_empty() {
            return Err(QueryError::ShownInGroups);
        }
        let key = |item: &'t str| {
            item.strip_prefix('-').map_or((item, false), |rest| (rest.trim(), true))
        };
        let (is_grouped, sort) = (!by.is_empty(), sort.into_iter().map(key).collect());
        Ok(Selection { condition, items: [show, by].concat(), is_grouped, sort, limit, only: None })
    }
}

/// What a selection has found.
#[non_exhaustive]
pub struct Selected {
    /// A row for each value that meets the condition, or for each group.
    pub table: Table<'static>,
    /// How many values meet it.
    pub matches: usize,
    /// The places of the values in the rows, unless those are groups.
    pub places: Vec<usize>,
    /// For each cell that is empty because its name is too long to write, a sentence that says so.
    pub unnamed: Vec<String>,
}

/// The place of an item in a [`Row`], or `None` for its number.
type Key = Option<usize>;

struct Layout {
    columns: Vec<Column>,
    /// The items of the columns, and after them those that are only sorted by.
    computed: Vec<String>,
    /// What to sort by, each with whether it descends.
    keys: Vec<(Key, bool)>,
}

impl Layout {
    fn of(selection: &Selection<'_>, convention: &(dyn Convention + '_)) -> Result<Layout> {
        let Selection { items, is_grouped, sort, .. } = selection;
        let column = |item: &str| convention.heading(item);
        let number = if *is_grouped { Column::new("values", "") } else { DayField::Id.column() };
        let value = (!is_grouped).then_some(Field::Value.name());
        let shown = value
            .iter()
            .chain(items)
            .map(|item| column(item))
            .filter(|shown| *is_grouped || *shown != number);
        let mut columns = shown.unique_by(|column| column.name().to_owned()).collect_vec();
        let mut computed = columns.iter().map(|column| column.name().to_owned()).collect_vec();
        let mut keys = Vec::new();
        for &(item, descends) in sort {
            let heading = column(item).name().to_owned();
            let key = match computed.iter().position(|known| *known == heading) {
                None if heading == number.name() => None,
                None if *is_grouped => return Err(QueryError::NotAGroupItem(item.to_owned())),
                None => {
                    computed.push(heading);
                    Some(computed.len() - 1)
                }
                known => known,
            };
            keys.push((key, descends));
        }
        columns.insert(if *is_grouped { columns.len() } else { 0 }, number);
        Ok(Layout { columns, computed, keys })
    }
}

/// The items of one value, or of one group. An item is absent where its field does not apply.
struct Row {
    items: Vec<Option<Item>>,
    /// The id of the value, or the size of the group.
    number: u64,
}

/// Empty cells come last, whichever way a key goes.
fn compare(convention: &dyn Convention, keys: &[(Key, bool)], a: &Row, b: &Row) -> Ordering {
    let by_key = |&(key, descends): &(Key, bool)| {
        let ordering = match key.map(|place| (&a.items[place], &b.items[place])) {
            None => a.number.cmp(&b.number),
            Some((Some(a), Some(b))) => convention.ordering(a, b),
            Some((a, b)) => return a.is_none().cmp(&b.is_none()),
        };
        if descends { ordering.reverse() } else { ordering }
    };
    keys.iter().map(by_key).find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
}

fn sort(convention: &dyn Convention, keys: &[(Key, bool)], rows: &mut [Row]) {
    rows.sort_by(|a, b| compare(convention, keys, a, b));
}

/// Makes one group of the rows that agree in all their items.
fn gather(convention: &dyn Convention, rows: &mut Vec<Row>) {
    let items = rows.first().map_or(0, |row| row.items.len());
    let keys = (0..items).map(|place| (Some(place), false)).collect_vec();
    sort(convention, &keys, rows);
    rows.dedup_by(|row, kept| {
        let is_same = compare(convention, &keys, row, kept).is_eq();
        kept.number += if is_same { row.number } else { 0 };
        is_same
    });
}

impl Population<'_> {
    /// The table, of up to two million rows with names in `spelling`. The id of a draw, or of a value in a list, is its number from 1.
    pub fn select(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        let (convention, is_grouped) = (self.convention(), selection.is_grouped);
        let Layout { columns, computed, keys } = Layout::of(selection, convention)?;
        let read = |text: &String| {
            convention.scope(&VARIABLES[..1]).read(text).map_err(QueryError::reading(text))
        };
        let expressions: Vec<Expression<'_>> = computed.iter().map(read).try_collect()?;
        let mut places = self.matching(selection.condition, progress)?;
        if let Some(only) = selection.only {
            places.retain(|place| only.binary_search(place).is_ok());
        }
        let (matches, limit) = (places.len(), selection.limit.unwrap_or(usize::MAX));
        if !is_grouped {
            QueryError::at_most(matches.min(limit) as u128, Unit::Rows, LISTED_VALUES)?;
            places.truncate(if keys.is_empty() { limit } else { usize::MAX });
        }
        let first_id = u64::from(self.normal().is_some_and(|normal| normal.day.is_none()));
        let finish = |rows: &mut Vec<Row>, is_whole: bool| {
            if is_grouped {
                gather(convention, rows);
            }
            if is_whole || !is_grouped && rows.len() > limit {
                sort(convention, &keys, rows);
                rows.truncate(limit);
            }
        };
        let parts =
            self.in_parts(&places, 1, &expressions, progress, &|evaluator, places, pace| {
                let mut rows = Vec::with_capacity(places.len());
                for &place in places {
                    let item = |item: &Expression<'_>| evaluator.show(item, [place; 3], spelling);
                    let number = if is_grouped { 1 } else { place as u64 + first_id };
                    rows.push(Row { items: expressions.iter().map(item).try_collect()?, number });
                    pace.advance(1)?;
                }
                finish(&mut rows, false);
                rows.shrink_to_fit();
                Ok(rows)
            })?;
        let mut rows = parallel::concat(parts);
        finish(&mut rows, true);
        let places = rows
            .iter()
            .filter(|_| !is_grouped)
            .map(|row| (row.number - first_id) as usize)
            .collect();
        let (mut unnamed, total) = (Vec::new(), rows.len() as u64);
        let cells = |(done, Row { items, number }): (u64, Row)| -> Result<Vec<Cell<'static>>> {
            progress("naming", done, total)?;
            let cell = |(item, heading): (Option<Item>, &String)| match item
                .map(|item| convention.cell(item, spelling))
            {
                Some(Err(QueryError::Value(error @ value_core::Error::NameTooLong))) => {
                    let row = if is_grouped {
                        format!("row {}", done + 1)
                    } else {
                        format!("the row with the id {number}")
                    };
                    unnamed.push(format!("`{heading}` is left empty in {row}: {error}"));
                    Ok(Cell::Empty)
                }
                cell => cell.unwrap_or(Ok(Cell::Empty)),
            };
            let mut cells: Vec<_> =
                items.into_iter().zip(&computed).take(columns.len() - 1).map(cell).try_collect()?;
            cells.insert(if is_grouped { cells.len() } else { 0 }, Cell::Natural(number));
            Ok(cells)
        };
        let rows: Vec<_> = (0..).zip(rows).map(cells).try_collect()?;
        Ok(Selected { table: Table::of_rows("", columns, rows), matches, places, unnamed })
    }
}
