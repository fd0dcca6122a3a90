//! What can go wrong in reading and solving a position.

/// Why a ruleset or a position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A ruleset, a parameter or a position is mistyped, or the ruleset cannot do what is asked.
    #[error("{0}")]
    Invalid(String),
    /// One of the [`limits`](crate::limits) is passed.
    #[error("too large to solve: the limit is {limit} {unit}")]
    TooLarge {
        /// How many are allowed.
        limit: u64,
        /// What the limit counts.
        unit: &'static str,
    },
    /// A search takes more steps than [`Game::set_effort`](crate::Game::set_effort) allows.
    #[error("too large to solve: the limit is {limit} steps of search")]
    OutOfSteps {
        /// How many are allowed.
        limit: u64,
    },
    /// The position's value passes a limit of the store.
    #[error("too large to solve: {0}")]
    Value(#[from] value_core::Error),
    /// The position's value under misère play passes a limit of its store.
    #[error("too large to solve: {0}")]
    MisereValue(#[from] misere::Error),
    /// The caller stopped the search.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
    /// A term of a [`Sum`](crate::Sum) has no value.
    #[error(transparent)]
    Expression(expressions::ParseError),
}

/// The unit of [`limits::MEMORY_BYTES`](crate::limits::MEMORY_BYTES).
pub(crate) const SOLVED_GIB: &str = "GiB of solved positions";

impl Error {
    /// Whether the solved positions or their values have filled their memory. The game, or its store, is
    /// then of no more use.
    pub fn is_out_of_memory(&self) -> bool {
        matches!(
            self,
            Error::TooLarge { unit: SOLVED_GIB, .. } | Error::Value(value_core::Error::StoreFull)
        )
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// An [`Error::Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::error::Error::Invalid(format!($($message)*)) };
}
pub(crate) use invalid;

/// A user's text in backquotes, shortened and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let escaped = |c: char| match c {
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = text.chars().take(SHOWN).map(escaped).collect();
    format!("`{shown}{}`", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// The column, counted from 1, at which the slice `part` of `text` starts.
pub(crate) fn column(text: &str, part: &str) -> usize {
    text[..part.as_ptr().addr() - text.as_ptr().addr()].chars().count() + 1
}

/// Refuses a `count` above `limit`.
pub(crate) fn at_most(count: usize, limit: usize, unit: &'static str) -> Result<()> {
    if count > limit { Err(Error::TooLarge { limit: limit as u64, unit }) } else { Ok(()) }
}
