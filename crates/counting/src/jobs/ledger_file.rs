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

use super::format_1::StoredTask;
use super::shard::Shard;
use super::task::Task;
use crate::error::{CountError, Result};

/// Rises when the layout changes, or the numbering or the meaning of any task's jobs.
const FORMAT: u64 = 1;

/// What a ledger holds.
#[derive(Clone, Debug)]
pub(super) struct Contents {
    /// How to start the run, for a person.
    pub command: String,
    pub task: Task,
    /// The number of jobs in the whole task.
    pub jobs: usize,
    pub shard: Shard,
    pub results: BTreeMap<usize, Vec<BigUint>>,
}

/// The whole file.
#[derive(Serialize, Deserialize)]
struct Stored {
    daybook_ledger: u64,
    /// For a reader; the program goes by `contents`.
    command: String,
    sha256: String,
    contents: StoredContents,
}

/// The checksum is that of these fields, in this order, as compact JSON.
#[derive(Serialize, Deserialize)]
struct StoredContents {
    task: StoredTask,
    jobs: usize,
    shard: String,
    /// The numbers of each job, with spaces between them.
    results: BTreeMap<usize, String>,
}

impl StoredContents {
    fn checksum(&self) -> String {
        format!("{:x}", Sha256::digest(serde_json::to_vec(self).expect("the keys are numbers")))
    }

    /// The contents that are stored, or the reason why no run can have written them.
    fn read(self, command: String) -> std::result::Result<Contents, String> {
        let task = Task::try_from(self.task)?;
        let shard: Shard = self.shard.parse()?;
        let mut results = BTreeMap::new();
        for (job, text) in self.results {
            let is_own_job = job < self.jobs && shard.holds(job);
            let numbers: Option<Vec<BigUint>> =
                text.split(' ').map(|digits| digits.parse().ok()).collect();
            match numbers {
                Some(numbers) if is_own_job && task.admits(numbers.len()) => {
                    results.insert(job, numbers);
                }
                _ => return Err("a result does not fit its task".to_owned()),
            }
        }
        Ok(Contents { command, task, jobs: self.jobs, shard, results })
    }
}

/// The error that says what is wrong with the file `path`.
pub(crate) fn complaint(path: &Path, complaint: impl ToString) -> CountError {
    CountError::File { path: path.to_owned(), complaint: complaint.to_string() }
}

fn damaged(path: &Path, why: impl std::fmt::Display) -> CountError {
    complaint(path, format!("damaged, or not a checkpoint or result of daybook ({why})"))
}

impl Contents {
    pub fn read(path: &Path) -> Result<Self> {
        match Input::open(path).and_then(Input::into_text) {
            Ok(text) => Self::parse(path, &text),
            Err(ReadError::Io(cause)) => Err(complaint(path, cause)),
            Err(ReadError::Text(_)) => Err(damaged(path, "it is not text")),
            Err(other) => Err(damaged(path, other)),
        }
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        // The version is read first, since a later format may differ in everything else.
        #[derive(Deserialize)]
        struct Version {
            daybook_ledger: u64,
        }
        let Version { daybook_ledger } =
            serde_json::from_str(text).map_err(|cause| damaged(path, cause))?;
        if daybook_ledger != FORMAT {
            let versions =
                format!("in format {daybook_ledger}; this daybook reads format {FORMAT}");
            return Err(complaint(path, versions));
        }
        let Stored { command, sha256, contents, .. } =
            serde_json::from_str(text).map_err(|cause| damaged(path, cause))?;
        if sha256 != contents.checksum() {
            return Err(damaged(path, "its checksum does not match"));
        }
        contents.read(command).map_err(|why| damaged(path, why))
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let contents = StoredContents {
            task: (&self.task).into(),
            jobs: self.jobs,
            shard: self.shard.to_string(),
            results: self
                .results
                .iter()
                .map(|(&job, numbers)| (job, numbers.iter().join(" ")))
                .collect(),
        };
        let stored = Stored {
            daybook_ledger: FORMAT,
            command: self.command.clone(),
            sha256: contents.checksum(),
            contents,
        };
        let text = serde_json::to_string_pretty(&stored).expect("the keys are numbers") + "\n";
        tables::save(path, text.as_bytes())
            .map_err(|cause| complaint(path, format!("cannot be written: {cause}")))
    }
}
