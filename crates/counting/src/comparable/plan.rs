//! The comparable pairs as numbered jobs, and what their results add up to.
//!
//! The result of a job has an entry for each pair of outcomes: two bounds, or one estimate.

use census::{Count, Estimate};
use down_sets::{Bounds, DownSetCounter};
use num_bigint::BigUint;
use work::Progress;

use super::bounds::{self, Care, PairBounder};
use super::estimate::PairEstimator;
use super::sides::Sides;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::error::{CountError, Result};
use crate::interval::mean;
use crate::jobs::ledger::Ledger;
use crate::jobs::numbers;
use crate::jobs::plan::Plan;
use crate::jobs::schedule::{Job, Schedule};
use crate::jobs::task::OUTCOME_PAIRS;
use crate::question::{Method, Subject, replicates};

/// The count of the comparable pairs of the day after a lattice.
pub(crate) struct PairPlan {
    lattice: Lattice,
    method: Method,
}

impl PairPlan {
    /// The plan for the day after `lattice`, unless `method` cannot reach that day.
    pub fn new(lattice: Lattice, method: Method) -> Result<Self> {
        match method {
            Method::Verified => Err(CountError::PairsNotVerified),
            Method::Exact if lattice.day.number() == LAST_DAY => {
                Err(CountError::OnlyBounds { subject: Subject::ComparablePairs, day: LAST_DAY + 1 })
            }
            _ => Ok(Self { lattice, method }),
        }
    }
}

impl Plan for PairPlan {
    fn jobs(&self) -> usize {
        jobs(self.method)
    }

    fn is_long(&self) -> bool {
        self.lattice.day.number() == LAST_DAY
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        run(&Sides::of(&self.lattice)?, self.method, ledger, progress)
    }

    fn count(&self, ledger: &Ledger) -> Result<Count> {
        if let Method::Estimate { .. } = self.method {
            return Ok(Count::Estimate(estimate_of_all(ledger)?));
        }
        let Bounds { lower, upper } = bounds_of_all(ledger)?;
        match self.method {
            Method::Exact if lower == upper => Ok(Count::Exact(lower)),
            Method::Exact => {
                Err(CountError::Inconsistent("an exact count has two different bounds"))
            }
            _ => Ok(Count::Bounds { lower, upper }),
        }
    }
}

/// The number of jobs that `method` takes.
pub(super) fn jobs(method: Method) -> usize {
    match method {
        Method::Estimate { effort, .. } => replicates(effort),
        _ => bounds::JOBS,
    }
}

/// Runs the open jobs of `ledger`, which is for `method` on the day of `sides`.
pub(super) fn run(
    sides: &Sides<'_>,
    method: Method,
    ledger: &mut Ledger,
    progress: Progress<'_>,
) -> Result<()> {
    let jobs = Job::all_alike(ledger);
    let threads = rayon::current_num_threads();
    let effort = match method {
        Method::Estimate { seed, .. } => {
            let estimator = PairEstimator::new(sides);
            return Schedule { stage: "estimating", jobs, threads, progress }.run(ledger, |job| {
                Ok(estimator.replicate(seed, job).map(numbers::of_real).into())
            });
        }
        Method::Bounds { effort } => effort,
        Method::Exact | Method::Verified => 0,
    };
    let bounder = PairBounder::new(sides, Care::new(sides.lattice.day.number(), effort));
    let schedule = Schedule { stage: "bounding", jobs, threads, progress };
    schedule.run_with(ledger, |counter: &mut DownSetCounter, job, _| {
        Ok(bounder.job(job, counter)?.into_iter().flat_map(numbers::of_bounds).collect())
    })
}

/// The bounds for the pair of outcomes at `place`, from a ledger that holds every job.
pub(super) fn bounds_at(ledger: &Ledger, place: usize) -> Result<Bounds> {
    let lower = ledger.column(2 * place)?.into_iter().sum();
    let upper = ledger.column(2 * place + 1)?.into_iter().sum();
    Ok(Bounds { lower, upper })
}

/// The bounds for all outcomes together.
pub(super) fn bounds_of_all(ledger: &Ledger) -> Result<Bounds> {
    let mut sum = Bounds::exact(BigUint::ZERO);
    for place in 0..OUTCOME_PAIRS {
        let part = bounds_at(ledger, place)?;
        sum.lower += part.lower;
        sum.upper += part.upper;
    }
    Ok(sum)
}

/// The estimate for the pair of outcomes at `place`, from a ledger that holds every job.
pub(super) fn estimate_at(ledger: &Ledger, place: usize) -> Result<Estimate> {
    Ok(mean(&numbers::reals(&ledger.column(place)?)))
}

/// The estimate for all outcomes together.
pub(super) fn estimate_of_all(ledger: &Ledger) -> Result<Estimate> {
    // The parts of one replicate share their draws, so they are added before the scatter is taken.
    let mut totals = vec![0.0; ledger.finished()];
    for place in 0..OUTCOME_PAIRS {
        for (total, part) in totals.iter_mut().zip(numbers::reals(&ledger.column(place)?)) {
            *total += part;
        }
    }
    Ok(mean(&totals))
}
