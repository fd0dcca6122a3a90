//! Counts that do not go by the cells of a lattice.

use census::Count;
use num_bigint::BigUint;
use work::Progress;

use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;
use crate::jobs::schedule::{Job, Schedule};
use crate::question::{Method, Question};

/// Where a day is listed, every method is the exact one, and has nothing to verify.
pub(crate) fn make_exact(question: &mut Question) -> Result<()> {
    if question.method == Method::Verified {
        return Err(CountError::NothingToVerify);
    }
    question.method = Method::Exact;
    Ok(())
}

/// The jobs of a count, and what to make of their results.
pub(crate) trait Plan: Send + Sync {
    /// The number of jobs.
    fn jobs(&self) -> usize;

    /// Whether the jobs deserve a checkpoint.
    fn is_long(&self) -> bool {
        false
    }

    /// The count from `data/counts`, if that holds it.
    fn recorded(&self) -> Result<Option<Count>> {
        Ok(None)
    }

    /// The count in a few terms, if it has too many digits to read.
    fn formula(&self) -> Option<&str> {
        None
    }

    /// Runs the open jobs of `ledger`.
    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()>;

    /// The answer from a ledger that holds every job.
    fn count(&self, ledger: &Ledger) -> Result<Count>;
}

/// One job, which gives the exact count or else two bounds.
pub(crate) struct OneJob {
    stage: &'static str,
    formula: Option<String>,
    job: Box<dyn Fn() -> Result<Vec<BigUint>> + Send + Sync>,
}

impl OneJob {
    /// The plan that runs `job`, and reports it under the name `stage`.
    pub fn boxed(
        stage: &'static str,
        job: impl Fn() -> Result<Vec<BigUint>> + Send + Sync + 'static,
    ) -> Box<dyn Plan> {
        Box::new(OneJob { stage, formula: None, job: Box::new(job) })
    }

    /// The plan for a `count` that is known already, and is shown as `formula`.
    pub fn of_formula(formula: String, count: BigUint) -> Box<dyn Plan> {
        let job = Box::new(move || Ok(vec![count.clone()]));
        Box::new(OneJob { stage: "adding up", formula: Some(formula), job })
    }
}

impl Plan for OneJob {
    fn jobs(&self) -> usize {
        1
    }

    fn formula(&self) -> Option<&str> {
        self.formula.as_deref()
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        progress(self.stage, 0, 1)?;
        let jobs = Job::all_alike(ledger);
        Schedule { stage: self.stage, jobs, threads: 1, progress }.run(ledger, |_| (self.job)())
    }

    fn count(&self, ledger: &Ledger) -> Result<Count> {
        // There is one job. Its result is an exact count, or a lower and an upper bound. `column` refuses
        // a ledger in which the job is not done.
        let first = ledger.column(0)?.remove(0);
        Ok(match ledger.result(0) {
            Some([_, upper]) => Count::Bounds { lower: first, upper: upper.clone() },
            _ => Count::Exact(first),
        })
    }
}
