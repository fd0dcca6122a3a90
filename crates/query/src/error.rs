//! Why a question has no answer.

use counting::CountError;
use expressions::ParseError;

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    /// The values of a population.
    Values,
    /// The rows of a selection.
    Rows,
    /// The choices of values for the variables of a law.
    Cases,
}

/// A question that is ill put or out of reach.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// An expression cannot be read, or has no result in some case.
    #[error("{}{error}", case.as_ref().map(|case| format!("with {case}: ")).unwrap_or_default())]
    Expression {
        /// The expression.
        text: String,
        /// The cause and its place.
        error: ParseError,
        /// The values of the variables, in words.
        case: Option<String>,
    },
    /// The record of day 4 does not tell which values meet a condition.
    #[error(
        "{error}; it decides conditions on the outcome, stops, mean and temperature, and comparisons \
         with values born by day 2"
    )]
    Undecided {
        /// The condition.
        text: String,
        /// Its first part that the record does not decide.
        error: ParseError,
    },
    /// A search would take too long.
    #[error("this search has {cases} {of}, and the limit for its kind is {limit}")]
    TooLarge {
        /// Its size.
        cases: u128,
        /// What that counts.
        of: Unit,
        /// The most that are searched.
        limit: u64,
    },
    /// The groups of a selection were to be sorted by something that they do not have.
    #[error("`{0}` is neither `values` nor an item that the values are grouped by")]
    NotAGroupItem(String),
    /// A selection was to be grouped, and to show further items.
    #[error("groups have no further columns: give show or by, not both")]
    ShownInGroups,
    /// The values of an expression were to be listed under misère play.
    #[error("the values of an expression are listed only under normal play")]
    ImageUnderMisere,
    /// The caller stopped the search.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
    /// Something other than values was to be counted, or by another method.
    #[error("a condition counts values or self-negatives, exactly or by estimate")]
    NotCounted,
    /// The values cannot be drawn, or the record cannot be read.
    #[error(transparent)]
    Count(#[from] CountError),
    /// The day cannot be listed.
    #[error(transparent)]
    Census(#[from] census::Error),
    /// A value cannot be named.
    #[error(transparent)]
    Value(#[from] value_core::Error),
}

impl From<misere::Error> for QueryError {
    fn from(error: misere::Error) -> Self {
        Self::Census(error.into())
    }
}

impl QueryError {
    pub(crate) fn at_most(cases: u128, of: Unit, limit: u64) -> Result<()> {
        if cases > limit.into() { Err(QueryError::TooLarge { cases, of, limit }) } else { Ok(()) }
    }
    pub(super) fn reading(text: &str) -> impl FnOnce(ParseError) -> QueryError {
        move |error| QueryError::Expression { text: text.to_owned(), error, case: None }
    }
}

pub(crate) type Result<T> = std::result::Result<T, QueryError>;
