//! Counting a corner in the jobs of a ledger.

use census::{Corner, CornerCount};
use num_bigint::BigUint;
use work::Progress;

use super::ledger::Ledger;
use super::schedule::{Job, Schedule};
use super::task::Task;
use crate::error::{CountError, Result};

impl Ledger {
    /// Runs the open jobs of `corner`, or fails if the ledger is for another task.
    pub fn run_corner(&mut self, corner: &Corner, progress: Progress<'_>) -> Result<()> {
        let day = corner.day();
        let universe = corner.universe();
        let max_options = corner.max_options();
        self.check(Task::Corner { day, universe, max_options }, corner.jobs())?;
        let schedule = Schedule {
            stage: "canonicalising forms",
            jobs: Job::all_alike(self),
            threads: rayon::current_num_threads(),
            progress,
        };
        schedule.run(self, |job| {
            let CornerCount { forms, values } = corner.count_job(job);
            Ok(vec![forms.into(), values.into()])
        })
    }

    /// The count of a corner whose jobs are all done; `None` for another kind of task.
    pub fn corner_count(&self) -> Result<Option<CornerCount>> {
        let Task::Corner { .. } = self.task() else {
            return Ok(None);
        };
        Ok(Some(CornerCount { forms: total(self.column(0)?)?, values: total(self.column(1)?)? }))
    }
}

fn total(numbers: Vec<BigUint>) -> Result<u64> {
    let total: BigUint = numbers.into_iter().sum();
    u64::try_from(total).map_err(|_| CountError::Overflow)
}
