//! Running independent jobs on several threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, PoisonError};

use down_sets::Advance;
use num_bigint::BigUint;
use rayon::prelude::*;
use work::Progress;

use super::ledger::Ledger;
use crate::error::Result;

/// Progress is reported in this many steps.
const STEPS: f64 = 1e9;

/// A job that is still to do.
pub(crate) struct Job {
    pub number: usize,
    /// Its expected work, in any unit. It weighs the job in the reports of progress.
    pub work: f64,
}

impl Job {
    /// The open jobs of `ledger`, each expected to take as long as any other.
    pub fn all_alike(ledger: &Ledger) -> Vec<Job> {
        ledger.open_jobs().map(|number| Job { number, work: 1.0 }).collect()
    }

    /// A job about the antichains of an order of `size` elements. Its work is guessed from that size.
    pub fn of_size(number: usize, size: usize) -> Job {
        Job { number, work: size.pow(4) as f64 }
    }
}

/// How to get through the open jobs of a ledger.
pub(crate) struct Schedule<'a> {
    /// The name under which progress is reported.
    pub stage: &'a str,
    /// The jobs, in the order in which they start.
    pub jobs: Vec<Job>,
    /// The most jobs that run at once.
    pub threads: usize,
    pub progress: Progress<'a>,
}

impl Schedule<'_> {
    /// Keeps in `ledger` the result that `compute` gives for the number of each job.
    pub fn run(
        &self,
        ledger: &mut Ledger,
        compute: impl Fn(usize) -> Result<Vec<BigUint>> + Sync,
    ) -> Result<()> {
        self.run_with(ledger, |(): &mut (), job, _| compute(job))
    }

    /// Does what [`Self::run`] does, for jobs that need more than their number.
    ///
    /// `compute` also gets a tool that its thread keeps from one job to the next, and a callback to
    /// tell of each further share of the job that is done.
    pub fn run_with<Tool: Default>(
        &self,
        ledger: &mut Ledger,
        compute: impl Fn(&mut Tool, usize, Advance<'_>) -> Result<Vec<BigUint>> + Sync,
    ) -> Result<()> {
        let all_work: f64 = self.jobs.iter().map(|job| job.work).sum();
        let queue = JobQueue {
            schedule: self,
            next_job: AtomicUsize::new(0),
            steps_per_work: STEPS / all_work.max(1.0),
            steps_done: AtomicU64::new(0),
            ledger: Mutex::new(ledger),
        };
        let threads = (0..self.threads).into_par_iter().with_max_len(1);
        let outcome = threads.try_for_each(|_| queue.work(&compute).inspect_err(|_| queue.close()));
        // Whatever stopped the run, the jobs that are done are saved.
        let saved = ledger.save();
        outcome.and(saved)
    }
}

/// What the threads of one run share.
struct JobQueue<'a> {
    schedule: &'a Schedule<'a>,
    next_job: AtomicUsize,
    steps_per_work: f64,
    steps_done: AtomicU64,
    ledger: Mutex<&'a mut Ledger>,
}

impl JobQueue<'_> {
    /// Does one job after another on this thread, until none is left.
    fn work<Tool: Default>(
        &self,
        compute: impl Fn(&mut Tool, usize, Advance<'_>) -> Result<Vec<BigUint>>,
    ) -> Result<()> {
        let mut tool = Tool::default();
        while let Some(job) = self.schedule.jobs.get(self.next_job.fetch_add(1, Relaxed)) {
            let steps_of_job = job.work * self.steps_per_work;
            let reported = AtomicU64::new(0);
            let numbers = compute(&mut tool, job.number, &|share| {
                let steps = (share * steps_of_job) as u64;
                reported.fetch_add(steps, Relaxed);
                self.report(steps)
            })?;
            self.ledger.lock().unwrap_or_else(PoisonError::into_inner).keep(job.number, numbers)?;
            // A job need not report all its shares, so the rest is reported for it.
            self.report((steps_of_job as u64).saturating_sub(reported.into_inner()))?;
        }
        Ok(())
    }

    fn report(&self, more_steps: u64) -> std::result::Result<(), work::Cancelled> {
        let done = self.steps_done.fetch_add(more_steps, Relaxed) + more_steps;
        (self.schedule.progress)(self.schedule.stage, done, STEPS as u64)
    }

    /// Lets no further job start.
    fn close(&self) {
        self.next_job.store(self.schedule.jobs.len(), Relaxed);
    }
}
