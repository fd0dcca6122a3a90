//! The finished jobs of a run. One kind of file serves as checkpoint and as a shard's result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::ledger_file::{Contents, complaint};
use super::shard::Shard;
use super::task::Task;
use crate::error::{CountError, Result};

/// The file is rewritten when a job ends, but no more often than this.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// On a slow disk, the wait until the next save is this many times as long as the last save took.
const WAIT_FOR_A_SAVE: u32 = 100;

/// The results of the finished jobs of one shard of a [`Task`], in memory or kept in a file.
#[derive(Debug)]
pub struct Ledger {
    pub(super) contents: Contents,
    path: Option<PathBuf>,
    next_save: Instant,
}

impl Ledger {
    /// An empty ledger in memory, for a task of `jobs` jobs.
    pub fn new(task: Task, jobs: usize, shard: Shard) -> Self {
        let command = task.to_string();
        let results = BTreeMap::new();
        Self::holding(Contents { command, task, jobs, shard, results })
    }

    fn holding(contents: Contents) -> Self {
        Self { contents, path: None, next_save: Instant::now() + SAVE_INTERVAL }
    }

    /// Says how the run is started, for its file and for messages.
    #[must_use]
    pub fn with_command(mut self, command: String) -> Self {
        self.contents.command = command;
        self
    }

    /// Keeps this ledger, which is still empty, in the file `path` from now on.
    ///
    /// If the file exists, the run resumes from it.
    /// A file that is damaged or belongs to another run is refused and left as it is.
    pub fn kept_in(mut self, path: &Path) -> Result<Self> {
        if path.try_exists().map_err(|cause| complaint(path, cause))? {
            let found = Contents::read(path)?;
            self.check_task(path, &found)?;
            if found.shard != self.contents.shard {
                let shards = format!("holds shard {}, not {}", found.shard, self.contents.shard);
                return Err(complaint(path, shards));
            }
            self.contents = found;
        } else {
            self.contents.write(path)?;
        }
        Ok(Self { path: Some(path.to_owned()), ..self })
    }

    /// A ledger that is built into the program.
    pub(crate) fn recorded(name: &str, text: &str) -> Result<Self> {
        Ok(Self::holding(Contents::parse(Path::new(name), text)?))
    }

    /// Fails unless `other`, which is from the file `path`, has the task and the jobs of this ledger.
    pub(super) fn check_task(&self, path: &Path, other: &Contents) -> Result<()> {
        let Contents { command, task, jobs, .. } = &self.contents;
        if other.task != *task {
            return Err(complaint(
                path,
                format!("belongs to `{}`, not to `{command}`", other.command),
            ));
        }
        if other.jobs != *jobs {
            return Err(complaint(path, format!("has {} jobs in all, not {jobs}", other.jobs)));
        }
        Ok(())
    }

    /// What the jobs are for.
    pub fn task(&self) -> &Task {
        &self.contents.task
    }

    /// The number of finished jobs.
    pub fn finished(&self) -> usize {
        self.contents.results.len()
    }

    /// The jobs of this ledger's shard.
    pub(crate) fn own_jobs(&self) -> impl Iterator<Item = usize> {
        self.contents.shard.jobs(self.contents.jobs)
    }

    /// The jobs of this ledger's shard that have no result yet.
    pub(crate) fn open_jobs(&self) -> impl Iterator<Item = usize> {
        self.own_jobs().filter(|&job| self.result(job).is_none())
    }

    pub(crate) fn result(&self, job: usize) -> Option<&[BigUint]> {
        self.contents.results.get(&job).map(Vec::as_slice)
    }

    /// Adds the result of a job, and saves the file if that is due.
    pub(crate) fn keep(&mut self, job: usize, numbers: Vec<BigUint>) -> Result<()> {
        self.contents.results.insert(job, numbers);
        let start = Instant::now();
        if start > self.next_save {
            self.save()?;
            self.next_save = start + SAVE_INTERVAL.max(WAIT_FOR_A_SAVE * start.elapsed());
        }
        Ok(())
    }

    /// Fails unless this is a ledger for `task`, which has `jobs` jobs.
    pub(crate) fn check(&self, task: Task, jobs: usize) -> Result<()> {
        let path = self.path.as_deref().unwrap_or(Path::new("the ledger"));
        Self::new(task, jobs, Shard::WHOLE).check_task(path, &self.contents)
    }

    /// The number at `place` in the result of every job of the whole task.
    pub(crate) fn column(&self, place: usize) -> Result<Vec<BigUint>> {
        let done = self.finished();
        let jobs = self.contents.jobs;
        if done < jobs {
            return Err(CountError::Incomplete(format!("{done} of {jobs} jobs are done")));
        }
        Ok(self.contents.results.values().map(|numbers| numbers[place].clone()).collect())
    }

    /// Writes the file, if the ledger is kept in one.
    pub(crate) fn save(&self) -> Result<()> {
        self.path.as_deref().map_or(Ok(()), |path| self.contents.write(path))
    }
}
