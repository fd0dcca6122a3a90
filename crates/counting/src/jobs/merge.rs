//! Putting the shards of a run together.

use std::path::PathBuf;

use itertools::Itertools;

use super::ledger::Ledger;
use super::ledger_file::{Contents, complaint};
use super::shard::Shard;
use crate::error::{CountError, Result};

/// The most missing shards that a message names.
const MOST_NAMED: usize = 8;

/// The most open jobs that are looked at to name those shards. A file may claim a vast number of jobs.
const MOST_SEARCHED: usize = 1 << 16;

impl Ledger {
    /// The whole run that the files make up. Every job must be in exactly one of them.
    pub fn merge(paths: &[PathBuf]) -> Result<Self> {
        let parts: Vec<Contents> = paths.iter().map(|path| Contents::read(path)).try_collect()?;
        let first = parts.first().ok_or(CountError::Incomplete("there are no results".into()))?;
        let mut whole = Self::new(first.task.clone(), first.jobs, Shard::WHOLE)
            .with_command(first.command.clone());
        for (place, (path, part)) in paths.iter().zip(&parts).enumerate() {
            whole.check_task(path, part)?;
            let done = part.results.len();
            let due = part.shard.jobs(part.jobs).len();
            if done < due {
                let state = format!("unfinished, with {done} of {due} jobs; run its command again");
                return Err(complaint(path, state));
            }
            if let Some(other) = whole.duplicated_by(part, &parts[..place]) {
                let other = paths[other].display();
                return Err(complaint(path, format!("shard {} duplicates {other}", part.shard)));
            }
            whole.contents.results.extend(part.results.clone());
        }
        whole.check_no_shard_is_missing(first.shard)?;
        Ok(whole)
    }

    /// The place of a part among those `merged` into this ledger that overlaps `part`.
    fn duplicated_by(&self, part: &Contents, merged: &[Contents]) -> Option<usize> {
        let repeated = part.results.keys().find(|&&job| self.result(job).is_some());
        // A shard may have no job at all, and is a duplicate all the same if it is given twice.
        merged.iter().position(|other| {
            other.shard == part.shard || repeated.is_some_and(|&job| other.shard.holds(job))
        })
    }

    /// Fails if a job is open, and names the missing shards of the division that `example` is from.
    fn check_no_shard_is_missing(&self, example: Shard) -> Result<()> {
        let missing = self
            .open_jobs()
            .take(MOST_SEARCHED)
            .map(|job| example.sibling(job).to_string())
            .unique()
            .take(MOST_NAMED + 1)
            .collect_vec();
        let message = match missing.len() {
            0 => return Ok(()),
            1 => format!("shard {} is missing", missing[0]),
            2..=MOST_NAMED => format!("shards {} are missing", missing.join(", ")),
            _ => format!("shards {} and more are missing", missing[..MOST_NAMED].join(", ")),
        };
        Err(CountError::Incomplete(message))
    }
}
