//! A share of the jobs of a run.

use std::fmt;
use std::str::FromStr;

/// Every `count`-th job, starting from the `index`-th. Written `I/N`, with I from 1 to N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// All jobs: `1/1`.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    pub(crate) fn jobs(self, jobs: usize) -> impl ExactSizeIterator<Item = usize> {
        (self.index - 1..jobs).step_by(self.count)
    }

    pub(crate) fn holds(self, job: usize) -> bool {
        job % self.count == self.index - 1
    }

    /// The shard of the same division that holds `job`.
    pub(crate) fn sibling(self, job: usize) -> Self {
        Self { index: job % self.count + 1, ..self }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (index, count) = text.split_once('/')?;
            let (index, count) = (index.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count).contains(&index).then_some(Self { index, count })
        };
        read().ok_or_else(|| "give I/N with I from 1 to N, such as 1/4".to_owned())
    }
}
