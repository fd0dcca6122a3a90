//! Jobs that each count one region exactly. They are planned together, since many follow from others.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use down_sets::region::Region;
use down_sets::{Counts, Derivation, Measure, Wanted, array_bytes};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Instructions;
use work::Progress;

use crate::cells::lattice::Lattice;
use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;

/// What an exact count will take, known before it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The jobs that are still to do.
    pub jobs: usize,
    /// The array entries that they fill. An entry that counts covers too stands for five.
    pub entries: f64,
    /// The most memory that one thread needs.
    pub bytes_per_thread: u64,
}

/// What a run may use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Means {
    /// If none is given, it is what the machine has to spare.
    pub bytes: Option<u64>,
    pub instructions: Instructions,
}

impl Means {
    /// The threads that fit, if the largest array has `peak` entries.
    pub fn workers(self, peak: f64) -> usize {
        (self.bytes.unwrap_or_else(crate::memory::spare_bytes) / array_bytes(peak)).max(1) as usize
    }
}

/// The plan for the open jobs among the first of a ledger.
pub(crate) struct RegionJobs {
    /// Those of the ledger's shard.
    jobs: Vec<usize>,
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
        let counts = |numbers: &[BigUint]| {
            Some(Counts {
                down_sets: numbers[0].to_u128()?,
                covers: numbers.get(1).and_then(BigUint::to_u128),
            })
        };
        let wanted = |&job: &usize| Wanted {
            region: &regions[job],
            measure: if job < with_covers { Measure::Covers } else { Measure::DownSets },
            known: ledger.result(job).and_then(counts),
        };
        let wanted = jobs.iter().map(wanted).collect_vec();
        Ok(Self {
            derivation: Derivation::new(&lattice.atlas(), &wanted, progress)?,
            jobs,
            with_covers,
        })
    }

    pub fn forecast(&self, ledger: &Ledger) -> Forecast {
        let bytes_per_thread = array_bytes(self.derivation.peak());
        Forecast {
            jobs: ledger.open_jobs().count(),
            entries: self.derivation.work(),
            bytes_per_thread,
        }
    }

    pub fn run(&self, means: Means, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let (done, total) = (AtomicU64::new(0), self.derivation.work() as u64);
        let advance = |work: f64| {
            progress("counting", done.fetch_add(work as u64, Relaxed) + work as u64, total)
        };
        let threads = rayon::current_num_threads().min(means.workers(self.derivation.peak()));
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|cause| CountError::Threads(cause.to_string()))?;
        let keep = |place: usize, Counts { down_sets, covers }| {
            let covers = covers.filter(|_| self.jobs[place] < self.with_covers);
            ledger
                .keep(self.jobs[place], [down_sets].into_iter().chain(covers).map_into().collect())
        };
        let outcome = pool.install(|| self.derivation.count(means.instructions, &advance, keep));
        outcome.and(ledger.save())
    }
}
