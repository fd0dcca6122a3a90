//! How many values, self-negatives or antichains a day has.

use census::Count;
use counting::{Figure, Question, Shard, Subject, Task};
use num_bigint::BigUint;
use work::{Progress, UNWATCHED};

use crate::error::{Error, Result};
use crate::jobs::Run;

/// A request for a count.
///
/// ```
/// use daybook::{Count, Counting, Question, Subject, UNWATCHED};
///
/// let counting = Counting {
///     question: Question::new(Subject::Values, 4),
///     condition: Some("is_number".into()),
///     recompute: false,
/// };
/// assert_eq!(counting.figure(UNWATCHED)?.count, Count::Exact(31_u32.into()));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counting {
    /// What is counted, and whether exactly, by bounds or by estimate.
    pub question: Question,
    /// Only the values G that meet this condition.
    pub condition: Option<String>,
    /// Whether a long count is computed even though it is on record.
    pub recompute: bool,
}

/// A count that has been looked into.
#[derive(Debug)]
pub enum Begun {
    /// It needed no jobs, or was on record.
    Answered(Figure),
    /// Its jobs are still to be run.
    Open(Run),
}

/// The exact number of `subject` of `day`. One that takes minutes comes from the record.
///
/// ```
/// let values = daybook::count(daybook::Subject::Values, 4)?;
/// assert_eq!(values.to_string().len(), 41);
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn count(subject: Subject, day: u32) -> Result<BigUint> {
    let counting =
        Counting { question: Question::new(subject, day), condition: None, recompute: false };
    match counting.figure(UNWATCHED)?.count {
        Count::Exact(count) => Ok(count),
        _ => Err(Error::Refused("there is no exact count")),
    }
}

impl Counting {
    /// The figure if it needs no jobs, and else the jobs, for a caller that keeps a checkpoint.
    pub fn begin(&self, progress: Progress<'_>) -> Result<Begun> {
        if let Some(condition) = &self.condition {
            if self.recompute {
                return Err(Error::Refused("a count under a condition has no jobs to recompute"));
            }
            return Ok(Begun::Answered(query::count(&self.question, condition, progress)?));
        }
        let run = Run::new(&Task::Count(self.question.clone()), progress)?;
        if !self.recompute
            && let Some(figure) = run.recorded_figure()?
        {
            return Ok(Begun::Answered(figure));
        }
        Ok(Begun::Open(run))
    }

    /// The figure, with any jobs run in memory.
    pub fn figure(&self, progress: Progress<'_>) -> Result<Figure> {
        match self.begin(progress)? {
            Begun::Answered(figure) => Ok(figure),
            Begun::Open(run) => {
                let mut ledger = run.ledger(Shard::WHOLE);
                run.run(&mut ledger, progress)?;
                run.figure(&ledger)
            }
        }
    }
}
