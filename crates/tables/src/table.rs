//! A table: named columns, and rows that are made when they are written.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use num_traits::ToPrimitive;

use crate::cell::Cell;
use crate::column::{Column, is_long_count};
use crate::formats::id_rows::{self, NotOnlyIds};
use crate::row::Row;
use crate::sheet::SHEET_DIGITS;

/// The rows that fit on a sheet below its header. Longer tables are written in parts.
const SHEET_ROWS: usize = 1_048_575;

/// Receives the cells of one row, left to right.
pub type Visitor<'v> = &'v mut dyn FnMut(Cell<'_>);

/// Hands the cells of the row with a given index to a visitor.
type RowMaker<'a> = Box<dyn Fn(usize, Visitor<'_>) + Send + Sync + 'a>;

/// Adds a range of rows to a buffer as CSV, if they hold nothing but short ids.
type IdRowWriter<'a> =
    Box<dyn Fn(Range<usize>, &mut Vec<u8>) -> Result<(), NotOnlyIds> + Send + Sync + 'a>;

/// Named columns, and rows that are made when they are written.
pub struct Table<'a> {
    name: String,
    columns: Vec<Column>,
    len: usize,
    rows: RowMaker<'a>,
    /// The fast way to CSV, which is compiled for the type of the rows.
    pub(crate) id_rows: Option<IdRowWriter<'a>>,
}

/// Rows of a table that fit on one sheet, and so go into one file.
pub(crate) struct Part {
    /// The name of the sheet or the file.
    pub(crate) name: String,
    pub(crate) rows: Range<usize>,
}

impl Part {
    pub(crate) fn file_name(&self) -> String {
        format!("{}.csv", self.name)
    }
}

impl<'a> Table<'a> {
    /// A table of `rows`. Its file is `name` with `.csv` added.
    pub fn new<R: Row + Send + Sync + 'a>(name: &str, rows: Vec<R>) -> Table<'a> {
        Table::from_cells(name, R::columns(), rows.len(), move |index, visit| {
            rows[index].visit(visit)
        })
    }

    /// A table of `len` rows, which `row` makes from their indices.
    pub fn from_fn<R: Row>(
        name: &str,
        len: usize,
        row: impl Fn(usize) -> R + Send + Sync + 'a,
    ) -> Table<'a> {
        let row = Arc::new(row);
        let same_row = Arc::clone(&row);
        let mut table =
            Table::from_cells(name, R::columns(), len, move |index, visit| row(index).visit(visit));
        table.id_rows =
            Some(Box::new(move |indices, bytes| id_rows::write(indices.map(&*same_row), bytes)));
        table
    }

    /// A table whose columns are chosen at run time. `row` hands over one cell for each.
    pub fn from_cells(
        name: &str,
        columns: Vec<Column>,
        len: usize,
        row: impl Fn(usize, Visitor<'_>) + Send + Sync + 'a,
    ) -> Table<'a> {
        Table { name: name.to_owned(), columns, len, rows: Box::new(row), id_rows: None }
    }

    /// A table of `rows` of cells, one for each column.
    pub fn of_rows(name: &str, columns: Vec<Column>, rows: Vec<Vec<Cell<'static>>>) -> Table<'a> {
        Table::from_cells(name, columns, rows.len(), move |index, visit| {
            rows[index].iter().cloned().for_each(visit)
        })
    }

    /// The name of the file or sheet.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The columns, left to right.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The place of the column `name`, if there is one.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name() == name)
    }

    /// The name of its CSV file, or the names of its numbered parts.
    pub fn file_names(&self) -> Vec<String> {
        self.parts().iter().map(Part::file_name).collect()
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Hands over the cells of row `index`.
    pub fn visit(&self, index: usize, visit: Visitor<'_>) {
        (self.rows)(index, visit);
    }

    /// Row `index`, with each cell turned into `T`.
    pub fn map_row<T>(&self, index: usize, mut convert: impl FnMut(Cell<'_>) -> T) -> Vec<T> {
        let mut row = Vec::with_capacity(self.columns.len());
        self.visit(index, &mut |cell| row.push(convert(cell)));
        row
    }

    /// Adds `column` to the left of all the others, with one of `labels` in each row.
    #[must_use]
    pub fn with_labels(mut self, column: Column, labels: Vec<String>) -> Table<'a> {
        self.columns.insert(0, column);
        self.id_rows = None;
        let earlier_rows = self.rows;
        self.rows = Box::new(move |index, visit| {
            visit(Cell::Text(labels[index].as_str().into()));
            earlier_rows(index, visit);
        });
        self
    }

    /// Adds `column` to the right of all the others. `cell` gives its cell in the row with a given index.
    #[must_use]
    pub fn with_last_column(
        mut self,
        column: Column,
        cell: impl Fn(usize) -> Cell<'a> + Send + Sync + 'a,
    ) -> Table<'a> {
        self.columns.push(column);
        self.id_rows = None;
        let earlier_rows = self.rows;
        self.rows = Box::new(move |index, visit| {
            earlier_rows(index, visit);
            visit(cell(index));
        });
        self
    }

    /// Adds `column` to the right of the column at `place`. To make each new cell, `derive` is given
    /// the row's index and the row's cell at `place`.
    #[must_use]
    pub fn with_column(
        mut self,
        place: usize,
        column: Column,
        derive: impl Fn(usize, &Cell<'_>) -> Cell<'a> + Send + Sync + 'a,
    ) -> Table<'a> {
        self.columns.insert(place + 1, column);
        self.id_rows = None;
        let earlier_rows = self.rows;
        self.rows = Box::new(move |index, visit| {
            let mut current_place = 0;
            earlier_rows(index, &mut |cell| {
                if current_place == place {
                    let derived = derive(index, &cell);
                    visit(cell);
                    visit(derived);
                } else {
                    visit(cell);
                }
                current_place += 1;
            });
        });
        self
    }

    /// Adds a last column `NAME_approx` for each column that has a count too long for a spreadsheet.
    /// The exact digits are text there and in pandas, while the approximation can be summed and charted.
    #[must_use]
    pub fn with_approximations(mut self) -> Table<'a> {
        let long_places = self.places_of_long_counts();
        if long_places.is_empty() {
            return self;
        }
        for &place in &long_places {
            let name = format!("{}_approx", self.columns[place].name());
            self.columns.push(Column::new(name, "That count rounded to 15 digits, as a number."));
        }
        self.id_rows = None;
        let earlier_rows = self.rows;
        self.rows = Box::new(move |index, visit| {
            let mut approximations = Vec::new();
            let mut place = 0;
            earlier_rows(index, &mut |cell| {
                if long_places.contains(&place) {
                    approximations.push(approximation(&cell));
                }
                visit(cell);
                place += 1;
            });
            approximations.into_iter().for_each(visit);
        });
        self
    }

    /// The places of the columns that have a count too long for a spreadsheet, left to right.
    fn places_of_long_counts(&self) -> Vec<usize> {
        let mut undecided =
            self.columns.iter().positions(|column| column.may_be_long).collect_vec();
        let mut long_places = Vec::new();
        for index in 0..self.len {
            if undecided.is_empty() {
                break;
            }
            let is_long = self.map_row(index, is_long_count);
            long_places.extend(undecided.extract_if(.., |place| is_long[*place]));
        }
        long_places.sort_unstable();
        long_places
    }

    /// The whole table if it fits on a sheet, and otherwise the parts `name_1`, `name_2` and so on.
    pub(crate) fn parts(&self) -> Vec<Part> {
        if self.len <= SHEET_ROWS {
            return vec![Part { name: self.name.clone(), rows: 0..self.len }];
        }
        runs(0..self.len, SHEET_ROWS)
            .zip(1..)
            .map(|(rows, number)| Part { name: format!("{}_{number}", self.name), rows })
            .collect()
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name)
            .field("columns", &self.columns.iter().map(Column::name).collect_vec())
            .field("len", &self.len)
            .finish_non_exhaustive()
    }
}

/// Cuts `rows` into runs of `length` rows. The last run may be shorter.
pub(crate) fn runs(rows: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    let end = rows.end;
    rows.step_by(length).map(move |start| start..end.min(start + length))
}

/// The count in `cell`, rounded to the digits that a spreadsheet keeps. The result is empty if there is
/// no count, or if the count is too large for a floating-point number.
fn approximation(cell: &Cell<'_>) -> Cell<'static> {
    let Cell::Count(count) = cell else { return Cell::Empty };
    match count.to_f64() {
        Some(real) if real.is_finite() => Cell::Real(real, SHEET_DIGITS as u8),
        _ => Cell::Empty,
    }
}
