//! What can be shown of a value, under either convention of play.

use census::DayField;
use expressions::split_items;
use query::{Library, VARIABLES};
use rulesets::with_misere_calls;
use tables::{Cell, Column, ToCell};
use value_core::{Datum, Field, Handle, Spelling, Store};

use crate::error::{Error, Result};

/// A field of a value, its id in the census, or an expression in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    /// A field of normal play, which misère play may have too.
    Field(Field),
    /// Its id, if it is born by day 3.
    Id,
    /// A field that only misère play has.
    Misere(misere::Field),
    /// Any other text, in which the value is G.
    Expression(String),
}

impl Shown {
    /// All but the expressions.
    pub fn all() -> impl Iterator<Item = Shown> {
        let further =
            misere::Field::ALL.iter().filter(|field| field.name().parse::<Field>().is_err());
        let normal = Field::ALL.iter().copied().map(Shown::Field);
        normal.chain([Shown::Id]).chain(further.copied().map(Shown::Misere))
    }

    /// The items of a list such as `mean, G+G`.
    pub fn list(items: &str) -> Vec<Shown> {
        let read = |item: &str| {
            Shown::all()
                .find(|field| field.name().eq_ignore_ascii_case(item))
                .unwrap_or_else(|| Shown::Expression(item.to_owned()))
        };
        split_items(items).into_iter().map(read).collect()
    }

    /// The name of a field, in snake_case.
    pub fn field_name(&self) -> Option<&'static str> {
        match self {
            Shown::Field(field) => Some(field.name()),
            Shown::Id => Some(DayField::Id.name()),
            Shown::Misere(field) => Some(field.name()),
            Shown::Expression(_) => None,
        }
    }

    /// That name, or the text of an expression.
    pub fn name(&self) -> &str {
        if let Shown::Expression(text) = self {
            text
        } else {
            self.field_name().unwrap_or_default()
        }
    }

    fn under_misere(&self) -> Result<misere::Field> {
        self.name().parse().map_err(|_| Error::FieldOfNormal(self.name().to_owned()))
    }

    /// Its column, if it has a meaning under that convention of play.
    pub fn column(&self, is_misere: bool) -> Result<Column> {
        match self {
            Shown::Expression(text) => {
                let read = match is_misere {
                    true => with_misere_calls(expressions::MisereReader::default())
                        .scope(&VARIABLES[..1])
                        .read(text)
                        .map(drop),
                    false => Library::new(&Store::new())
                        .scope()
                        .with_variables(&VARIABLES[..1])
                        .read(text)
                        .map(drop),
                };
                read.map(|()| Column::new(text.clone(), "")).map_err(Error::reading(text))
            }
            _ if is_misere => self.under_misere().map(census::misere::column),
            Shown::Field(field) => Ok((*field).into()),
            Shown::Id => Ok(DayField::Id.column()),
            Shown::Misere(field) => Err(Error::FieldOfMisere(field.name())),
        }
    }

    fn unshown(&self, cause: impl Into<Error>) -> Error {
        Error::Unshown { field: self.name().to_owned(), cause: Box::new(cause.into()) }
    }

    /// What it is under normal play.
    pub fn of(&self, store: &Store, value: Handle, spelling: Spelling) -> Result<Cell<'static>> {
        let datum = match self {
            Shown::Field(field) => field.of(store, value).map_err(|cause| self.unshown(cause))?,
            Shown::Id => return Ok(census::id_in_census(store, value).to_cell().into_owned()),
            Shown::Misere(field) => return Err(Error::FieldOfMisere(field.name())),
            Shown::Expression(text) => {
                let library = Library::new(store);
                let expression = library.scope().with_variables(&VARIABLES[..1]).read(text);
                expression
                    .and_then(|expression| expression.evaluate(&[Some(Datum::Value(value))]))
                    .map_err(Error::reading(text))?
            }
        };
        Cell::of_datum(datum, store, spelling).map_err(|cause| self.unshown(cause))
    }

    /// What it is under misère play.
    pub fn of_misere(
        &self,
        store: &misere::Store,
        value: misere::Handle,
        spelling: Spelling,
    ) -> Result<Cell<'static>> {
        let answer = match self {
            Shown::Expression(text) => {
                let reader = with_misere_calls(expressions::MisereReader::default());
                let expression = reader.scope(&VARIABLES[..1]).read(text);
                Ok(expression
                    .and_then(|expression| {
                        reader.evaluate(store, &expression, &[value], &|_, _| Ok(None))
                    })
                    .map_err(Error::reading(text))?)
            }
            _ => self.under_misere()?.of(store, value),
        };
        answer
            .and_then(|answer| census::misere::cell(answer, store, spelling))
            .map_err(|cause| self.unshown(cause))
    }
}
