//! What `play --show` adds to an answer.

use anyhow::Result;
use itertools::Itertools;
use rulesets::Convention;
use tables::{Cell, Column};
use value_core::{Handle, Spelling, Store};

use daybook::{Field, Shown};

/// Every answer has these.
const ALWAYS_SHOWN: [Shown; 2] = [Shown::Field(Field::Value), Shown::Field(Field::Outcome)];

/// Fields of a value, which the convention of play has.
pub struct Fields(Vec<(Shown, Column)>);

impl Fields {
    pub fn new(shown: &[Shown], convention: Convention) -> Result<Fields> {
        let further = shown.iter().filter(|field| !ALWAYS_SHOWN.contains(field));
        let fields = further.unique();
        let columned =
            fields.map(|field| anyhow::Ok((field.clone(), field.column(convention.misere)?)));
        columned.try_collect().map(Fields)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn columns(&self) -> Vec<Column> {
        self.0.iter().map(|(_, column)| column.clone()).collect()
    }

    /// The cells under normal play, which are empty where there is no value.
    pub fn of(
        &self,
        store: &Store,
        value: Option<Handle>,
        spelling: Spelling,
    ) -> Result<Vec<Cell<'static>>> {
        self.cells(|field| value.map(|value| field.of(store, value, spelling)))
    }

    /// The same under misère play.
    pub fn of_misere(
        &self,
        forms: &misere::Store,
        value: Option<misere::Handle>,
        spelling: Spelling,
    ) -> Result<Vec<Cell<'static>>> {
        self.cells(|field| value.map(|value| field.of_misere(forms, value, spelling)))
    }

    fn cells(
        &self,
        cell: impl Fn(&Shown) -> Option<daybook::Result<Cell<'static>>>,
    ) -> Result<Vec<Cell<'static>>> {
        Ok(self.0.iter().map(|(field, _)| cell(field).unwrap_or(Ok(Cell::Empty))).try_collect()?)
    }
}
