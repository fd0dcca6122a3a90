//! What can be shown of a value, under either kind of play.

use census::{DayField, PlayKind};
use expressions::split_items;
use query::Library;
use tables::{Cell, Column, ToCell};
use value_core::{Datum, Field, Handle, Spelling, Store};

use crate::error::{Error, Result};
use crate::misere_value;

/// The one variable of an item.
const G: &[&str] = &["G"];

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
        let normal = Field::ALL.iter().copied().map(Shown::Field);
        let only_misere =
            misere::Field::ALL.iter().filter(|field| field.name().parse::<Field>().is_err());
        normal.chain([Shown::Id]).chain(only_misere.copied().map(Shown::Misere))
    }

    /// The items of a list such as `mean, G+G`.
    pub fn list(items: &str) -> Vec<Shown> {
        split_items(items).into_iter().map(Shown::named).collect()
    }

    fn named(item: &str) -> Shown {
        let field = Shown::all().find(|field| field.name().eq_ignore_ascii_case(item));
        field.unwrap_or_else(|| Shown::Expression(item.to_owned()))
    }

    /// The name of a field, in snake_case. An expression has none.
    pub fn field_name(&self) -> Option<&'static str> {
        match self {
            Shown::Field(field) => Some(field.name()),
            Shown::Id => Some(DayField::Id.name()),
            Shown::Misere(field) => Some(field.name()),
            Shown::Expression(_) => None,
        }
    }

    /// The name of a field, or the text of an expression.
    pub fn name(&self) -> &str {
        match self {
            Shown::Expression(text) => text,
            field => field.field_name().unwrap_or_default(),
        }
    }

    fn misere_field(&self) -> Result<misere::Field> {
        self.name().parse().map_err(|_| Error::FieldOfNormal(self.name().to_owned()))
    }

    /// Its column, if it has a meaning under that kind of `play`.
    pub fn column(&self, play: PlayKind) -> Result<Column> {
        match (self, play) {
            (Shown::Expression(text), PlayKind::Normal) => {
                let store = Store::new();
                let library = Library::new(&store);
                library.scope().with_variables(G).read(text).map_err(Error::reading(text))?;
                Ok(Column::new(text.clone(), ""))
            }
            (Shown::Expression(text), PlayKind::Misere) => {
                misere_value::reader().scope(G).read(text).map_err(Error::reading(text))?;
                Ok(Column::new(text.clone(), ""))
            }
            (_, PlayKind::Misere) => self.misere_field().map(census::misere::column),
            (Shown::Field(field), _) => Ok((*field).into()),
            (Shown::Id, _) => Ok(DayField::Id.column()),
            (Shown::Misere(field), _) => Err(Error::FieldOfMisere(field.name())),
        }
    }

    fn unshown(&self, cause: impl Into<Error>) -> Error {
        Error::Unshown { field: self.name().to_owned(), cause: Box::new(cause.into()) }
    }

    /// What it is for `value` under normal play.
    pub(crate) fn of(
        &self,
        store: &Store,
        value: Handle,
        spelling: Spelling,
    ) -> Result<Cell<'static>> {
        let datum = match self {
            Shown::Field(field) => field.of(store, value).map_err(|cause| self.unshown(cause))?,
            Shown::Id => return Ok(census::id_in_census(store, value).to_cell().into_owned()),
            Shown::Misere(field) => return Err(Error::FieldOfMisere(field.name())),
            Shown::Expression(text) => {
                let library = Library::new(store);
                let read =
                    library.scope().with_variables(G).read(text).map_err(Error::reading(text))?;
                read.evaluate(&[Some(Datum::Value(value))]).map_err(Error::reading(text))?
            }
        };
        Cell::of_datum(datum, store, spelling).map_err(|cause| self.unshown(cause))
    }

    /// What it is for `value` under misère play.
    pub(crate) fn of_misere(
        &self,
        store: &misere::Store,
        value: misere::Handle,
        spelling: Spelling,
    ) -> Result<Cell<'static>> {
        let answer = match self {
            Shown::Expression(text) => {
                let reader = misere_value::reader();
                let read = reader.scope(G).read(text).map_err(Error::reading(text))?;
                let answer = reader.evaluate(store, &read, &[value], &|_, _| Ok(None));
                answer.map_err(Error::reading(text))?
            }
            _ => self.misere_field()?.of(store, value).map_err(|cause| self.unshown(cause))?,
        };
        census::misere::cell(answer, store, spelling).map_err(|cause| self.unshown(cause))
    }
}
