//! Long work that falls into numbered jobs, so that it can be resumed, or shared out and merged.
//!
//! A [`Task`] names the work, and a [`Run`] lays out its jobs. A [`Ledger`] keeps their results, in memory
//! or in a file, for all the jobs or for one [`Shard`] of them.
//!
//! ```
//! use daybook::jobs::{Run, Shard, Task};
//! use daybook::{MaxOptions, Spelling, UNWATCHED, Universe};
//!
//! let max_options = MaxOptions { left: 1, right: 1 };
//! let run = Run::new(&Task::Corner { day: 3, universe: Universe::All, max_options }, UNWATCHED)?;
//! let mut ledger = run.ledger(Shard::WHOLE);
//! run.run(&mut ledger, UNWATCHED)?;
//! let census = run.census(&ledger, Spelling::Ascii, UNWATCHED)?;
//! assert_eq!(census.today().values, 174_u32.into());
//! # Ok::<(), daybook::Error>(())
//! ```

pub use census::CornerCount;
use census::{Corner, NormalCensus, Source, Universe};
use counting::{Counter, Figure, LAST_DAY, Survey};
pub use counting::{Forecast, Ledger, Shard, Task};
use value_core::Spelling;
use work::Progress;

use crate::census::Census;
use crate::error::{Error, Result};
use crate::range::Range;

/// A corner with at most this many options in a form is counted before a checkpoint would help.
const QUICK_OPTIONS: u32 = 4;

/// The jobs of a [`Task`]. A [`Ledger`] keeps their results.
#[derive(Debug)]
pub struct Run {
    jobs: Jobs,
}

#[derive(Debug)]
enum Jobs {
    Count(Box<Counter>),
    Corner(Box<Corner>),
    Survey(Box<Survey>),
}

impl Range {
    /// The task of its census, if that falls into jobs. A corner does, and so does all of day 4 unless
    /// its `source` may be the record.
    pub fn census_task(&self, source: Source) -> Result<Option<Task>> {
        let day = self.day_number()?;
        Ok(match self.max_options {
            Some(max_options) => Some(Task::Corner { day, universe: self.universe, max_options }),
            None if self.is_day_four() && source == Source::Computed => Some(Task::Survey { day }),
            None => None,
        })
    }
}

/// Whether the jobs of a census may take more than a few seconds, and so deserve a checkpoint.
pub fn is_long(task: &Task) -> bool {
    match *task {
        Task::Corner { day, universe, max_options } => {
            let options = max_options.left.saturating_add(max_options.right);
            day > LAST_DAY && universe == Universe::All && options > QUICK_OPTIONS
        }
        _ => true,
    }
}

fn task_of(corner: &Corner) -> Task {
    Task::Corner {
        day: corner.day(),
        universe: corner.universe(),
        max_options: corner.max_options(),
    }
}

impl Run {
    /// Checks the task and lays out its jobs, which takes a few seconds at most.
    pub fn new(task: &Task, progress: Progress<'_>) -> Result<Run> {
        progress("laying out the jobs", 0, 1)?;
        let jobs = match *task {
            Task::Count(ref question) => Jobs::Count(Counter::new(question.clone())?.into()),
            Task::Corner { day, universe, max_options } => {
                Jobs::Corner(Corner::new(day, universe, max_options)?.into())
            }
            Task::Survey { day } => Jobs::Survey(Survey::new(day)?.into()),
        };
        Ok(Run { jobs })
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Run {
        let jobs = match self.jobs {
            Jobs::Count(counter) => Jobs::Count(counter.with_memory(bytes).into()),
            Jobs::Survey(survey) => Jobs::Survey(survey.with_memory(bytes).into()),
            corner => corner,
        };
        Run { jobs }
    }

    /// An empty ledger for `shard` of the jobs.
    pub fn ledger(&self, shard: Shard) -> Ledger {
        match &self.jobs {
            Jobs::Count(counter) => counter.ledger(shard),
            Jobs::Survey(survey) => survey.ledger(shard),
            Jobs::Corner(corner) => Ledger::new(task_of(corner), corner.jobs(), shard),
        }
    }

    /// Whether the jobs may take more than a few seconds, and so deserve a checkpoint.
    pub fn is_long(&self) -> bool {
        match &self.jobs {
            Jobs::Count(counter) => counter.is_long(),
            Jobs::Survey(_) => true,
            Jobs::Corner(corner) => is_long(&task_of(corner)),
        }
    }

    /// What the open jobs of `ledger` will take, where that can be told.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Option<Forecast>> {
        Ok(match &self.jobs {
            Jobs::Count(counter) => counter.forecast(ledger)?,
            Jobs::Survey(survey) => Some(survey.forecast(ledger)?),
            Jobs::Corner(_) => None,
        })
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        match &self.jobs {
            Jobs::Count(counter) => counter.run(ledger, progress)?,
            Jobs::Survey(survey) => survey.run(ledger, progress)?,
            Jobs::Corner(corner) => ledger.run_corner(corner, progress)?,
        }
        Ok(())
    }

    /// The figure of a long count that is on record.
    pub(crate) fn recorded_figure(&self) -> Result<Option<Figure>> {
        match &self.jobs {
            Jobs::Count(counter) if counter.is_long() => Ok(counter.recorded()?),
            _ => Ok(None),
        }
    }

    /// The figure of a count, from a ledger that holds every job.
    pub fn figure(&self, ledger: &Ledger) -> Result<Figure> {
        match &self.jobs {
            Jobs::Count(counter) => Ok(counter.figure(ledger)?),
            _ => Err(Error::Refused("these are not the jobs of a count")),
        }
    }

    /// The census of a corner or of day 4, from a ledger that holds every job.
    pub fn census(
        &self,
        ledger: &Ledger,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Census> {
        match (&self.jobs, ledger.task()) {
            (Jobs::Survey(survey), &Task::Survey { day }) => Ok(Census::of_normal(
                Range::of_day(day),
                spelling,
                survey.census(ledger, spelling)?,
            )),
            (Jobs::Corner(corner), Task::Corner { .. }) => {
                let count =
                    ledger.corner_count()?.ok_or(Error::Refused("the ledger is not a corner's"))?;
                let range = Range {
                    universe: corner.universe(),
                    max_options: Some(corner.max_options()),
                    ..Range::of_day(corner.day())
                };
                let census = NormalCensus::of_corner(corner, count, spelling, progress)?;
                Ok(Census::of_normal(range, spelling, census))
            }
            _ => Err(Error::Refused("these are not the jobs of a census")),
        }
    }
}
