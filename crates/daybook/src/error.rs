//! Why there is no answer.

use expressions::ParseError;
use itertools::Itertools;

/// Input that cannot be read, a request that is out of reach, or a call that was cancelled.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("{error}")]
    Expression { text: String, error: ParseError },
    #[error("`{text}` is no game value, so it has no {field}")]
    NoGame { text: String, field: String },
    #[error("cannot show the {field}: {cause}")]
    Unshown { field: String, cause: Box<Error> },
    #[error("the field `{0}` belongs to misère play")]
    FieldOfMisere(&'static str),
    #[error(
        "the field `{0}` belongs to normal play; those of misère play are {known}",
        known = misere::Field::ALL.iter().map(|field| field.name()).join(", ")
    )]
    FieldOfNormal(String),
    #[error("under normal play a value is the same in every universe")]
    UniverseOfValue,
    /// Choices that do not go together.
    #[error("{0}")]
    Refused(&'static str),
    #[error(transparent)]
    Value(#[from] value_core::Error),
    #[error(transparent)]
    Misere(#[from] misere::Error),
    #[error(transparent)]
    Census(#[from] census::Error),
    #[error(transparent)]
    Count(#[from] counting::CountError),
    #[error(transparent)]
    Group(#[from] groups::Error),
    #[error(transparent)]
    Query(#[from] query::QueryError),
    #[error(transparent)]
    Rules(#[from] rulesets::Error),
    #[error(transparent)]
    Report(#[from] report::Error),
    #[error(transparent)]
    Drawing(#[from] value_view::Error),
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn reading(text: &str) -> impl FnOnce(ParseError) -> Error {
        move |error| Error::Expression { text: text.to_owned(), error }
    }
}

impl Error {
    /// Whether the work passed a limit on steps, so that the answer is not known.
    pub fn is_too_much_work(&self) -> bool {
        matches!(
            self,
            Error::Value(value_core::Error::TooMuchWork)
                | Error::Group(groups::Error::Value(value_core::Error::TooMuchWork))
        )
    }
}

/// Refuses what `is_given`.
pub(crate) fn refuse(is_given: bool, why: &'static str) -> Result<()> {
    if is_given { Err(Error::Refused(why)) } else { Ok(()) }
}
