//! The finished jobs of a run. One kind of file serves as checkpoint and as a shard's result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use census::{Corner, CornerCount};
use down_sets::Advance;
use itertools::Itertools;
use num_bigint::BigUint;
use work::{Progress, parallel};

use super::ledger_file::{Contents, complaint};
use super::shard::Shard;
use super::task::Task;
use crate::error::{CountError, Result};

/// The file is rewritten when a job ends, but no more often than this, and for no more than one
/// part in so many of the time.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);
const SAVING_SHARE: u32 = 100;

/// Progress is reported in this many steps.
const STEPS: f64 = 1e9;

/// The results of the finished jobs of one shard of a [`Task`], in memory or kept in a file.
#[derive(Debug)]
pub struct Ledger {
    contents: Contents,
    path: Option<PathBuf>,
    next_save: Instant,
}

/// Gets a job's number, its worker's own scratch, and a function to tell each further share of the
/// job that is done.
type Job<'a, Scratch> =
    &'a (dyn Fn(usize, &mut Scratch, Advance<'_>) -> Result<Vec<BigUint>> + Sync);

/// How to get through the open jobs of a ledger.
pub(crate) struct Schedule<'a> {
    pub stage: &'a str,
    /// Each job with its expected work, in the order to start them.
    pub jobs: Vec<(usize, f64)>,
    /// The most jobs that run at once.
    pub workers: usize,
    pub progress: Progress<'a>,
}

impl Ledger {
    /// An empty ledger in memory, for a task of `jobs` jobs.
    pub fn new(task: Task, jobs: usize, shard: Shard) -> Self {
        let (command, results) = (task.to_string(), BTreeMap::new());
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

    /// Keeps an empty ledger in the file `path` from now on, resuming from it if it exists. A file
    /// that is damaged or belongs to another run is refused and left as it is.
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

    /// The whole run that the files make up. Every job must be in exactly one of them.
    pub fn merge(paths: &[PathBuf]) -> Result<Self> {
        let parts: Vec<Contents> = paths.iter().map(|path| Contents::read(path)).try_collect()?;
        let first = parts.first().ok_or(CountError::Incomplete("there are no results".into()))?;
        let mut whole = Self::new(first.task.clone(), first.jobs, Shard::WHOLE)
            .with_command(first.command.clone());
        for (at, (path, part)) in paths.iter().zip(&parts).enumerate() {
            whole.check_task(path, part)?;
            let (done, due) = (part.results.len(), part.shard.jobs(part.jobs).len());
            if done < due {
                let state = format!("unfinished, with {done} of {due} jobs; run its command again");
                return Err(complaint(path, state));
            }
            let repeated = part.results.keys().find(|job| whole.contents.results.contains_key(job));
            let overlaps = |other: &Contents| {
                other.shard == part.shard || repeated.is_some_and(|&job| other.shard.holds(job))
            };
            if let Some(other) = parts[..at].iter().position(overlaps) {
                let other = paths[other].display();
                return Err(complaint(path, format!("shard {} duplicates {other}", part.shard)));
            }
            whole.contents.results.extend(part.results.clone());
        }
        // Enough to name the first few shards, without walking a vast range.
        let missing =
            whole.open_jobs().take(1 << 16).map(|job| first.shard.sibling(job).to_string());
        let missing: Vec<String> = missing.unique().take(9).collect();
        match missing.len() {
            0 => Ok(whole),
            1 => Err(CountError::Incomplete(format!("shard {} is missing", missing[0]))),
            2..=8 => {
                Err(CountError::Incomplete(format!("shards {} are missing", missing.join(", "))))
            }
            _ => Err(CountError::Incomplete(format!(
                "shards {} and more are missing",
                missing[..8].join(", ")
            ))),
        }
    }

    /// A ledger that is built into the program.
    pub(crate) fn recorded(name: &str, text: &str) -> Result<Self> {
        Ok(Self::holding(Contents::parse(Path::new(name), text)?))
    }

    fn check_task(&self, path: &Path, other: &Contents) -> Result<()> {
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

    pub(crate) fn own_jobs(&self) -> impl Iterator<Item = usize> {
        self.contents.shard.jobs(self.contents.jobs)
    }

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
            self.next_save = start + SAVE_INTERVAL.max(SAVING_SHARE * start.elapsed());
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
        let (done, jobs) = (self.finished(), self.contents.jobs);
        if done < jobs {
            return Err(CountError::Incomplete(format!("{done} of {jobs} jobs are done")));
        }
        Ok(self.contents.results.values().map(|numbers| numbers[place].clone()).collect())
    }

    /// Runs the open jobs of `corner`, or fails if the task names another.
    pub fn run_corner(&mut self, corner: &Corner, progress: Progress<'_>) -> Result<()> {
        let (day, universe, max_options) = corner.parameters();
        self.check(Task::Corner { day, universe, max_options }, corner.jobs())?;
        let jobs = self.open_jobs().map(|job| (job, 1.0)).collect();
        let schedule =
            Schedule { stage: "canonicalising forms", jobs, workers: usize::MAX, progress };
        self.run(&schedule, &|job, (): &mut (), _| {
            let CornerCount { forms, values } = corner.count_job(job);
            Ok(vec![forms.into(), values.into()])
        })
    }

    /// The count of a corner whose jobs are all done; `None` for another kind of task.
    pub fn corner_count(&self) -> Result<Option<CornerCount>> {
        let Task::Corner { .. } = self.task() else {
            return Ok(None);
        };
        let total = |place| {
            let total: BigUint = self.column(place)?.into_iter().sum();
            u64::try_from(total).map_err(|_| CountError::Overflow)
        };
        Ok(Some(CornerCount { forms: total(0)?, values: total(1)? }))
    }

    /// Runs `job` for each job of `schedule`.
    pub(crate) fn run<Scratch: Default>(
        &mut self,
        schedule: &Schedule<'_>,
        job: Job<'_, Scratch>,
    ) -> Result<()> {
        let Schedule { stage, jobs, workers, progress } = schedule;
        let steps_per_work = STEPS / jobs.iter().map(|job| job.1).sum::<f64>().max(1.0);
        let (next, steps) = (AtomicUsize::new(0), AtomicU64::new(0));
        let shared = Mutex::new(&mut *self);
        let work = || -> Result<()> {
            let mut scratch = Scratch::default();
            while let Some(&(number, work)) = jobs.get(next.fetch_add(1, Relaxed)) {
                let reported = AtomicU64::new(0);
                let report = |more: u64| {
                    reported.fetch_add(more, Relaxed);
                    progress(stage, steps.fetch_add(more, Relaxed) + more, STEPS as u64)
                };
                let steps_of = |share: f64| (share * work * steps_per_work) as u64;
                let numbers = job(number, &mut scratch, &|share| report(steps_of(share)))?;
                shared.lock().unwrap_or_else(PoisonError::into_inner).keep(number, numbers)?;
                report(steps_of(1.0).saturating_sub(reported.load(Relaxed)))?;
            }
            Ok(())
        };
        let stop_others = |_: &CountError| next.store(jobs.len(), Relaxed);
        let workers = rayon::current_num_threads().min(*workers);
        let outcome = parallel::try_runs(workers, 1, &|_| work().inspect_err(stop_others));
        outcome.and(self.save())
    }

    pub(crate) fn save(&self) -> Result<()> {
        self.path.as_deref().map_or(Ok(()), |path| self.contents.write(path))
    }
}
