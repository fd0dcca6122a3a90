//! A ledger on disk: one JSON object with a format version and a checksum.
//!
//! A file is replaced whole, by renaming, so a kill leaves the old one or the new one. Any other
//! change to its content shows in the checksum.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tables::{Input, ReadError};

use super::as_text;
use super::error::{CountError, Result};
use super::shard::Shard;
use super::task::Purpose;

/// Rises when the layout changes, or the numbering or the meaning of any task's jobs.
const FORMAT: u64 = 1;

/// What a ledger holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    /// How to start the run, for a person. It is stored beside the contents.
    #[serde(skip)]
    pub command: String,
    #[serde(rename = "task")]
    pub purpose: Purpose,
    /// The number of jobs in the whole task.
    pub jobs: usize,
    #[serde(with = "as_text")]
    pub shard: Shard,
    pub results: BTreeMap<usize, Numbers>,
}

/// The result of one job. It is stored as one string, with spaces between the numbers.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Numbers(pub Vec<BigUint>);

impl From<Numbers> for String {
    fn from(numbers: Numbers) -> Self {
        numbers.0.iter().join(" ")
    }
}

impl TryFrom<String> for Numbers {
    type Error = num_bigint::ParseBigIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        text.split(' ').map(str::parse).try_collect().map(Self)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    daybook_ledger: u64,
    /// For a reader; the program goes by `contents`.
    command: String,
    sha256: String,
    contents: Contents,
}

pub(crate) fn complaint(path: &Path, complaint: impl ToString) -> CountError {
    CountError::File { path: path.to_owned(), complaint: complaint.to_string() }
}

fn damaged(path: &Path, why: impl std::fmt::Display) -> CountError {
    complaint(path, format!("damaged, or not a checkpoint or result of daybook ({why})"))
}

impl Contents {
    fn checksum(&self) -> String {
        format!("{:x}", Sha256::digest(serde_json::to_vec(self).expect("the keys are numbers")))
    }

    pub fn read(path: &Path) -> Result<Self> {
        match Input::open(path).and_then(Input::into_text) {
            Ok(text) => Self::parse(path, &text),
            Err(ReadError::Io(cause)) => Err(complaint(path, cause)),
            Err(ReadError::Text(_)) => Err(damaged(path, "it is not text")),
            Err(other) => Err(damaged(path, other)),
        }
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            daybook_ledger: u64,
        }
        let Version { daybook_ledger } =
            serde_json::from_str(text).map_err(|e| damaged(path, e))?;
        if daybook_ledger != FORMAT {
            let versions =
                format!("in format {daybook_ledger}; this daybook reads format {FORMAT}");
            return Err(complaint(path, versions));
        }
        let Stored { command, sha256, contents, .. } =
            serde_json::from_str(text).map_err(|e| damaged(path, e))?;
        if sha256 != contents.checksum() {
            return Err(damaged(path, "its checksum does not match"));
        }
        let is_sound = |(&job, numbers): (&usize, &Numbers)| {
            job < contents.jobs
                && contents.shard.holds(job)
                && contents.purpose.admits(numbers.0.len())
        };
        if !contents.results.iter().all(is_sound) {
            return Err(damaged(path, "a result does not fit its task"));
        }
        Ok(Self { command, ..contents })
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let (command, sha256, contents) = (self.command.clone(), self.checksum(), self.clone());
        let stored = Stored { daybook_ledger: FORMAT, command, sha256, contents };
        let text = serde_json::to_string_pretty(&stored).expect("the keys are numbers")
            + "
";
        tables::save(path, text.as_bytes())
            .map_err(|cause| complaint(path, format!("cannot be written: {cause}")))
    }
}
