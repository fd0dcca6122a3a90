//! What can go wrong in exact arithmetic on games.

use crate::limits;

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number, a count of ups or a nimber left its range.
    #[error(
        "arithmetic overflow: numbers stay within 2^63-1 with denominators up to 2^62, \
         ups below 2^61 and nimbers below 2^62"
    )]
    Overflow,
    /// A value is nested more deeply than [`limits::NESTING`].
    #[error("the value is nested more deeply than the limit of {} levels", limits::NESTING)]
    TooDeep,
    /// An operation took more than [`limits::STEPS`].
    #[error("the calculation passes the work limit of {} steps", limits::STEPS)]
    TooMuchWork,
    /// The store grew past [`limits::STORE_BYTES`].
    #[error("the values pass the memory limit of {} GiB", limits::STORE_BYTES >> 30)]
    StoreFull,
    /// The options of a nimber above [`limits::LISTED_NIMBER`] were needed.
    #[error("this needs the options of a nimber above the limit of *{}", limits::LISTED_NIMBER)]
    NimberTooLarge,
    /// A name would be longer than [`limits::TEXT_BYTES`].
    #[error("the value's name is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20)]
    NameTooLong,
    /// A game was cooled by −1 or less.
    #[error("a game can only be cooled by a number that is greater than -1")]
    NegativeCooling,
    /// A power was asked of a game that has none, or with a negative exponent.
    #[error("a power needs an exponent of at least 0, and pow a game of the form {{0|H}}")]
    NoPower,
    /// A sum that was found for a value does not add up to it.
    #[error("a sum that was found does not add up; this is a fault in Daybook")]
    Unconfirmed,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
