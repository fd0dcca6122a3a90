//! What a run computes. A checkpoint and a shard's result carry this, to describe themselves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::as_text;
use super::question::{Method, Question};
use crate::day::max_options::MaxOptions;
use crate::day::universe::Universe;

/// A computation that falls into numbered, independent jobs. It displays as its command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// The jobs of a [`Counter`](crate::counting::Counter).
    Count(Question),
    /// The jobs of a [`Corner`](crate::Corner).
    Corner {
        /// The day.
        day: u32,
        /// The universe.
        #[serde(with = "as_text")]
        universe: Universe,
        /// The bound on the forms.
        #[serde(with = "as_text")]
        max_options: MaxOptions,
    },
}

impl Task {
    /// How many numbers each job gives.
    pub(super) fn width(&self) -> usize {
        match self {
            Self::Corner { .. } => 2,
            Self::Count(Question { method: Method::Verified | Method::Bounds { .. }, .. }) => 2,
            Self::Count(_) => 1,
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let universe = match self {
            Self::Corner { day, universe, max_options } => {
                write!(f, "census --day {day} --max-options {max_options}")?;
                universe
            }
            Self::Count(Question { subject, day, universe, below, method }) => {
                write!(f, "count {subject} --day {day}")?;
                below.iter().try_for_each(|below| write!(f, " --below '{below}'"))?;
                match method {
                    Method::Exact => write!(f, " --recompute")?,
                    Method::Verified => write!(f, " --verify")?,
                    Method::Bounds { effort } => write!(f, " --bounds --effort {effort}")?,
                    Method::Estimate { effort, seed } => {
                        write!(f, " --estimate --effort {effort} --seed {seed}")?;
                    }
                }
                universe
            }
        };
        if *universe == Universe::All { Ok(()) } else { write!(f, " --universe {universe}") }
    }
}
