//! What is to be counted, and how.

use std::str::FromStr;

use census::Universe;
use itertools::Itertools;
use strum::VariantArray;

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    /// The values born by the day; named `values`.
    Values,
    /// The values that are their own negatives; named `self-negatives`.
    SelfNegatives,
    /// The antichains of the day, the empty one too; named `antichains`.
    Antichains,
    /// The pairs of values of the day in which one is greater; named `comparable-pairs`.
    ComparablePairs,
}

impl Subject {
    /// How many days ahead of a listed day its order reaches. It gives its own antichains, and the
    /// values of the next day.
    pub(crate) fn days_ahead(self) -> u32 {
        match self {
            Subject::Antichains => 0,
            Subject::Values | Subject::SelfNegatives | Subject::ComparablePairs => 1,
        }
    }
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let all = Subject::VARIANTS.iter().copied();
        let known = all.clone().find(|subject| subject.to_string().eq_ignore_ascii_case(text));
        known.ok_or_else(|| format!("give one of {}", all.format(", ")))
    }
}

/// How a count is made. Each step of effort allows four times the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// To the last digit.
    Exact,
    /// To the last digit, with every job checked modulo [`Method::PRIME`] by a second
    /// decomposition. A long count takes the exact terms from the record, if it has them.
    Verified,
    /// A proved lower and upper bound.
    Bounds {
        /// From 0 to [`Method::MAX_EFFORT`].
        effort: u32,
    },
    /// A statistical estimate with a 95% confidence interval.
    Estimate {
        /// From 0 to [`Method::MAX_EFFORT`].
        effort: u32,
        /// Fixes every random choice.
        seed: u64,
    },
}

impl Method {
    /// The modulus of a verified count.
    pub const PRIME: u32 = down_sets::PRIME;

    /// The effort at which the bounds on day 4 meet.
    pub const MAX_EFFORT: u32 = 6;
}

/// The number of independent replicates in an estimate at `effort`.
pub(crate) fn replicates(effort: u32) -> usize {
    8 << (2 * effort)
}

/// A request for a count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is counted.
    pub subject: Subject,
    /// The day of which it is counted.
    pub day: u32,
    /// The games that count. Where a smaller universe is listed, every method is exact.
    pub universe: Universe,
    /// Whether whoever cannot move wins. A self-negative is then a value that is its own conjugate.
    pub is_misere: bool,
    /// For antichains: an expression that every member is less than or equal to.
    pub below: Option<String>,
    /// How the count is made.
    pub method: Method,
}

impl Question {
    /// The exact count over all games, under normal play.
    pub fn new(subject: Subject, day: u32) -> Self {
        Self {
            subject,
            day,
            universe: Universe::All,
            is_misere: false,
            below: None,
            method: Method::Exact,
        }
    }
}
