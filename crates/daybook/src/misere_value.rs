//! Values of misère play.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use census::Universe;
use expressions::MisereReader;
use itertools::Itertools;
use misere::{Handle, Operation, Store};
use value_core::Spelling;
use work::{SharedMap, shared_map};

use crate::error::{Error, Result};
use crate::value::Answer;

/// The reader of every expression of misère play that has no fields of a day.
pub(crate) fn reader() -> MisereReader {
    rulesets::with_misere_calls(MisereReader::default())
}

static READER: LazyLock<MisereReader> = LazyLock::new(reader);

/// Each universe has one store, which lasts as long as the process.
fn store_of(universe: Universe) -> Result<Arc<Store>> {
    static STORES: LazyLock<SharedMap<Universe, Arc<Store>>> = LazyLock::new(shared_map);
    let entry = STORES.entry(universe);
    Ok(entry.or_try_insert_with(|| census::misere::store(universe).map(Arc::new))?.clone())
}

/// The value of a short game in which whoever cannot move wins, modulo a universe.
///
/// Values of different universes are never equal, and do not go into one expression.
///
/// ```
/// use daybook::{Answer, MisereValue, Universe};
///
/// let heap = MisereValue::parse("*2", Universe::Impartial)?;
/// let genus = MisereValue::evaluate("genus(G + G)", &[heap], Universe::Impartial)?;
/// assert_eq!(genus, Some(Answer::Text("0^02".into())));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone)]
pub struct MisereValue {
    universe: Universe,
    store: Arc<Store>,
    handle: Handle,
}

impl MisereValue {
    /// The value of an expression such as `{0,*|1} + *2`.
    pub fn parse(text: &str, universe: Universe) -> Result<MisereValue> {
        let store = store_of(universe)?;
        let handle = READER.value(&store, text).map_err(Error::reading(text))?;
        Ok(MisereValue { universe, store, handle })
    }

    /// The game in which Left has so many moves, or Right if the number is below 0.
    pub fn of_integer(integer: i64, universe: Universe) -> Result<MisereValue> {
        let store = store_of(universe)?;
        let handle = Operation::new(&store).integer(integer)?;
        Ok(MisereValue { universe, store, handle })
    }

    /// The value of the game in which Left can move to each of `left`, and Right to each of `right`.
    pub fn of(
        left: &[MisereValue],
        right: &[MisereValue],
        universe: Universe,
    ) -> Result<MisereValue> {
        let store = store_of(universe)?;
        let handle = store.canonical(&handles(left, universe)?, &handles(right, universe)?)?;
        Ok(MisereValue { universe, store, handle })
    }

    /// What `expression` comes to, with up to three `operands` for G, H and K.
    pub fn evaluate(
        expression: &str,
        operands: &[MisereValue],
        universe: Universe,
    ) -> Result<Option<Answer<MisereValue>>> {
        let variables = query::VARIABLES.get(..operands.len());
        let variables =
            variables.ok_or(Error::Refused("an expression has at most three operands"))?;
        let store = store_of(universe)?;
        let operands = handles(operands, universe)?;
        let read = READER.scope(variables).read(expression).map_err(Error::reading(expression))?;
        let answer = READER.evaluate(&store, &read, &operands, &|_, _| Ok(None));

        let value = |handle| MisereValue { universe, store: store.clone(), handle };
        Ok(Some(match answer.map_err(Error::reading(expression))? {
            Some(misere::Answer::Truth(truth)) => Answer::Truth(truth),
            Some(misere::Answer::Integer(integer)) => Answer::Integer(integer.into()),
            Some(misere::Answer::Outcome(outcome)) => Answer::Outcome(outcome),
            Some(misere::Answer::Value(handle)) => Answer::Value(value(handle)),
            Some(misere::Answer::Values(all)) => {
                Answer::Values(all.into_iter().map(value).collect_vec())
            }
            Some(misere::Answer::Text(text)) => Answer::Text(text),
            _ => return Ok(None),
        }))
    }

    /// The sum of so many `copies`, or of copies of its conjugate if that number is below 0.
    pub fn checked_mul(&self, copies: i64) -> Result<MisereValue> {
        let handle = Operation::new(&self.store).times(copies, self.handle)?;
        Ok(MisereValue { handle, ..self.clone() })
    }

    /// The universe within which it is compared.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// Its name, unless that is too long to write.
    pub fn name(&self, spelling: Spelling) -> Result<String> {
        Ok(self.store.name(self.handle, spelling)?)
    }
}

fn handles(values: &[MisereValue], universe: Universe) -> Result<Vec<Handle>> {
    if values.iter().any(|value| value.universe != universe) {
        return Err(Error::Refused("these misère values are of different universes"));
    }
    Ok(values.iter().map(|value| value.handle).collect())
}

impl PartialEq for MisereValue {
    fn eq(&self, other: &MisereValue) -> bool {
        self.universe == other.universe && self.handle == other.handle
    }
}

impl Eq for MisereValue {}

impl Hash for MisereValue {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.universe.hash(state);
        self.handle.hash(state);
    }
}

/// Its name in ASCII. A name that is too long to write is described.
impl fmt::Display for MisereValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name(Spelling::Ascii) {
            Ok(name) => f.pad(&name),
            Err(error) => write!(f, "<MisereValue: {error}>"),
        }
    }
}

impl fmt::Debug for MisereValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} modulo {}", self.universe)
    }
}
