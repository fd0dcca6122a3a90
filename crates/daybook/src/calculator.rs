//! Many expressions in a row, under normal or misère play.

use census::Universe;
use expressions::MisereReader;
use misere::Answer;
use query::Library;
use rulesets::with_misere_calls;
use tables::{Cell, Column, Name};
use value_core::{Field, Relation, Spelling, Store};

use crate::error::{Error, Result};
use crate::shown::Shown;

/// Rows share a store, for the work that they have in common, until it outgrows the processor's cache.
const SHARED_STORE_BYTES: u64 = 4 << 20;

/// Evaluates and compares expressions, and gives the answers as cells.
pub struct Calculator(Stores);

enum Stores {
    Normal(Box<Store>),
    Misere(Box<misere::Store>, Box<MisereReader>),
}

impl Calculator {
    /// One for normal play, or for misère play within `universe`.
    pub fn new(universe: Universe, is_misere: bool) -> Result<Calculator> {
        match (is_misere, universe) {
            (true, _) => {
                let reader = with_misere_calls(MisereReader::default());
                Ok(Calculator(Stores::Misere(
                    census::misere::store(universe)?.into(),
                    reader.into(),
                )))
            }
            (false, Universe::All) => Ok(Calculator(Stores::Normal(Box::default()))),
            (false, _) => Err(Error::UniverseOfValue),
        }
    }

    /// Starts again with an empty store if this one has grown large, and says whether it has.
    pub fn renew(&mut self) -> bool {
        match &mut self.0 {
            Stores::Normal(store) if store.bytes() > SHARED_STORE_BYTES => **store = Store::new(),
            Stores::Misere(store, reader) if store.bytes() > SHARED_STORE_BYTES => {
                **reader = with_misere_calls(MisereReader::default());
                **store = misere::Store::new(store.universe());
            }
            _ => return false,
        }
        true
    }

    /// The column of `field`, if this convention of play has it.
    pub fn column(&self, field: &Shown) -> Result<Column> {
        field.column(matches!(self.0, Stores::Misere(..)))
    }

    /// The `fields` of an expression. One that is no game, such as a condition, has only its `value`.
    pub fn cells(
        &self,
        text: &str,
        fields: &[Shown],
        spelling: Spelling,
    ) -> Result<Vec<Cell<'static>>> {
        let of_no_game = |cell: Cell<'static>| {
            let shown = |field: &Shown| match field {
                Shown::Field(Field::Value) => Ok(cell.clone()),
                _ => Err(Error::NoGame { text: text.to_owned(), field: field.name().to_owned() }),
            };
            fields.iter().map(shown).collect()
        };
        match &self.0 {
            Stores::Normal(store) => {
                let answer = Library::new(store)
                    .scope()
                    .read(text)
                    .and_then(|expression| expression.evaluate(&[]));
                let answer = answer.map_err(Error::reading(text))?;
                match answer.as_ref().map(|datum| datum.game(store)).transpose()?.flatten() {
                    Some(value) => {
                        fields.iter().map(|field| field.of(store, value, spelling)).collect()
                    }
                    None => of_no_game(Cell::of_datum(answer, store, spelling)?),
                }
            }
            Stores::Misere(store, reader) => {
                match reader.answer(store, text).map_err(Error::reading(text))? {
                    Some(Answer::Value(value)) => {
                        fields.iter().map(|field| field.of_misere(store, value, spelling)).collect()
                    }
                    answer => of_no_game(census::misere::cell(answer, store, spelling)?),
                }
            }
        }
    }

    /// How the first expression stands to the second, and their names if a `spelling` is given.
    pub fn compare(
        &self,
        [a, b]: &[String; 2],
        spelling: Option<Spelling>,
    ) -> Result<(Relation, Option<[Name; 2]>)> {
        match &self.0 {
            Stores::Normal(store) => {
                let library = Library::new(store);
                let parse = |text| library.scope().value(text).map_err(Error::reading(text));
                let (a, b) = (parse(a)?, parse(b)?);
                let names = |spelling| -> Result<_> {
                    Ok([Name::new(store, a, spelling)?, Name::new(store, b, spelling)?])
                };
                Ok((store.compare(a, b)?, spelling.map(names).transpose()?))
            }
            Stores::Misere(store, reader) => {
                let parse = |text| reader.value(store, text).map_err(Error::reading(text));
                let (a, b) = (parse(a)?, parse(b)?);
                let name = |value, spelling| {
                    store.name(value, spelling).map(|name| Name::spelled(&[name]))
                };
                let names =
                    |spelling| -> Result<_> { Ok([name(a, spelling)?, name(b, spelling)?]) };
                Ok((store.compare(a, b)?, spelling.map(names).transpose()?))
            }
        }
    }
}
