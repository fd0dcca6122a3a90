//! What can go wrong in reading and solving a position.

use crate::limits;

/// Why a ruleset or a position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A ruleset, a parameter or a position is mistyped, or the ruleset cannot do what is asked.
    #[error("{0}")]
    Invalid(String),
    /// One of the [`limits`] is passed.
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
    /// The positions that a game has solved hold more than [`limits::MEMORY_BYTES`].
    #[error("too large to solve: the limit is {} GiB of solved positions", limits::MEMORY_BYTES >> 30)]
    OutOfMemory,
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

impl Error {
    /// Whether the solved positions or their values have filled their memory. The game, or its store,
    /// is then of no more use.
    pub fn is_out_of_memory(&self) -> bool {
        matches!(self, Error::OutOfMemory | Error::Value(value_core::Error::StoreFull))
    }

    /// Whether a search has run out of room, rather than of steps.
    pub(crate) fn is_out_of_room(&self) -> bool {
        matches!(self, Error::TooLarge { .. } | Error::OutOfMemory)
    }

    /// The refusal of a line of play that passes [`limits::MOVES_IN_A_LINE`].
    pub(crate) fn line_too_long() -> Error {
        Error::TooLarge { limit: limits::MOVES_IN_A_LINE.into(), unit: "moves in one line of play" }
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
    const SHOWN_CHARACTERS: usize = 24;
    let mut shown = String::new();
    for character in text.chars().take(SHOWN_CHARACTERS) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(SHOWN_CHARACTERS).is_some() {
        shown.push_str("...");
    }
    format!("`{shown}`")
}

/// The column, counted from 1, at which `part` starts. `part` must be a slice of `text`.
pub(crate) fn column(text: &str, part: &str) -> usize {
    let offset = part.as_ptr().addr() - text.as_ptr().addr();
    text[..offset].chars().count() + 1
}

/// Refuses a `count` above `limit`.
pub(crate) fn at_most(count: usize, limit: usize, unit: &'static str) -> Result<()> {
    if count > limit {
        return Err(Error::TooLarge { limit: limit as u64, unit });
    }
    Ok(())
}
