//! What a field or an expression comes to.

use itertools::Itertools;
use query::Library;
use value_core::{Datum, Dyadic, Outcome, Spelling, Store};

use super::shelf::{Value, copy_all_from, snapshot};
use crate::error::{Error, Result};

/// The most variables of an expression.
const MOST_VARIABLES: usize = 32;

/// The result of a field or of an expression. `V` is the type of its games.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<V = Value> {
    /// Whether a condition holds.
    Truth(bool),
    /// A count, or a difference of counts.
    Integer(i128),
    /// An infinite order.
    Infinite,
    /// The negative of an infinite order.
    NegativeInfinite,
    /// A stop, a mean or any other number that is not meant as a game.
    Number(Dyadic),
    /// Who wins.
    Outcome(Outcome),
    /// A game.
    Value(V),
    /// A list of games.
    Values(Vec<V>),
    /// Words, or a name or a sum written in ASCII.
    Text(String),
}

impl Answer {
    /// The answer whose games, in `datum`, are handles of `store`.
    pub(super) fn of(store: &Store, datum: Option<Datum>) -> Result<Option<Answer>> {
        Ok(Some(match datum {
            Some(Datum::Truth(truth)) => Answer::Truth(truth),
            Some(Datum::Count(count)) => Answer::Integer(count.into()),
            Some(Datum::Infinite) => Answer::Infinite,
            Some(Datum::NegativeInfinite) => Answer::NegativeInfinite,
            Some(Datum::Number(number)) => Answer::Number(number),
            Some(Datum::Outcome(outcome)) => Answer::Outcome(outcome),
            Some(Datum::Value(value)) => Answer::Value(Value::copy_from(store, value)?),
            Some(Datum::Values(values)) => Answer::Values(copy_all_from(store, &values)?),
            Some(Datum::Text(text)) => Answer::Text(text),
            Some(Datum::Name(value)) => Answer::Text(store.name(value, Spelling::Ascii)?),
            Some(Datum::Uptimal(sum)) => Answer::Text(sum.to_string()),
            Some(Datum::Sum(sum)) => Answer::Text(sum.name(store, Spelling::Ascii)?),
            None => return Ok(None),
        }))
    }
}

/// What `expression` comes to when its `variables` have these values. `None` where a field in it does
/// not apply. A variable that does not occur is an error, since it is most likely mistyped.
///
/// ```
/// use daybook::{Answer, Value};
///
/// let fight: Value = "{2|0}".parse()?;
/// let cooled = daybook::evaluate("cool(G, 1)", &[("G", &fight)])?;
/// assert_eq!(cooled, Some(Answer::Value("1*".parse()?)));
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn evaluate(expression: &str, variables: &[(&str, &Value)]) -> Result<Option<Answer>> {
    if variables.len() > MOST_VARIABLES {
        return Err(Error::Refused("an expression has at most 32 variables"));
    }
    let names = variables.iter().map(|&(name, _)| name).collect_vec();
    let (store, handles) = snapshot(variables.iter().map(|&(_, value)| value))?;
    let library = Library::new(&store);
    let scope = library.scope().with_variables(&names);
    let read = scope.read(expression).map_err(Error::reading(expression))?;
    let occurring = read.root().variables();
    if let Some(unused) = (0..names.len()).find(|place| occurring >> place & 1 == 0) {
        return Err(Error::UnusedVariable(names[unused].to_owned()));
    }
    let values = handles.into_iter().map(|handle| Some(Datum::Value(handle))).collect_vec();
    Answer::of(&store, read.evaluate(&values).map_err(Error::reading(expression))?)
}
