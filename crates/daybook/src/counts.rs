//! How many values, self-negatives or antichains a day has.

use census::Count;
use counting::{Figure, Ledger, Question, Subject, Task};
use num_bigint::BigUint;
use work::{Progress, UNWATCHED};

use crate::error::{Error, Result, refuse};
use crate::run::{Begun, Run};

/// A request for a count.
#[derive(Clone, Debug)]
pub struct Counting {
    /// What is counted, and whether exactly, by bounds or by estimate.
    pub question: Question,
    /// Only the values G that meet this condition.
    pub condition: Option<String>,
    /// Whether a long count is computed even though it is on record.
    pub recompute: bool,
}

/// The exact number of `subject` of `day`. One that takes minutes comes from the record.
pub fn count(subject: Subject, day: u32) -> Result<BigUint> {
    let counting =
        Counting { question: Question::new(subject, day), condition: None, recompute: false };
    match counting.figure(UNWATCHED)?.count {
        Count::Exact(count) => Ok(count),
        _ => Err(Error::Refused("there is no exact count")),
    }
}

impl Counting {
    /// The figure, if it needs no jobs.
    pub fn begin(&self, progress: Progress<'_>) -> Result<Begun<Figure>> {
        if let Some(condition) = &self.condition {
            refuse(self.recompute, "a count under a condition has no jobs to recompute")?;
            return Ok(Begun::Answered(query::count(&self.question, condition, progress)?));
        }
        let run = Run::new(&Task::Count(self.question.clone()), progress)?;
        let counter = run.counter().filter(|counter| counter.is_long() && !self.recompute);
        let recorded = counter.map(|counter| counter.recorded()).transpose()?.flatten();
        Ok(recorded.map_or(Begun::Open(run), Begun::Answered))
    }

    /// The figure, with any jobs run in memory.
    pub fn figure(&self, progress: Progress<'_>) -> Result<Figure> {
        match self.begin(progress)? {
            Begun::Answered(figure) => Ok(figure),
            Begun::Open(run) => run.figure(&run.run_all(progress)?),
        }
    }
}

impl Run {
    /// The figure of a count, from a ledger that holds every job.
    pub fn figure(&self, ledger: &Ledger) -> Result<Figure> {
        Ok(self
            .counter()
            .ok_or(Error::Refused("these are not the jobs of a count"))?
            .figure(ledger)?)
    }
}
