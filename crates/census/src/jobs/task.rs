//! What a run computes. A checkpoint and a shard's result carry this, to describe themselves.

use serde::{Deserialize, Serialize};

use super::as_text;
use super::question::{Method, Question};
use crate::day::max_options::MaxOptions;
use crate::day::universe::Universe;

/// A computation that falls into numbered, independent jobs.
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
