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

    /// The numbers of this shard's jobs, in a run that has `jobs` in all.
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
        if let Some((index, count)) = text.split_once('/')
            && let Ok(index) = index.trim().parse()
            && let Ok(count) = count.trim().parse()
            && (1..=count).contains(&index)
        {
            return Ok(Self { index, count });
        }
        Err("give I/N with I from 1 to N, such as 1/4".to_owned())
    }
}
