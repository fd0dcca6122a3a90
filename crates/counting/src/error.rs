//! Why a count or a sample cannot be made.

use std::io;
use std::path::PathBuf;

use num_bigint::BigUint;

use crate::question::{Method, Subject};

/// A question that is out of reach or ill put, or a file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The day is too late.
    #[error("the {subject} of day {day} are out of reach; the last day for them is {last}")]
    OutOfReach {
        /// What was asked for.
        subject: Subject,
        /// The day that was asked for.
        day: u32,
        /// The last day that works.
        last: u32,
    },
    /// A limit was given for something other than antichains.
    #[error("only antichains can be counted below a value, not {0}")]
    BelowWithout(Subject),
    /// A limit was given under misère play.
    #[error("antichains are counted below a value only under normal play")]
    BelowInMisere,
    /// Comparable pairs were asked for in a smaller universe, or under misère play.
    #[error(
        "comparable pairs are counted only among all games under normal play; \
         the census of any other listed day has them in its summary"
    )]
    PairsOfAllGames,
    /// A verified count of comparable pairs was asked for.
    #[error("comparable pairs cannot be verified: their count has no second decomposition")]
    PairsNotVerified,
    /// An exact count was asked for where there is none.
    #[error(
        "the exact number of {subject} of day {day} is out of reach here, but there are bounds"
    )]
    OnlyBounds {
        /// What was asked for.
        subject: Subject,
        /// The day that was asked for.
        day: u32,
    },
    /// The effort is above [`Method::MAX_EFFORT`].
    #[error("the effort is at most {max}, not {0}", max = Method::MAX_EFFORT)]
    Effort(u32),
    /// A count that comes from listing the day has no second decomposition.
    #[error("there is nothing to verify: this count comes from listing the day")]
    NothingToVerify,
    /// A verification failed.
    #[error(
        "job {job} has the count {count}, but a second decomposition gives {residue} modulo {prime}",
        prime = down_sets::PRIME
    )]
    Disagreement {
        /// The number of the job.
        job: usize,
        /// Its exact count.
        count: BigUint,
        /// What the recount found.
        residue: BigUint,
    },
    /// A verification that compares every digit failed.
    #[error("job {job} has the count {count}, but a second route gives {recount}")]
    Mismatch {
        /// The number of the job.
        job: usize,
        /// Its count.
        count: BigUint,
        /// What the recount found.
        recount: BigUint,
    },
    /// The results of the jobs of a census cannot all be right.
    #[error("the results are inconsistent: {0}")]
    Inconsistent(&'static str),
    /// A sample is too small for confidence intervals.
    #[error("statistics need at least {least} draws, not {draws}")]
    TooFewDraws {
        /// The size of the sample.
        draws: usize,
        /// The least size that works.
        least: usize,
    },
    /// A sample is too large to hold.
    #[error("a sample has at most {0} draws")]
    TooManyDraws(usize),
    /// The plain count gave up.
    #[error("the antichains of these {values} values need more than {limit} states")]
    TooManyStates {
        /// The size of the order.
        values: usize,
        /// The most states that are held.
        limit: usize,
    },
    /// A single region has 2^128 down-sets or more. None of day 3 has.
    #[error("a count outgrew 128 bits")]
    Overflow,
    /// The system has no room for an array.
    #[error("no memory for an array of {bytes} bytes: {cause}")]
    Memory {
        /// The size of the array.
        bytes: usize,
        /// What the system said.
        cause: io::Error,
    },
    /// The system starts no more threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// A checkpoint or a result cannot be read, written or used.
    #[error("{}: {complaint}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        complaint: String,
    },
    /// The results at hand do not make up a whole run.
    #[error("the run is incomplete: {0}")]
    Incomplete(String),
    /// The caller stopped the work.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
    /// The limit is not a value.
    #[error(transparent)]
    Parse(#[from] expressions::ParseError),
    /// Arithmetic on values failed.
    #[error(transparent)]
    Value(#[from] value_core::Error),
    /// A day cannot be listed.
    #[error(transparent)]
    Census(#[from] census::Error),
}

impl From<misere::Error> for CountError {
    fn from(error: misere::Error) -> Self {
        Self::Census(error.into())
    }
}

impl From<down_sets::Error> for CountError {
    fn from(error: down_sets::Error) -> Self {
        match error {
            down_sets::Error::TooManyStates { elements, limit } => {
                Self::TooManyStates { values: elements, limit }
            }
            down_sets::Error::Overflow => Self::Overflow,
            down_sets::Error::Cancelled(cancelled) => Self::Cancelled(cancelled),
            down_sets::Error::Memory { bytes, cause } => Self::Memory { bytes, cause },
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, CountError>;
