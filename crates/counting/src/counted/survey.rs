//! The census of a day that is counted and not listed, as numbered jobs.
//!
//! The first jobs count the down-sets of each cell and their covers. The next count the down-sets of
//! parts of cells. The last draw values, for the sizes of the levels. The comparable pairs of day 4
//! are a count of their own, and come from its record.

use std::fmt;
use std::ops::Range;

use census::{NormalCensus, Shadow, Source};
use down_sets::region::Region;
use itertools::Itertools;
use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use value_core::Spelling;
use work::Progress;

use crate::cells::formula::{Formula, job_order};
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record;
use crate::cells::regions::RegionJobs;
use crate::cells::trims::Trims;
use crate::draws::pairs::DrawnPairs;
use crate::draws::sampler::Sampler;
use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;
use crate::jobs::shard::Shard;
use crate::jobs::task::Task;
use crate::question::Subject;
use crate::resources::{Forecast, Resources};

/// The number of jobs that draw values.
const DRAWING_JOBS: usize = 20;

/// The draws of each of those jobs on day 4.
const DRAWS: usize = 50_000;

/// The draws of each of those jobs on a day that can also be listed.
const FEW_DRAWS: usize = 1_000;

/// Counts the census of a day from 1 to 4, in the universe of all games, without listing it.
///
/// ```
/// use counting::{Shard, Survey};
/// use value_core::Spelling;
///
/// let survey = Survey::new(3)?;
/// let mut ledger = survey.ledger(Shard::WHOLE);
/// survey.run(&mut ledger, work::UNWATCHED)?;
/// let census = survey.census(&ledger, Spelling::Ascii)?;
/// assert_eq!(census.days()[3].covers, Some(4662_u32.into()));
/// # Ok::<(), counting::CountError>(())
/// ```
pub struct Survey {
    /// The day before.
    lattice: Lattice,
    trims: Trims,
    /// Distinct up to symmetry and negation: first the cells, then the others, each largest first.
    regions: Vec<Region>,
    /// How many of the regions are cells.
    cells: usize,
    resources: Resources,
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("day", &self.day()).finish_non_exhaustive()
    }
}

impl Survey {
    /// Lays out the jobs, which takes a few seconds on day 4.
    pub fn new(day: u32) -> Result<Self> {
        let last = LAST_DAY + 1;
        if !(1..=last).contains(&day) {
            return Err(CountError::OutOfReach { subject: Subject::Values, day, last });
        }
        let lattice = Lattice::new(day - 1)?;
        let trims = Trims::new(&lattice)?;
        let cells =
            distinct(&lattice, lattice.day.ids().map(|shadow| lattice.cell(shadow)).collect());
        let beside = lattice.day.ids().flat_map(|shadow| lattice.cells_beside_older(shadow));
        let parts = distinct(&lattice, trims.regions().cloned().chain(beside).collect());
        let regions = cells.iter().cloned().chain(parts).unique().collect();
        Ok(Self { lattice, trims, regions, cells: cells.len(), resources: Resources::default() })
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one. The default is
    /// what the machine has to spare.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.resources.bytes = Some(bytes);
        self
    }

    fn day(&self) -> u32 {
        self.lattice.day.number() + 1
    }

    fn task(&self) -> Task {
        Task::Survey { day: self.day() }
    }

    fn drawing_jobs(&self) -> Range<usize> {
        self.regions.len()..self.regions.len() + DRAWING_JOBS
    }

    /// An empty ledger for `shard` of the jobs.
    pub fn ledger(&self, shard: Shard) -> Ledger {
        Ledger::new(self.task(), self.drawing_jobs().end, shard)
    }

    /// Fails unless `ledger` is for this survey, and each of its results has the right length.
    fn check(&self, ledger: &Ledger) -> Result<()> {
        ledger.check(self.task(), self.drawing_jobs().end)?;
        for job in ledger.own_jobs() {
            if ledger.result(job).is_some_and(|numbers| !self.can_give(job, numbers.len())) {
                return Err(CountError::Inconsistent("a result does not fit its job"));
            }
        }
        Ok(())
    }

    /// Whether the result of `job` can have this many `numbers`.
    fn can_give(&self, job: usize, numbers: usize) -> bool {
        if job < self.cells {
            numbers == 2
        } else if job < self.regions.len() {
            numbers == 1
        } else {
            numbers.is_multiple_of(DrawnPairs::NUMBERS_IN_A_ROW)
        }
    }

    fn region_jobs(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<RegionJobs> {
        self.check(ledger)?;
        RegionJobs::new(&self.lattice, &self.regions, self.cells, ledger, progress)
    }

    /// What the open jobs of `ledger` will take, apart from the draws.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Forecast> {
        Ok(self.region_jobs(ledger, work::UNWATCHED)?.forecast(self.resources, ledger))
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        self.region_jobs(ledger, progress)?.run(self.resources, ledger, progress)?;
        self.run_drawing_jobs(ledger, progress)
    }

    /// Runs the jobs that are still open once all regions are counted.
    fn run_drawing_jobs(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let open = ledger.open_jobs().collect_vec();
        let sampler = Sampler::all(self.day())?;
        let count = if self.day() > LAST_DAY { DRAWS } else { FEW_DRAWS };
        for (done, &job) in open.iter().enumerate() {
            let progress_of_all = |stage: &str, part: u64, parts: u64| {
                progress(stage, done as u64 * parts + part, open.len() as u64 * parts)
            };
            let seed = (job - self.regions.len()) as u64;
            let draws = sampler.draw(count, seed, &progress_of_all)?;
            let middle_rank = self.lattice.day.len();
            ledger.keep(job, DrawnPairs::of(&draws, middle_rank).to_numbers())?;
        }
        ledger.save()
    }

    /// The census from a ledger that holds every job, with names in `spelling`.
    pub fn census(&self, ledger: &Ledger, spelling: Spelling) -> Result<NormalCensus> {
        let shadows = self.shadows(ledger)?;
        self.check_against_record(&shadows)?;
        let numbers = self.drawing_jobs().filter_map(|job| ledger.result(job)).flatten();
        let drawn = DrawnPairs::from_numbers(numbers);
        super::census::of_shadows(&self.lattice, shadows, &drawn, Source::Computed, spelling)
    }

    /// The values of each shadow, from a ledger that holds every job.
    fn shadows(&self, ledger: &Ledger) -> Result<Vec<Shadow>> {
        self.check(ledger)?;
        let lattice = &self.lattice;
        let down_sets = ledger.column(0)?;
        let jobs: FxHashMap<&Region, usize> = self.regions.iter().zip(0..).collect();
        let job_of = |region: &Region| jobs[&lattice.least_image(region)];
        let tallies = self.trims.tallies(lattice, |region| down_sets[job_of(region)].clone())?;

        let mut shadows = Vec::new();
        for (id, classes) in lattice.day.ids().zip(tallies) {
            let Some([antichains, covers]) = ledger.result(job_of(&lattice.cell(id))) else {
                unreachable!("the ledger is complete, and its results have been checked");
            };
            // A maximal member of {x ≤ G} is an older value, or else lies in the cell, where it
            // makes a cover among the down-sets.
            let older: BigUint =
                lattice.cells_beside_older(id).map(|region| &down_sets[job_of(&region)]).sum();
            let maximal_members = older + covers;
            shadows.push(Shadow { antichains: antichains.clone(), maximal_members, classes });
        }
        Ok(shadows)
    }

    /// The draws of day 4 take their weights from the record, so they stand only if it does.
    fn check_against_record(&self, shadows: &[Shadow]) -> Result<()> {
        let formula = Formula::values(&self.lattice);
        if let Some(counts) = record::counts(&self.lattice, &formula)?
            && formula.products(&counts).ne(shadows.iter().map(|shadow| shadow.tally().values))
        {
            return Err(CountError::Inconsistent("the values of a shadow are not those on record"));
        }
        Ok(())
    }
}

/// The least images of `regions`, each once, in the order of their jobs.
fn distinct(lattice: &Lattice, regions: Vec<Region>) -> Vec<Region> {
    let mut images: Vec<Region> =
        regions.par_iter().map(|region| lattice.least_image(region)).collect();
    images.sort_by(|a, b| job_order(a).cmp(&job_order(b)));
    images.dedup();
    images
}
