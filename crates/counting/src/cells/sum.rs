//! The jobs of a count by a formula, under each method.

use census::{Count, Source};
use down_sets::chain::random;
use down_sets::{Bounder, Bounds, DownSetCounter, LayeringCost, PRIME, Planner};
use itertools::Itertools;
use num_bigint::BigUint;
use rayon::prelude::*;
use work::Progress;

use super::estimate::{CellEstimator, commonest_shadow};
use super::formula::Formula;
use super::lattice::Lattice;
use super::record;
use super::regions::RegionJobs;
use crate::error::{CountError, Result};
use crate::interval;
use crate::jobs::ledger::Ledger;
use crate::jobs::numbers;
use crate::jobs::schedule::{Job, Schedule};
use crate::question::{Method, Subject, replicates};
use crate::resources::{Forecast, Resources};

/// The largest region that is quick to count, in elements.
const QUICK_ELEMENTS: usize = 500;

/// From this effort on, bounds on the values count the largest term of the sum exactly.
const LARGEST_TERM_EFFORT: u32 = 2;

/// The most regions that a thread plans in one go. The first are far larger than the last, so long
/// runs of them would leave some threads idle.
const PLANNED_TOGETHER: usize = 16;

/// A count that is a sum over the regions of a lattice.
pub(crate) struct CellSum {
    lattice: Lattice,
    formula: Formula,
    subject: Subject,
    method: Method,
}

/// The open jobs of a verified count.
struct VerifyingJobs {
    /// The costliest comes first.
    jobs: Vec<Job>,
    /// The entries of the largest array.
    peak: f64,
}

impl CellSum {
    /// The count of `subject` from `lattice`. Antichains are counted only `within` a down-set, which
    /// has an entry for each id.
    pub fn new(lattice: Lattice, subject: Subject, method: Method, within: &[bool]) -> Self {
        let formula = match (subject, method) {
            (Subject::ComparablePairs, _) => {
                unreachable!("comparable pairs have a plan of their own")
            }
            (Subject::Values, _) => Formula::values(&lattice),
            (Subject::SelfNegatives, _) => Formula::self_negatives(&lattice),
            (Subject::Antichains, Method::Estimate { .. }) => {
                Formula::single(lattice.region(|id| within[id.index()]))
            }
            (Subject::Antichains, _) => Formula::antichains(&lattice, within),
        };
        Self { lattice, formula, subject, method }
    }

    /// The number of jobs: one for each replicate of an estimate, and otherwise one for each region.
    pub fn jobs(&self) -> usize {
        match self.method {
            Method::Estimate { effort, .. } => replicates(effort),
            _ => self.formula.regions.len(),
        }
    }

    /// Whether the jobs may take more than a few seconds.
    pub fn is_long(&self) -> bool {
        self.formula.regions.iter().any(|region| region.len() > QUICK_ELEMENTS)
            || matches!(self.method, Method::Estimate { effort: 2.., .. })
    }

    /// The exact count from `data/counts`, if the record holds all its terms.
    pub fn recorded(&self) -> Result<Option<Count>> {
        let counts = record::counts(&self.lattice, &self.formula)?;
        Ok(counts.map(|counts| Count::Exact(self.formula.total(&counts))))
    }

    /// The exact count of each region, if the record has them and they are too slow to compute.
    fn counts_to_verify(&self) -> Result<Option<Vec<BigUint>>> {
        if self.is_long() { record::counts(&self.lattice, &self.formula) } else { Ok(None) }
    }

    /// What the open jobs of `ledger` will take, if the count is exact.
    pub fn forecast(&self, ledger: &Ledger, resources: Resources) -> Result<Option<Forecast>> {
        match self.method {
            Method::Exact => {
                Ok(Some(self.region_jobs(ledger, work::UNWATCHED)?.forecast(resources, ledger)))
            }
            Method::Verified => {
                let VerifyingJobs { jobs, peak } = self.verifying_jobs(ledger);
                let entries = jobs.iter().map(|job| job.work).sum();
                Ok(Some(resources.forecast(jobs.len(), entries, peak)))
            }
            Method::Bounds { .. } | Method::Estimate { .. } => Ok(None),
        }
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(
        &self,
        ledger: &mut Ledger,
        resources: Resources,
        progress: Progress<'_>,
    ) -> Result<()> {
        progress("planning", 0, 1)?;
        match self.method {
            Method::Exact => self.region_jobs(ledger, progress)?.run(resources, ledger, progress),
            Method::Verified => self.verify(ledger, resources, progress),
            Method::Bounds { effort } => self.bound(effort, ledger, resources, progress),
            Method::Estimate { seed, .. } => self.estimate(seed, ledger, resources, progress),
        }
    }

    fn region_jobs(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<RegionJobs> {
        let with_covers = 0;
        RegionJobs::new(&self.lattice, &self.formula.regions, with_covers, ledger, progress)
    }

    fn verifying_jobs(&self, ledger: &Ledger) -> VerifyingJobs {
        let open = ledger.open_jobs().collect_vec();
        let costs: Vec<LayeringCost> = open
            .par_iter()
            .with_max_len(PLANNED_TOGETHER)
            .map_init(Planner::default, |planner, &job| {
                planner.layering(self.formula.regions[job].clone()).cost
            })
            .collect();
        let jobs = open
            .into_iter()
            .zip(&costs)
            .map(|(number, cost)| Job { number, work: cost.work })
            .sorted_by(|a, b| b.work.total_cmp(&a.work))
            .collect();
        VerifyingJobs { jobs, peak: costs.iter().map(|cost| cost.peak).fold(1.0, f64::max) }
    }

    /// Each job gives the exact count of a region, and its residue by a second decomposition.
    fn verify(
        &self,
        ledger: &mut Ledger,
        resources: Resources,
        progress: Progress<'_>,
    ) -> Result<()> {
        let VerifyingJobs { jobs, peak } = self.verifying_jobs(ledger);
        let recorded = self.counts_to_verify()?;
        let schedule =
            Schedule { stage: "verifying", jobs, threads: resources.threads(peak), progress };
        schedule.run_with(ledger, |counter: &mut DownSetCounter, job, advance| {
            let layering = counter.planner.layering(self.formula.regions[job].clone());
            let count = match &recorded {
                Some(counts) => counts[job].clone(),
                None => counter.count(&layering)?.into(),
            };
            let residue = counter.recount(layering, advance)?;
            Ok(vec![count, residue.into()])
        })
    }

    /// Each job gives the bounds on one region.
    fn bound(
        &self,
        effort: u32,
        ledger: &mut Ledger,
        resources: Resources,
        progress: Progress<'_>,
    ) -> Result<()> {
        let regions = &self.formula.regions;
        let in_full = self.jobs_counted_in_full(effort)?;
        // The work that any other exact count within the bounds may take.
        let budget = 5e6 * 4_f64.powi(effort as i32);
        let peak = if in_full.is_empty() { budget } else { f64::INFINITY };
        let jobs = ledger.open_jobs().map(|job| Job::of_size(job, regions[job].len())).collect();

        let bounder = Bounder::new(budget);
        let schedule =
            Schedule { stage: "bounding", jobs, threads: resources.threads(peak), progress };
        schedule.run_with(ledger, |counter: &mut DownSetCounter, job, _| {
            let bounds = if in_full.contains(&job) {
                Bounds::exact(bounder.count(&regions[job], counter)?)
            } else {
                bounder.bounds(&regions[job], counter)?
            };
            Ok(numbers::of_bounds(bounds))
        })
    }

    /// The regions that bounds at `effort` count exactly, whatever that costs.
    fn jobs_counted_in_full(&self, effort: u32) -> Result<&[usize]> {
        if self.subject != Subject::Values || effort < LARGEST_TERM_EFFORT {
            return Ok(&[]);
        }
        // Chance only picks the term that is worth counting in full; the bounds stay proved.
        let shadow = commonest_shadow(&self.lattice, &mut random(0, 0))?;
        Ok(&self.formula.terms[shadow.index()])
    }

    /// Each job gives one independent estimate of the whole sum.
    fn estimate(
        &self,
        seed: u64,
        ledger: &mut Ledger,
        resources: Resources,
        progress: Progress<'_>,
    ) -> Result<()> {
        let estimator = match self.subject {
            Subject::ComparablePairs => unreachable!("comparable pairs have a plan of their own"),
            Subject::Values => CellEstimator::of_values(&self.lattice, seed)?,
            Subject::SelfNegatives | Subject::Antichains => {
                CellEstimator::of_sum(&self.formula, seed)?
            }
        };
        let jobs = Job::all_alike(ledger);
        let schedule =
            Schedule { stage: "estimating", jobs, threads: resources.threads(1.0), progress };
        schedule.run(ledger, |job| Ok(vec![numbers::of_real(estimator.estimate(job))]))
    }

    /// The answer from a ledger that holds every job.
    pub fn count(&self, ledger: &Ledger) -> Result<Count> {
        let firsts = ledger.column(0)?;
        Ok(match self.method {
            Method::Exact => Count::Exact(self.formula.total(&firsts)),
            Method::Verified => {
                check_residues(&firsts, ledger.column(1)?)?;
                Count::Exact(self.formula.total(&firsts))
            }
            Method::Bounds { .. } => Count::Bounds {
                lower: self.formula.total(&firsts),
                upper: self.formula.total(&ledger.column(1)?),
            },
            Method::Estimate { .. } => Count::Estimate(interval::mean(&numbers::reals(&firsts))),
        })
    }

    /// Where the answer of [`Self::count`] comes from. A verification may only confirm the record.
    pub fn source(&self) -> Result<Source> {
        let is_recorded = self.method == Method::Verified && self.counts_to_verify()?.is_some();
        Ok(if is_recorded { Source::Recorded } else { Source::Computed })
    }
}

/// Fails at the first job whose count does not have the residue that the recount found.
fn check_residues(counts: &[BigUint], residues: Vec<BigUint>) -> Result<()> {
    for (job, (count, residue)) in counts.iter().zip(residues).enumerate() {
        if count % PRIME != residue {
            return Err(CountError::Disagreement { job, count: count.clone(), residue });
        }
    }
    Ok(())
}
