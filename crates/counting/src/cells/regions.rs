//! Jobs that each count one region exactly. They are planned together, since many follow from others.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use down_sets::region::Region;
use down_sets::{Counts, Derivation, Measure, Wanted};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use work::Progress;

use crate::cells::lattice::Lattice;
use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;
use crate::resources::{Forecast, Resources};

/// The plan for the first jobs of a ledger, which count regions.
pub(crate) struct RegionJobs {
    /// The numbers of the jobs that are in the ledger's shard.
    jobs: Vec<usize>,
    /// The jobs below this number count covers too.
    with_covers: usize,
    derivation: Derivation,
}

impl RegionJobs {
    /// Job j counts the down-sets of `regions[j]`, and the first `with_covers` also their covers.
    pub fn new(
        lattice: &Lattice,
        regions: &[Region],
        with_covers: usize,
        ledger: &Ledger,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let jobs = ledger.own_jobs().take_while(|&job| job < regions.len()).collect_vec();
        let wanted = jobs
            .iter()
            .map(|&job| Wanted {
                region: &regions[job],
                measure: if job < with_covers { Measure::Covers } else { Measure::DownSets },
                known: ledger.result(job).and_then(counts_of_result),
            })
            .collect_vec();
        let derivation = Derivation::new(&lattice.atlas(), &wanted, progress)?;
        Ok(Self { jobs, with_covers, derivation })
    }

    pub fn forecast(&self, resources: Resources, ledger: &Ledger) -> Forecast {
        let jobs = ledger.open_jobs().count();
        resources.forecast(jobs, self.derivation.work(), self.derivation.peak())
    }

    /// Runs the open jobs, and keeps their results in `ledger`.
    pub fn run(
        &self,
        resources: Resources,
        ledger: &mut Ledger,
        progress: Progress<'_>,
    ) -> Result<()> {
        // Any thread may come to hold arrays, so only a pool of its own can limit the memory.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(resources.threads(self.derivation.peak()))
            .build()
            .map_err(|cause| CountError::Threads(cause.to_string()))?;

        let done = AtomicU64::new(0);
        let total = self.derivation.work() as u64;
        let advance = |work: f64| {
            let before = done.fetch_add(work as u64, Relaxed);
            progress("counting", before + work as u64, total)
        };
        let outcome = pool.install(|| {
            self.derivation.count(resources.instructions, &advance, |place, counts| {
                let job = self.jobs[place];
                ledger.keep(job, self.result_of_counts(job, counts))
            })
        });
        // Whatever stopped the run, the jobs that are done are saved.
        let saved = ledger.save();
        outcome.and(saved)
    }

    /// The numbers that a ledger holds for `job`. A job may have come by covers that it did not ask for.
    fn result_of_counts(&self, job: usize, counts: Counts) -> Vec<BigUint> {
        match counts.covers {
            Some(covers) if job < self.with_covers => vec![counts.down_sets.into(), covers.into()],
            _ => vec![counts.down_sets.into()],
        }
    }
}

/// The counts that the `numbers` of a finished job stand for.
fn counts_of_result(numbers: &[BigUint]) -> Option<Counts> {
    Some(Counts {
        down_sets: numbers[0].to_u128()?,
        covers: numbers.get(1).and_then(BigUint::to_u128),
    })
}
