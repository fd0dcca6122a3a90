//! The groups of two items, laid out as a two-way table.

use itertools::Itertools;
use tables::{Cell, Column, Table};

use super::groups::{Group, Sums};
use super::{SelectedRows, Selector};
use crate::error::{QueryError, Result};
use crate::members::Item;

/// The most columns of counts.
const MOST_COLUMNS: usize = 2_000;
/// The most cells, of which most may be 0.
const MOST_CELLS: usize = 4_000_000;

/// The places of the two items in a group.
const DOWN: usize = 0;
const ACROSS: usize = 1;

/// One row of a two-way table. Only its groups are kept, and not the zeros between them.
struct SparseRow {
    label: Cell<'static>,
    /// The place of each group's column, in increasing order, with its sums.
    groups: Vec<(usize, Sums)>,
    total: Sums,
}

impl Selector<'_> {
    /// A row for each value of the first item and a column for each value of the second, with totals.
    pub(super) fn two_way_table(&self) -> Result<SelectedRows> {
        let layout = &self.layout;
        let groups = self.groups()?;
        if groups.first().is_some_and(|group| group.items.len() != 2) {
            return Err(QueryError::NotTwoWay);
        }
        let across = self.distinct_items(&groups, ACROSS);
        let row_count = self.distinct_items(&groups, DOWN).len();
        if across.len() > MOST_COLUMNS || row_count * across.len() > MOST_CELLS {
            return Err(QueryError::PivotTooLarge {
                rows: row_count,
                columns: across.len(),
                most_columns: MOST_COLUMNS,
                most_cells: MOST_CELLS,
            });
        }

        let mut rows = Vec::new();
        let mut last_row = SparseRow {
            label: Cell::Text("total".into()),
            groups: (0..across.len()).map(|column| (column, Sums::NONE)).collect(),
            total: Sums::NONE,
        };
        for same_row in groups
            .chunk_by(|a, b| layout.compare_items(DOWN, &a.items[DOWN], &b.items[DOWN]).is_eq())
        {
            let label = layout.cell(same_row[0].items[DOWN].clone(), self.spelling)?;
            let mut row = SparseRow { label, groups: Vec::new(), total: Sums::NONE };
            for group in same_row {
                let column = across.partition_point(|item| {
                    layout.compare_items(ACROSS, item, &group.items[ACROSS]).is_lt()
                });
                row.groups.push((column, group.sums));
                row.total.add(group.sums)?;
                let (_, column_total) = &mut last_row.groups[column];
                column_total.add(group.sums)?;
            }
            last_row.total.add(row.total)?;
            rows.push(row);
        }
        let matches = last_row.total.count;
        rows.push(last_row);

        let mut columns = vec![layout.columns().remove(DOWN)];
        for item in &across {
            columns.push(match layout.cell((*item).clone(), self.spelling)? {
                cell if cell.to_string().is_empty() => Column::new("none", ""),
                cell => Column::headed_by(cell),
            });
        }
        columns.push(Column::new("total", ""));

        let shown = match layout.total() {
            None => Shown::Counts,
            Some(_) => Shown::Totals {
                are_all_whole: groups.iter().all(|group| group.sums.total.is_whole()),
            },
        };
        let table = dense_table(columns, rows, shown);
        let variables = layout.variables;
        Ok(SelectedRows { table, matches, variables, places: Vec::new(), unnamed: Vec::new() })
    }

    /// The distinct items that `groups` have at `place`, sorted.
    fn distinct_items<'g>(&self, groups: &'g [Group], place: usize) -> Vec<&'g Option<Item>> {
        let mut items = groups.iter().map(|group| &group.items[place]).unique().collect_vec();
        items.sort_by(|a, b| self.layout.compare_items(place, a, b));
        items.dedup_by(|a, b| self.layout.compare_items(place, a, b).is_eq());
        items
    }
}

/// What the cells of a two-way table hold.
#[derive(Clone, Copy)]
enum Shown {
    Counts,
    Totals { are_all_whole: bool },
}

impl Shown {
    fn cell(self, sums: Sums) -> Cell<'static> {
        match self {
            Shown::Counts => Cell::Natural(sums.count),
            Shown::Totals { are_all_whole } => sums.total.cell(are_all_whole),
        }
    }
}

/// The zeros of each row are filled in when the row is written.
fn dense_table(columns: Vec<Column>, rows: Vec<SparseRow>, shown: Shown) -> Table<'static> {
    // The first column has the labels, and the last the totals.
    let inner_columns = columns.len() - 2;
    Table::from_cells("", columns, rows.len(), move |place, visit| {
        let row = &rows[place];
        visit(row.label.clone());
        let mut groups = row.groups.iter().peekable();
        for column in 0..inner_columns {
            let group = groups.next_if(|(own, _)| *own == column);
            visit(shown.cell(group.map_or(Sums::NONE, |&(_, sums)| sums)));
        }
        visit(shown.cell(row.total));
    })
}
