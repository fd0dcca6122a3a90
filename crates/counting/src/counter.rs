//! From a question to jobs, and from their results to a figure.

use census::{Count, Source, Universe};
use down_sets::chain::random;
use down_sets::{Bounder, DownSetCounter, PRIME, Planner, array_bytes};
use expressions::Parse;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Instructions;
use value_core::{Spelling, Store};
use work::{Progress, parallel};

use super::{interval, listed};
use crate::cells::estimate::{Estimator, commonest_shadow, replicates};
use crate::cells::formula::Formula;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record;
use crate::cells::regions::{Forecast, Means, RegionJobs};
use crate::error::{CountError, Result};
use crate::figure::Figure;
use crate::jobs::ledger::{Ledger, Schedule};
use crate::jobs::plan::Plan;
use crate::jobs::shard::Shard;
use crate::jobs::task::Task;
use crate::question::{Method, Question, Subject};

/// The largest region that is quick to count, in elements.
const QUICK_ELEMENTS: usize = 500;

/// From this effort on, bounds on the values count the largest term of the sum exactly.
const LARGEST_TERM_EFFORT: u32 = 2;

/// Answers one [`Question`], at once or in numbered jobs.
pub struct Counter {
    question: Question,
    work: Work,
    means: Means,
}

enum Work {
    /// A formula, and the day that it sums over.
    Sum(Box<Lattice>, Formula),
    Planned(Box<dyn Plan>),
}

impl Counter {
    /// Checks the question and lays out its jobs, which takes a moment and no more.
    pub fn new(mut question: Question) -> Result<Self> {
        let Question { subject, day, universe, method, .. } = question;
        check_effort(method)?;
        if question.is_misere {
            let work = Work::Planned(crate::misere::count::plan(&mut question)?);
            return Ok(Self { question, work, means: Means::default() });
        }
        if let Some(below) = &mut question.below {
            if subject != Subject::Antichains {
                return Err(CountError::BelowWithout(subject));
            }
            let store = Store::new();
            *below = store.name(store.parse(below)?, Spelling::Ascii)?;
        }
        let ahead = u32::from(subject != Subject::Antichains);
        if universe != Universe::All || day < ahead {
            let work = Work::Planned(listed::plan(&mut question)?);
            return Ok(Self { question, work, means: Means::default() });
        }
        if day - ahead > LAST_DAY {
            return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + ahead });
        }
        let lattice = Lattice::new(day - ahead)?;
        let formula = match subject {
            Subject::Values => Formula::values(&lattice),
            Subject::SelfNegatives => Formula::self_negatives(&lattice),
            Subject::Antichains => {
                let within = listed::within(&lattice.day, question.below.as_deref())?;
                match method {
                    Method::Estimate { .. } => {
                        Formula::single(lattice.region(|id| within[id.index()]))
                    }
                    _ => Formula::antichains(&lattice, &within),
                }
            }
        };
        let work = Work::Sum(Box::new(lattice), formula);
        Ok(Self { question, work, means: Means::default() })
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one. The default is
    /// what the machine has to spare.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { means: Means { bytes: Some(bytes), ..self.means }, ..self }
    }

    /// Makes an exact count with `instructions`, and not with the widest that the processor has.
    #[must_use]
    pub fn with_instructions(self, instructions: Instructions) -> Self {
        Self { means: Means { instructions, ..self.means }, ..self }
    }

    /// An empty ledger for `shard` of the jobs.
    pub fn ledger(&self, shard: Shard) -> Ledger {
        Ledger::new(self.task(), self.jobs(), shard)
    }

    fn task(&self) -> Task {
        Task::Count(self.question.clone())
    }

    fn jobs(&self) -> usize {
        match (&self.work, self.question.method) {
            (Work::Planned(plan), _) => plan.jobs(),
            (_, Method::Estimate { effort, .. }) => replicates(effort),
            (Work::Sum(_, formula), _) => formula.regions.len(),
        }
    }

    /// Whether the jobs may take more than a few seconds, and so deserve a checkpoint.
    pub fn is_long(&self) -> bool {
        let is_large = |formula: &Formula| formula.regions.iter().any(|r| r.len() > QUICK_ELEMENTS);
        let is_laboured = matches!(self.question.method, Method::Estimate { effort: 2.., .. });
        match &self.work {
            Work::Sum(_, formula) => is_large(formula) || is_laboured,
            Work::Planned(plan) => plan.is_long(),
        }
    }

    /// The exact count from `data/counts`, if that is what is asked and the record holds it.
    pub fn recorded(&self) -> Result<Option<Figure>> {
        let count = match (&self.work, self.question.method) {
            (Work::Sum(lattice, formula), Method::Exact) => {
                record::counts(lattice, formula)?.map(|counts| Count::Exact(formula.total(&counts)))
            }
            (Work::Planned(plan), Method::Exact) => plan.recorded()?,
            _ => None,
        };
        Ok(count.map(|count| self.figure_of(count, Source::Recorded)))
    }

    /// The exact count of each job, if the record has them and they are too slow to compute.
    fn known_terms(&self) -> Result<Option<Vec<BigUint>>> {
        match &self.work {
            Work::Sum(lattice, formula) if self.is_long() => record::counts(lattice, formula),
            _ => Ok(None),
        }
    }

    /// What the open jobs of `ledger` will take, if they are those of an exact count by formula.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Option<Forecast>> {
        ledger.check(self.task(), self.jobs())?;
        let (Work::Sum(lattice, formula), Method::Exact | Method::Verified) =
            (&self.work, self.question.method)
        else {
            return Ok(None);
        };
        if self.question.method == Method::Exact {
            return Ok(Some(
                RegionJobs::new(lattice, &formula.regions, 0, ledger, work::UNWATCHED)?
                    .forecast(ledger),
            ));
        }
        let (jobs, peak) = costs(formula, ledger);
        let entries = jobs.iter().map(|job| job.1).sum();
        Ok(Some(Forecast { jobs: jobs.len(), entries, bytes_per_thread: array_bytes(peak) }))
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        ledger.check(self.task(), self.jobs())?;
        let schedule = |stage, jobs, peak: f64| Schedule {
            stage,
            jobs,
            workers: self.means.workers(peak),
            progress,
        };
        let alike = || ledger.open_jobs().map(|job| (job, 1.0)).collect();
        let (lattice, formula) = match &self.work {
            Work::Sum(lattice, formula) => (&**lattice, formula),
            Work::Planned(plan) => return plan.run(ledger, progress),
        };
        progress("planning", 0, 1)?;
        match self.question.method {
            Method::Exact => RegionJobs::new(lattice, &formula.regions, 0, ledger, progress)?
                .run(self.means, ledger, progress),
            Method::Verified => {
                let ((jobs, peak), known) = (costs(formula, ledger), self.known_terms()?);
                ledger.run(
                    &schedule("verifying", jobs, peak),
                    &|job, counter: &mut DownSetCounter, advance| {
                        let layering = counter.planner.layering(formula.regions[job].clone());
                        let count = match &known {
                            Some(counts) => counts[job].clone(),
                            None => counter.count(&layering)?.into(),
                        };
                        Ok(vec![count, counter.recount(layering, advance)?.into()])
                    },
                )
            }
            Method::Bounds { effort } => {
                let (budget, size) =
                    (bounding_budget(effort), |job: usize| formula.regions[job].len());
                let jobs = ledger.open_jobs().map(|job| (job, size(job).pow(4) as f64)).collect();
                // Chance only picks the term that is worth counting in full; the bounds stay proved.
                let (in_full, peak) = match (self.question.subject, effort) {
                    (Subject::Values, LARGEST_TERM_EFFORT..) => {
                        let shadow = commonest_shadow(lattice, &mut random(0, 0))?;
                        (&formula.terms[shadow.index()][..], f64::INFINITY)
                    }
                    _ => (&[][..], budget),
                };
                let bounder = Bounder::new(budget);
                ledger.run(
                    &schedule("bounding", jobs, peak),
                    &|job, counter: &mut DownSetCounter, _| {
                        let region = &formula.regions[job];
                        if in_full.contains(&job) {
                            return Ok(vec![bounder.count(region, counter)?; 2]);
                        }
                        Ok(bounder.bounds(region, counter)?.into())
                    },
                )
            }
            Method::Estimate { seed, .. } => {
                let schedule = schedule("estimating", alike(), 1.0);
                let estimator = match self.question.subject {
                    Subject::Values => Estimator::of_values(lattice, seed)?,
                    _ => Estimator::of_sum(formula, seed)?,
                };
                // A ledger holds integers, so an estimate goes in as the bits of its `f64`.
                ledger.run(&schedule, &|job, (): &mut (), _| {
                    Ok(vec![estimator.estimate(job).to_bits().into()])
                })
            }
        }
    }

    /// The answer from a ledger that holds every job.
    pub fn figure(&self, ledger: &Ledger) -> Result<Figure> {
        ledger.check(self.task(), self.jobs())?;
        let (results, mut source) = (ledger.column(0)?, Source::Computed);
        let count = match (&self.work, self.question.method) {
            (Work::Planned(plan), _) => plan.count(ledger)?,
            (Work::Sum(_, formula), Method::Exact) => Count::Exact(formula.total(&results)),
            (Work::Sum(_, formula), Method::Verified) => {
                for (job, (count, residue)) in results.iter().zip(ledger.column(1)?).enumerate() {
                    if count % PRIME != residue {
                        return Err(CountError::Disagreement {
                            job,
                            count: count.clone(),
                            residue,
                        });
                    }
                }
                if self.known_terms()?.is_some() {
                    source = Source::Recorded;
                }
                Count::Exact(formula.total(&results))
            }
            (Work::Sum(_, formula), Method::Bounds { .. }) => Count::Bounds {
                lower: formula.total(&results),
                upper: formula.total(&ledger.column(1)?),
            },
            (_, Method::Estimate { .. }) => {
                let estimate = |bits: &BigUint| bits.to_u64().map_or(f64::NAN, f64::from_bits);
                Count::Estimate(interval::mean(&results.iter().map(estimate).collect::<Vec<_>>()))
            }
        };
        Ok(self.figure_of(count, source))
    }

    /// Runs every job, without a checkpoint.
    pub fn compute(&self, progress: Progress<'_>) -> Result<Figure> {
        let mut ledger = self.ledger(Shard::WHOLE);
        self.run(&mut ledger, progress)?;
        self.figure(&ledger)
    }

    fn figure_of(&self, count: Count, source: Source) -> Figure {
        let formula = match &self.work {
            Work::Planned(plan) => plan.formula().map(str::to_owned),
            Work::Sum(..) => None,
        };
        Figure { subject: self.question.subject, day: self.question.day, count, source, formula }
    }
}

fn check_effort(method: Method) -> Result<()> {
    match method {
        Method::Bounds { effort } | Method::Estimate { effort, .. }
            if effort > Method::MAX_EFFORT =>
        {
            Err(CountError::Effort(effort))
        }
        _ => Ok(()),
    }
}

/// The open jobs with their work, costliest first, and the entries of the largest array.
fn costs(formula: &Formula, ledger: &Ledger) -> (Vec<(usize, f64)>, f64) {
    let open: Vec<usize> = ledger.open_jobs().collect();
    let costs =
        parallel::concat(parallel::runs(open.len(), parallel::run_size(open.len()), &|run| {
            let mut planner = Planner::default();
            open[run]
                .iter()
                .map(|&job| planner.layering(formula.regions[job].clone()).cost)
                .collect()
        }));
    let mut jobs: Vec<_> = open.into_iter().zip(costs.iter().map(|cost| cost.work)).collect();
    jobs.sort_by(|a, b| b.1.total_cmp(&a.1));
    (jobs, costs.iter().map(|cost| cost.peak).fold(1.0, f64::max))
}

/// The work that one exact count within bounds may take at `effort`.
fn bounding_budget(effort: u32) -> f64 {
    5e6 * 4_f64.powi(effort as i32)
}
