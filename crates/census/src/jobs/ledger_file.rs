//! A ledger on disk: one JSON object with a format version and a checksum.
//!
//! A file is replaced whole, by renaming, so a kill leaves the old one or the new one. Any other
//! change to its content shows in the checksum.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::as_text;
use super::error::{CountError, Result};
use super::shard::Shard;
use super::task::Task;

/// Rises when the layout changes, or the numbering or the meaning of any task's jobs.
const FORMAT: u64 = 1;

/// No ledger comes near this size.
const MAX_BYTES: u64 = 1 << 28;

/// What a ledger holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    pub task: Task,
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
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        read.map_err(|cause| complaint(path, cause))?;
        Self::parse(path, &crate::text::decode(bytes).map_err(|_| damaged(path, "it is not text"))?)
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
        let Stored { sha256, contents, .. } =
            serde_json::from_str(text).map_err(|e| damaged(path, e))?;
        if sha256 != contents.checksum() {
            return Err(damaged(path, "its checksum does not match"));
        }
        let is_sound = |(&job, numbers): (&usize, &Numbers)| {
            job < contents.jobs
                && contents.shard.holds(job)
                && numbers.0.len() == contents.task.width()
        };
        if !contents.results.iter().all(is_sound) {
            return Err(damaged(path, "a result does not fit its task"));
        }
        Ok(contents)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let mut command = format!("daybook {}", self.task);
        if self.shard != Shard::WHOLE {
            command += &format!(" --shard {}", self.shard);
        }
        let (sha256, contents) = (self.checksum(), self.clone());
        let stored = Stored { daybook_ledger: FORMAT, command, sha256, contents };
        replace(path, &stored)
            .map_err(|cause| complaint(path, format!("cannot be written: {cause}")))
    }
}

fn replace(path: &Path, stored: &Stored) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Created like any other file, so that it gets the user's permissions and not private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(&serde_json::to_vec_pretty(stored)?)?;
    file.write_all(b"\n")?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
