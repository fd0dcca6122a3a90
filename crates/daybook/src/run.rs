//! Work that falls into numbered jobs, so that it can be resumed, or shared out and merged.

use census::{Corner, CornerCount, Universe};
use counting::{Counter, Figure, Forecast, LAST_DAY, Ledger, Shard, Survey, Task};
use value_core::Spelling;
use work::Progress;

use crate::error::{Error, Result};

/// A corner with at most this many options in a form is counted before a checkpoint would help.
const QUICK_OPTIONS: u32 = 4;

/// The jobs of a [`Task`]. A [`Ledger`] keeps their results.
pub struct Run(Jobs);

enum Jobs {
    Count(Box<Counter>),
    Corner(Box<Corner>),
    Survey(Box<Survey>),
}

/// A request that has been looked into.
pub enum Begun<T> {
    /// It was quick, or on record.
    Answered(T),
    /// Its jobs are still to be run.
    Open(Run),
}

/// What all the jobs of a run come to.
pub enum Finished {
    /// That of a [`Task::Count`].
    Count(Figure),
    /// The forms and values of a [`Task::Corner`].
    Corner(CornerCount),
    /// That of a [`Task::Survey`].
    Survey(Box<census::NormalCensus>),
}

impl Run {
    /// Checks the task and lays out its jobs, which takes a few seconds at most.
    pub fn new(task: &Task, progress: Progress<'_>) -> Result<Run> {
        progress("laying out the jobs", 0, 1)?;
        Ok(Run(match *task {
            Task::Count(ref question) => Jobs::Count(Counter::new(question.clone())?.into()),
            Task::Corner { day, universe, max_options } => {
                Jobs::Corner(Corner::new(day, universe, max_options)?.into())
            }
            Task::Survey { day } => Jobs::Survey(Survey::new(day)?.into()),
        }))
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Run {
        Run(match self.0 {
            Jobs::Count(counter) => Jobs::Count(counter.with_memory(bytes).into()),
            Jobs::Survey(survey) => Jobs::Survey(survey.with_memory(bytes).into()),
            corner => corner,
        })
    }

    /// An empty ledger for `shard` of the jobs.
    pub fn ledger(&self, shard: Shard) -> Ledger {
        match &self.0 {
            Jobs::Count(counter) => counter.ledger(shard),
            Jobs::Survey(survey) => survey.ledger(shard),
            Jobs::Corner(corner) => {
                let (day, universe, max_options) = corner.parameters();
                Ledger::new(Task::Corner { day, universe, max_options }, corner.jobs(), shard)
            }
        }
    }

    /// Whether the jobs may take more than a few seconds, and so deserve a checkpoint.
    pub fn is_long(&self) -> bool {
        match &self.0 {
            Jobs::Count(counter) => counter.is_long(),
            Jobs::Survey(_) => true,
            Jobs::Corner(corner) => {
                let (day, universe, most) = corner.parameters();
                day > LAST_DAY
                    && universe == Universe::All
                    && most.left.saturating_add(most.right) > QUICK_OPTIONS
            }
        }
    }

    /// What the open jobs of `ledger` will take, where that can be told.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Option<Forecast>> {
        Ok(match &self.0 {
            Jobs::Count(counter) => counter.forecast(ledger)?,
            Jobs::Survey(survey) => Some(survey.forecast(ledger)?),
            Jobs::Corner(_) => None,
        })
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        Ok(match &self.0 {
            Jobs::Count(counter) => counter.run(ledger, progress),
            Jobs::Survey(survey) => survey.run(ledger, progress),
            Jobs::Corner(corner) => ledger.run_corner(corner, progress),
        }?)
    }

    /// Runs every job, without a checkpoint.
    pub fn run_all(&self, progress: Progress<'_>) -> Result<Ledger> {
        let mut ledger = self.ledger(Shard::WHOLE);
        self.run(&mut ledger, progress).map(|()| ledger)
    }

    /// The result of a ledger that holds every job, with any names in `spelling`.
    pub fn finish(&self, ledger: &Ledger, spelling: Spelling) -> Result<Finished> {
        Ok(match &self.0 {
            Jobs::Count(counter) => Finished::Count(counter.figure(ledger)?),
            Jobs::Survey(survey) => Finished::Survey(survey.census(ledger, spelling)?.into()),
            Jobs::Corner(_) => Finished::Corner(
                ledger.corner_count()?.ok_or(Error::Refused("the ledger is not a corner's"))?,
            ),
        })
    }

    pub(crate) fn counter(&self) -> Option<&Counter> {
        if let Jobs::Count(counter) = &self.0 { Some(counter) } else { None }
    }

    pub(crate) fn corner(&self) -> Option<&Corner> {
        if let Jobs::Corner(corner) = &self.0 { Some(corner) } else { None }
    }
}
