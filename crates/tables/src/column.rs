//! The heading of a column, and what the column means.

use std::borrow::Cow;

use num_traits::ToPrimitive;
use value_core::Field;

use crate::cell::{Cell, ToCell};
use crate::sheet::LEAST_LONG_COUNT;

/// The heading of a column and what it means.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The heading as a cell, if the heading is a value or a number.
    cell: Option<Cell<'static>>,
    name: Cow<'static, str>,
    meaning: &'static str,
    /// Whether the column can hold a count of more digits than a spreadsheet keeps.
    pub(crate) may_be_long: bool,
}

impl Column {
    /// A column with a snake_case `name`.
    pub fn new(name: impl Into<Cow<'static, str>>, meaning: &'static str) -> Column {
        Column { name: name.into(), meaning: meaning.trim(), may_be_long: false, cell: None }
    }

    /// A column that is headed by the content of `cell`.
    pub fn headed_by(cell: Cell<'static>) -> Column {
        let column = Column::new(cell.to_string(), "");
        Column { cell: Some(cell), ..column }
    }

    /// The same column, for cells of the type `T`.
    #[must_use]
    pub fn of<T: ToCell>(self) -> Column {
        Column { may_be_long: T::MAY_BE_LONG, ..self }
    }

    /// The same column, known to hold just these `cells`. If none of them is a long count,
    /// [`Table::with_approximations`](crate::Table::with_approximations) need not make whole rows to
    /// find that out.
    #[must_use]
    pub fn holding<'c>(self, mut cells: impl Iterator<Item = Cell<'c>>) -> Column {
        Column { may_be_long: self.may_be_long && cells.any(is_long_count), ..self }
    }

    /// The heading.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the column holds, in one or two sentences.
    pub fn meaning(&self) -> &str {
        self.meaning
    }

    /// The heading as a cell, for a format that typesets values and numbers.
    pub(crate) fn heading(&self) -> Cell<'_> {
        self.cell.clone().unwrap_or_else(|| Cell::Text(self.name().into()))
    }
}

impl From<Field> for Column {
    fn from(field: Field) -> Column {
        Column::new(field.name(), field.meaning())
    }
}

/// Whether `cell` is a count of more digits than a spreadsheet keeps.
pub(crate) fn is_long_count(cell: Cell<'_>) -> bool {
    match cell {
        Cell::Count(count) => count.to_u64().is_none_or(|count| count >= LEAST_LONG_COUNT),
        _ => false,
    }
}
