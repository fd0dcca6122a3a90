//! Many expressions in a row, under normal or misère play.

mod explanation;
mod shown;
mod strategy;

use census::{PlayKind, Universe};
use expressions::MisereReader;
use query::Library;
use tables::{Cell, Column, Name};
use value_core::{Field, Relation, Spelling, Store};

pub use self::explanation::{Explanation, explain};
pub use self::shown::Shown;
use crate::error::{Error, Result};
use crate::misere_value;

/// Rows share a store, for the work that they have in common, until it outgrows the processor's cache.
const SHARED_STORE_BYTES: u64 = 4 << 20;

/// Evaluates and compares expressions, and gives the answers as cells. However many it is given, it takes
/// little memory.
///
/// ```
/// use daybook::{Calculator, PlayKind, Shown, Spelling, Universe};
///
/// let mut calculator = Calculator::new(PlayKind::Normal, Universe::All)?;
/// let cells = calculator.cells("{3||2|1}", &Shown::list("mean, G + G"), Spelling::Ascii)?;
/// assert_eq!(cells[0].to_string(), "9/4");
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Debug)]
pub struct Calculator {
    stores: Stores,
}

#[derive(Debug)]
enum Stores {
    Normal(Box<Store>),
    Misere { store: Box<misere::Store>, reader: Box<MisereReader> },
}

/// Two values by their names, and how the first stands to the second.
#[derive(Clone, Debug)]
pub struct Compared {
    /// The first value.
    pub a: Name,
    /// The second value.
    pub b: Name,
    /// Less, equal, greater or confused.
    pub relation: Relation,
}

impl Calculator {
    /// A calculator for one kind of play. Only misère play depends on the `universe`.
    pub fn new(play: PlayKind, universe: Universe) -> Result<Calculator> {
        let stores = match play {
            PlayKind::Normal if universe != Universe::All => return Err(Error::UniverseOfValue),
            PlayKind::Normal => Stores::Normal(Box::default()),
            PlayKind::Misere => Stores::Misere {
                store: census::misere::store(universe)?.into(),
                reader: misere_value::reader().into(),
            },
        };
        Ok(Calculator { stores })
    }

    /// Starts again with an empty store if this one has grown large.
    fn make_room(&mut self) {
        match &mut self.stores {
            Stores::Normal(store) if store.bytes() > SHARED_STORE_BYTES => **store = Store::new(),
            Stores::Misere { store, reader } if store.bytes() > SHARED_STORE_BYTES => {
                **reader = misere_value::reader();
                **store = misere::Store::new(store.universe());
            }
            _ => {}
        }
    }

    /// The column of `field`, if this kind of play has that field.
    pub fn column(&self, field: &Shown) -> Result<Column> {
        field.column(match self.stores {
            Stores::Normal(_) => PlayKind::Normal,
            Stores::Misere { .. } => PlayKind::Misere,
        })
    }

    /// The `fields` of an expression. One that is no game, such as a condition, has only its `value`.
    pub fn cells(
        &mut self,
        text: &str,
        fields: &[Shown],
        spelling: Spelling,
    ) -> Result<Vec<Cell<'static>>> {
        self.make_room();
        match &self.stores {
            Stores::Normal(store) => {
                let library = Library::new(store);
                let expression = library.scope().read(text).map_err(Error::reading(text))?;
                let answer = expression.evaluate(&[]).map_err(Error::reading(text))?;
                let game = answer.as_ref().map_or(Ok(None), |datum| datum.game(store))?;
                match game {
                    Some(value) => {
                        fields.iter().map(|field| field.of(store, value, spelling)).collect()
                    }
                    None => {
                        cells_of_no_game(text, &Cell::of_datum(answer, store, spelling)?, fields)
                    }
                }
            }
            Stores::Misere { store, reader } => {
                match reader.answer(store, text).map_err(Error::reading(text))? {
                    Some(misere::Answer::Value(value)) => {
                        fields.iter().map(|field| field.of_misere(store, value, spelling)).collect()
                    }
                    answer => cells_of_no_game(
                        text,
                        &census::misere::cell(answer, store, spelling)?,
                        fields,
                    ),
                }
            }
        }
    }

    /// How the expression `a` stands to the expression `b`.
    pub fn relation(&mut self, a: &str, b: &str) -> Result<Relation> {
        self.make_room();
        Ok(match &self.stores {
            Stores::Normal(store) => store.compare(read(store, a)?, read(store, b)?)?,
            Stores::Misere { store, reader } => {
                store.compare(read_misere(store, reader, a)?, read_misere(store, reader, b)?)?
            }
        })
    }

    /// The same, with the names of both values.
    pub fn compare(&mut self, a: &str, b: &str, spelling: Spelling) -> Result<Compared> {
        self.make_room();
        Ok(match &self.stores {
            Stores::Normal(store) => {
                let a = read(store, a)?;
                let b = read(store, b)?;
                Compared {
                    relation: store.compare(a, b)?,
                    a: Name::new(store, a, spelling)?,
                    b: Name::new(store, b, spelling)?,
                }
            }
            Stores::Misere { store, reader } => {
                let a = read_misere(store, reader, a)?;
                let b = read_misere(store, reader, b)?;
                Compared {
                    relation: store.compare(a, b)?,
                    a: Name::spelled(&[store.name(a, spelling)?]),
                    b: Name::spelled(&[store.name(b, spelling)?]),
                }
            }
        })
    }
}

fn read(store: &Store, text: &str) -> Result<value_core::Handle> {
    Library::new(store).scope().value(text).map_err(Error::reading(text))
}

fn read_misere(store: &misere::Store, reader: &MisereReader, text: &str) -> Result<misere::Handle> {
    reader.value(store, text).map_err(Error::reading(text))
}

/// The `fields` of an expression whose `answer` is no game. It has no field but its `value`.
fn cells_of_no_game(
    text: &str,
    answer: &Cell<'static>,
    fields: &[Shown],
) -> Result<Vec<Cell<'static>>> {
    let cells = fields.iter().map(|field| match field {
        Shown::Field(Field::Value) => Ok(answer.clone()),
        _ => Err(Error::NoGame { text: text.to_owned(), field: field.name().to_owned() }),
    });
    cells.collect()
}
