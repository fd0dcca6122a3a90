//! Why there is no answer.

use expressions::ParseError;
use itertools::Itertools;

/// Input that cannot be read, a request that is out of reach, or a call that was cancelled.
///
/// Each prints as one sentence that names its cause. The types of the causes are in
/// [`causes`](crate::causes).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Error {
    #[error("{error}")]
    Expression { text: String, error: ParseError },
    #[error(
        "`{0}` does not occur in the expression: every keyword is a variable, and there are no options"
    )]
    UnusedVariable(String),
    #[error("{0} is not a short game: the denominator must be a power of two")]
    NotDyadic(String),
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
    #[error("`{value}` is not in the lattice of day {day}: it is born on day {birthday}")]
    BornLater { value: String, birthday: u64, day: u32 },
    #[error("joins and meets go up to day {last_day}, as they need the day before; {cause}")]
    NoLattice { last_day: u32, cause: census::Error },
    #[error("{0} is not among these values")]
    NotAmong(String),
    #[error("there is no report here: {0}")]
    NoReport(&'static str),
    /// A search of a position, a sum or a table has failed. `has_outcome` tells whether a search for
    /// the winner alone might still succeed.
    #[error("{subject}: {cause}")]
    Search { subject: String, cause: rulesets::Error, has_outcome: bool },
    #[error("{0} is partizan and is not played on heaps")]
    NoHeaps(&'static str),
    #[error("a diagram reaches heaps of at most {most}, not {heap}")]
    DiagramTooLarge { heap: u64, most: u64 },
    #[error("the row is of {own}, not {given}; name no ruleset to play each row by its own")]
    OtherRuleset { own: String, given: String },
    #[error("{folder}: {cause}")]
    InBatch { folder: String, cause: Box<Error> },
    #[error("cannot read {}: {cause}", path.display())]
    Plan { path: std::path::PathBuf, cause: String },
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
    Essay(#[from] essays::EssayError),
    #[error(transparent)]
    Sweep(#[from] essays::GamesError),
    #[error(transparent)]
    Report(#[from] report::Error),
    #[error(transparent)]
    Drawing(#[from] value_view::Error),
    #[error(transparent)]
    Folder(#[from] tables::FolderError),
    #[error(transparent)]
    Picture(#[from] tables::PictureError),
    /// The caller could not take the rows of a table.
    #[error(transparent)]
    Output(std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Turns an error in the expression `text` into one of the library.
    pub(crate) fn reading(text: &str) -> impl FnOnce(ParseError) -> Error {
        move |error| Error::Expression { text: text.to_owned(), error }
    }

    /// Whether the work passed a limit on steps, so that the answer is not known.
    pub fn is_too_much_work(&self) -> bool {
        matches!(
            self,
            Error::Value(value_core::Error::TooMuchWork)
                | Error::Group(groups::Error::Value(value_core::Error::TooMuchWork))
        )
    }
}
