//! A table: named columns, and rows that are made when they are written.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use num_traits::ToPrimitive;
use value_core::Field;

use crate::cell::Cell;
use crate::formats::id_rows::IdRow;
use crate::sheet::SHEET_DIGITS;

/// The rows that fit on a sheet below its header. Longer tables are written in parts.
const SHEET_ROWS: usize = 1_048_575;

/// The heading of a column and what it means.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The heading, where that is a value or a number.
    cell: Option<Cell<'static>>,
    name: Cow<'static, str>,
    meaning: &'static str,
    may_be_long: bool,
}

impl Column {
    /// A column with a snake_case `name`.
    pub fn new(name: impl Into<Cow<'static, str>>, meaning: &'static str) -> Column {
        Column { name: name.into(), meaning: meaning.trim(), may_be_long: false, cell: None }
    }

    /// A column that is headed by the content of `cell`.
    pub fn headed_by(cell: Cell<'static>) -> Column {
        Column { cell: Some(cell.clone()), ..Column::new(cell.to_string(), "") }
    }

    pub(crate) fn cell(&self) -> Option<&Cell<'static>> {
        self.cell.as_ref()
    }

    /// The same column, for cells of the type `T`.
    #[must_use]
    pub fn of<T: crate::ToCell>(self) -> Column {
        Column { may_be_long: T::MAY_BE_LONG, ..self }
    }

    /// The same column, which has just these `cells`. [`Table::with_approximations`] then need not make whole rows to
    /// find that none is long.
    #[must_use]
    pub fn holding(self, mut cells: &mut dyn Iterator<Item = Cell<'_>>) -> Column {
        Column { may_be_long: self.may_be_long && Iterator::any(&mut cells, is_long), ..self }
    }

    /// The heading.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One or two sentences.
    pub fn meaning(&self) -> &str {
        self.meaning
    }
}

fn is_long(cell: Cell<'_>) -> bool {
    matches!(cell, Cell::Count(count) if count.to_u64().is_none_or(|count| count >= 10_u64.pow(SHEET_DIGITS as u32)))
}

impl From<Field> for Column {
    fn from(field: Field) -> Column {
        Column::new(field.name(), field.meaning())
    }
}

/// Receives the cells of one row, left to right.
pub type Visitor<'v> = &'v mut dyn FnMut(Cell<'_>);

/// One row of a table. Implement it with [`row!`](crate::row).
pub trait Row {
    /// The columns, left to right.
    fn columns() -> Vec<Column>;

    /// Hands over one cell for each column.
    fn visit(&self, visit: impl FnMut(Cell<'_>));
}

/// Declares a struct with public fields, each a documented column, and makes it a
/// [`Row`](crate::Row). Every field's type implements [`ToCell`](crate::ToCell).
#[macro_export]
macro_rules! row {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$parameter:ident>)? {
            $($(#[doc = $meaning:literal])+ $field:ident: $type:ty,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $name $(<$parameter>)? {
            $($(#[doc = $meaning])+ pub $field: $type,)+
        }

        impl $(<$parameter: $crate::ToCell>)? $crate::Row for $name $(<$parameter>)? {
            fn columns() -> Vec<$crate::Column> {
                vec![$($crate::Column::new(stringify!($field), concat!($($meaning),+)).of::<$type>()),+]
            }

            #[inline]
            fn visit(&self, mut visit: impl FnMut($crate::Cell<'_>)) {
                $(visit($crate::ToCell::to_cell(&self.$field));)+
            }
        }
    };
}

type Rows<'a> = Box<dyn Fn(usize, Visitor<'_>) + Send + Sync + 'a>;
type IdRows<'a> = Box<dyn Fn(Range<usize>, &mut Vec<u8>) -> bool + Send + Sync + 'a>;

/// Named columns, and rows that are made when they are written.
pub struct Table<'a> {
    name: String,
    columns: Vec<Column>,
    len: usize,
    rows: Rows<'a>,
    /// Writes the same rows as CSV if they hold nothing but ids, and tells whether they do.
    pub(crate) id_rows: Option<IdRows<'a>>,
}

impl<'a> Table<'a> {
    /// A table of `rows`. Its file is `name` with `.csv` added.
    pub fn new<R: Row + Send + Sync + 'a>(name: &str, rows: Vec<R>) -> Table<'a> {
        Table::from_cells(name, R::columns(), rows.len(), move |i, visit| rows[i].visit(visit))
    }

    /// A table whose row `i` is `row(i)`.
    pub fn from_fn<R: Row>(
        name: &str,
        len: usize,
        row: impl Fn(usize) -> R + Send + Sync + 'a,
    ) -> Table<'a> {
        let row = Arc::new(row);
        let same_row = row.clone();
        Table {
            id_rows: Some(Box::new(move |rows, bytes| {
                rows.into_iter().all(|index| {
                    let mut row = IdRow::new(bytes);
                    same_row(index).visit(
                        #[inline(always)]
                        |cell| row.push(cell),
                    );
                    row.end()
                })
            })),
            ..Table::from_cells(name, R::columns(), len, move |i, visit| row(i).visit(visit))
        }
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
        Table::from_cells(name, columns, rows.len(), move |row, visit| {
            rows[row].iter().cloned().for_each(visit)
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

    /// Adds `column` to the right of the column at `place`. `derive` gets the row's index and its cell
    /// there.
    #[must_use]
    pub fn with_column(
        mut self,
        place: usize,
        column: Column,
        derive: impl Fn(usize, &Cell<'_>) -> Cell<'a> + Send + Sync + 'a,
    ) -> Table<'a> {
        self.columns.insert(place + 1, column);
        self.id_rows = None;
        let rows = self.rows;
        self.rows = Box::new(move |index, visit| {
            let mut places = 0..;
            rows(index, &mut |cell| {
                let derived = (places.next() == Some(place)).then(|| derive(index, &cell));
                visit(cell);
                derived.into_iter().for_each(&mut *visit);
            });
        });
        self
    }

    /// Adds a last column `NAME_approx` for each that has a count too long for a spreadsheet. Its exact
    /// digits are text there and in pandas, and this is a number that they can add up and chart.
    #[must_use]
    pub fn with_approximations(mut self) -> Table<'a> {
        let mut short: Vec<usize> =
            self.columns.iter().positions(|column| column.may_be_long).collect();
        let mut long = Vec::new();
        for index in 0..self.len {
            if short.is_empty() {
                break;
            }
            let are_long = self.map_row(index, is_long);
            long.extend(short.extract_if(.., |place| are_long[*place]));
        }
        long.sort_unstable();
        if long.is_empty() {
            return self;
        }
        for &place in &long {
            let name = format!("{}_approx", self.columns[place].name);
            self.columns.push(Column::new(name, "That count rounded to 15 digits, as a number."));
        }
        let rows = self.rows;
        self.id_rows = None;
        self.rows = Box::new(move |index, visit| {
            let (mut places, mut rounded) = (0.., Vec::new());
            rows(index, &mut |cell| {
                if places.next().is_some_and(|place| long.contains(&place)) {
                    rounded.push(if let Cell::Count(count) = &cell {
                        count.to_f64()
                    } else {
                        None
                    });
                }
                visit(cell);
            });
            for real in rounded {
                let real = real.filter(|real| real.is_finite());
                visit(real.map_or(Cell::Empty, |real| Cell::Real(real, SHEET_DIGITS as u8)));
            }
        });
        self
    }

    /// The name and the rows of each part that fits on a sheet: the whole, or `name_1`, `name_2`...
    pub(crate) fn parts(&self) -> Vec<(String, Range<usize>)> {
        if self.len <= SHEET_ROWS {
            return vec![(self.name.clone(), 0..self.len)];
        }
        let part = |(start, number): (usize, usize)| {
            (format!("{}_{number}", self.name), start..self.len.min(start + SHEET_ROWS))
        };
        (0..self.len).step_by(SHEET_ROWS).zip(1..).map(part).collect()
    }
}
