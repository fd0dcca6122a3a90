//! Why a census cannot be made.

use num_bigint::BigUint;

use crate::universe::Universe;

/// A request that is out of reach, found before any long work starts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The day before is too wide for its antichains to be listed.
    #[error(
        "day {day} cannot be listed: day {} has an antichain of {width} values, \
         which alone makes 2^{width} option sets",
        day - 1
    )]
    TooWide {
        /// The first day that is out of reach.
        day: u32,
        /// The width of the day before.
        width: usize,
    },
    /// There are more option sets than fit in memory.
    #[error(
        "this part of day {day} cannot be finished: it has at least {option_sets} option sets on \
         one side, and so at least as many forms; the limit is {limit} option sets"
    )]
    TooManyOptionSets {
        /// The day.
        day: u32,
        /// A lower bound.
        option_sets: u64,
        /// The most that are held.
        limit: u64,
    },
    /// A universe that is enumerated form by form has too many forms.
    #[error(
        "the universe `{universe}` is listed up to day {last_day}; \
         any later day has over 8 million forms"
    )]
    TooManyForms {
        /// The universe.
        universe: Universe,
        /// The last day that is listed.
        last_day: u32,
    },
    /// The forms themselves were asked for, and are too many.
    #[error(
        "there are {} forms here, and at most {} are listed",
        in_words(forms),
        ::tables::grouped(limit)
    )]
    TooManyFormsToList {
        /// How many there are.
        forms: BigUint,
        /// The most that are listed.
        limit: u64,
    },
    /// The order of a large corner or of a very large day was asked for.
    #[error(
        "day {day} has {values} values here, and all pairs are compared only among \
         up to {limit}; no later day can be built on it"
    )]
    Unordered {
        /// The day.
        day: u32,
        /// How many values it has.
        values: usize,
        /// The most that are compared.
        limit: usize,
    },
    /// The universe was asked for under normal play.
    #[error("the universe `{0}` belongs to misère play; under normal play it has every value")]
    OnlyMisere(Universe),
    /// The universe was asked for under misère play.
    #[error(
        "the universe `{0}` belongs to normal play; those of misère play are all, dead-ending, \
         all-small (or dicot) and impartial"
    )]
    OnlyNormal(Universe),
    /// A day of misère play has too many values to list.
    #[error("under misère play the universe `{universe}` is listed up to day {last_day}")]
    MisereUnlisted {
        /// The universe.
        universe: Universe,
        /// The last day that is listed.
        last_day: u32,
    },
    /// A value was asked about on a day before its birth.
    #[error("it is born on day {birthday}, which is after day {day}")]
    BornLater {
        /// The value.
        value: value_core::Handle,
        /// Its birthday.
        birthday: u64,
        /// The day that was asked about.
        day: u32,
    },
    /// The caller stopped the work.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
    /// Arithmetic on values failed.
    #[error(transparent)]
    Value(#[from] value_core::Error),
    /// Arithmetic on values failed under misère play.
    #[error(transparent)]
    Misere(#[from] misere::Error),
}

/// A count with all its digits, or as a power of two if it is a long one.
fn in_words(count: &BigUint) -> String {
    match count.trailing_zeros() {
        Some(exponent) if count.count_ones() == 1 && exponent > 64 => format!("2^{exponent}"),
        _ => ::tables::grouped(count),
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
