//! What a run computes. A checkpoint and a shard's result carry this, to describe themselves.

use std::fmt;

use census::{MaxOptions, Universe};

use crate::question::{Method, Question, Subject};

/// How many unordered pairs the four outcomes make. A job on comparable pairs has an entry for each.
pub(crate) const OUTCOME_PAIRS: usize = 10;

/// A computation that falls into numbered, independent jobs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The jobs of a [`Counter`](crate::Counter).
    Count(Question),
    /// The jobs of a [`Corner`](census::Corner).
    Corner {
        /// The day.
        day: u32,
        /// The universe.
        universe: Universe,
        /// The bound on the forms.
        max_options: MaxOptions,
    },
    /// The jobs of a [`Survey`](crate::Survey).
    Survey {
        /// The day.
        day: u32,
    },
}

impl Task {
    /// Whether the result of a job can have this many `numbers`.
    pub(super) fn admits(&self, numbers: usize) -> bool {
        match self {
            // The jobs of a survey differ, so the survey checks them itself.
            Self::Survey { .. } => true,
            Self::Corner { .. } => numbers == 2,
            // Day 0 has no shadows, and is listed.
            Self::Count(Question {
                subject: Subject::ComparablePairs, day: 1.., method, ..
            }) => match method {
                Method::Estimate { .. } => numbers == OUTCOME_PAIRS,
                _ => numbers == 2 * OUTCOME_PAIRS,
            },
            Self::Count(question) => match question.method {
                Method::Exact => numbers == 1,
                Method::Verified | Method::Bounds { .. } => numbers == 2,
                Method::Estimate { .. } if question.is_misere => numbers == 2,
                Method::Estimate { .. } => numbers == 1,
            },
        }
    }
}

/// In words that tell any two tasks apart.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Survey { day } => write!(f, "the census of day {day}"),
            Self::Corner { day, universe, max_options } => {
                write!(f, "the corner {max_options} of day {day} among {universe} games")
            }
            Self::Count(Question { subject, day, universe, is_misere, below, method }) => {
                write!(f, "the {subject} of day {day} among {universe} games")?;
                if let Some(below) = below {
                    write!(f, " below {below}")?;
                }
                if *is_misere {
                    write!(f, " under misère play")?;
                }
                match method {
                    Method::Exact => Ok(()),
                    Method::Verified => write!(f, ", verified"),
                    Method::Bounds { effort } => write!(f, ", bounded at effort {effort}"),
                    Method::Estimate { effort, seed } => {
                        write!(f, ", estimated at effort {effort} with seed {seed}")
                    }
                }
            }
        }
    }
}
