//! The fields of a misère value, as cells.

use std::borrow::Cow;

use itertools::Itertools;
use misere::{Answer, Field, Store};
use tables::{Cell, Column, Name, ToCell};
use value_core::Spelling;

use crate::statistics::fields::DayField;

/// The fields that a value has within its day. Raw forms are not counted.
pub fn fields_of_day() -> impl Iterator<Item = DayField> + Clone {
    DayField::ALL.iter().copied().filter(|&field| field != DayField::RawForms)
}

/// The heading and the meaning of `field`.
pub fn column(field: Field) -> Column {
    Column::new(field.name(), field.meaning())
}

/// The cell that shows a field, or the result of an expression.
pub fn cell(
    answer: Option<Answer>,
    store: &Store,
    spelling: Spelling,
) -> Result<Cell<'static>, misere::Error> {
    Ok(match answer {
        Some(Answer::Truth(truth)) => Cell::Bool(truth),
        Some(Answer::Integer(integer)) => Cell::Integer(integer),
        Some(Answer::Outcome(outcome)) => outcome.to_cell().into_owned(),
        Some(Answer::Value(value)) => named(store, &[value], spelling)?,
        Some(Answer::Values(values)) => named(store, &values, spelling)?,
        Some(Answer::Text(text)) => Cell::Text(text.into()),
        _ => Cell::Empty,
    })
}

fn named(
    store: &Store,
    values: &[misere::Handle],
    spelling: Spelling,
) -> Result<Cell<'static>, misere::Error> {
    let names: Vec<String> =
        values.iter().map(|&value| store.name(value, spelling)).try_collect()?;
    Ok(Cell::Name(Cow::Owned(Name::spelled(&names))))
}
