//! What can be shown of a value, under either convention of play.

use census::DayField;
use tables::{Cell, Column, ToCell};
use value_core::{Field, Spelling, Store, Value};

use crate::error::{Error, Result};

/// A field of a value, or its id in the census.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    /// One of normal play, which misère play may have too.
    Field(Field),
    /// Its id, if it is born by day 3.
    Id,
    /// One that only misère play has.
    Misere(misere::Field),
}

impl Shown {
    /// All of them.
    pub fn all() -> impl Iterator<Item = Shown> {
        let further =
            misere::Field::ALL.iter().filter(|field| field.name().parse::<Field>().is_err());
        let normal = Field::ALL.iter().copied().map(Shown::Field);
        normal.chain([Shown::Id]).chain(further.copied().map(Shown::Misere))
    }

    /// Its name, in snake_case.
    pub fn name(self) -> &'static str {
        match self {
            Shown::Field(field) => field.name(),
            Shown::Id => DayField::Id.name(),
            Shown::Misere(field) => field.name(),
        }
    }

    fn under_misere(self) -> Result<misere::Field> {
        self.name().parse().map_err(|_| Error::FieldOfNormal(self.name()))
    }

    /// Its column, if that convention of play has it.
    pub fn column(self, is_misere: bool) -> Result<Column> {
        match self {
            _ if is_misere => self.under_misere().map(census::misere::column),
            Shown::Field(field) => Ok(field.into()),
            Shown::Id => Ok(DayField::Id.column()),
            Shown::Misere(field) => Err(Error::FieldOfMisere(field.name())),
        }
    }

    fn unshown(self, cause: impl Into<Error>) -> Error {
        Error::Unshown { field: self.name(), cause: Box::new(cause.into()) }
    }

    /// What it is under normal play.
    pub fn of(self, store: &Store, value: Value, spelling: Spelling) -> Result<Cell<'static>> {
        match self {
            Shown::Field(field) => {
                Cell::of_field(field, store, value, spelling).map_err(|cause| self.unshown(cause))
            }
            Shown::Id => Ok(census::id_in_census(store, value).to_cell().into_owned()),
            Shown::Misere(field) => Err(Error::FieldOfMisere(field.name())),
        }
    }

    /// What it is under misère play.
    pub fn of_misere(
        self,
        store: &misere::Store,
        value: misere::Value,
        spelling: Spelling,
    ) -> Result<Cell<'static>> {
        let answer = self.under_misere()?.of(store, value);
        answer
            .and_then(|answer| census::misere::cell(answer, store, spelling))
            .map_err(|cause| self.unshown(cause))
    }
}
