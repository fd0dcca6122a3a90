//! What a run computes. A checkpoint and a shard's result carry this, to describe themselves.

use std::fmt;

use census::{MaxOptions, Universe};

use crate::question::{Method, Question};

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
    /// Whether a job can give so many `numbers`.
    pub(super) fn admits(&self, numbers: usize) -> bool {
        match self {
            Self::Survey { .. } => true,
            Self::Count(
                Question { method: Method::Exact, .. }
                | Question { method: Method::Estimate { .. }, is_misere: false, .. },
            ) => numbers == 1,
            Self::Corner { .. } | Self::Count(_) => numbers == 2,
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
                below.iter().try_for_each(|below| write!(f, " below {below}"))?;
                f.write_str(if *is_misere { " under misère play" } else { "" })?;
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
