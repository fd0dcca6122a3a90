//! The census of a day that is counted and not listed, as numbered jobs.
//!
//! The first jobs count the down-sets of each cell and their covers. The next count the down-sets of
//! parts of cells. The last draw values, for the figures that can only be estimated.

use std::cmp::Reverse;
use std::ops::Range;

use census::{NormalCensus, Shadow, Source};
use down_sets::region::Region;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;
use rustc_hash::FxHashMap;
use value_core::Spelling;
use work::{Progress, parallel};

use crate::cells::formula::Formula;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record;
use crate::cells::regions::{Forecast, Means, RegionJobs};
use crate::cells::trims::Trims;
use crate::draws::pairs::DrawnPairs;
use crate::draws::sampler::Sampler;
use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;
use crate::jobs::shard::Shard;
use crate::jobs::task::Task;
use crate::question::Subject;
use census::LevelRow;

/// The jobs that draw values, and the draws of each on day 4 and on a day that can also be listed.
const DRAWING_JOBS: usize = 20;
const DRAWS: usize = 50_000;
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
    cells: usize,
    means: Means,
}

impl Survey {
    /// Lays out the jobs, which takes a few seconds on day 4.
    pub fn new(day: u32) -> Result<Self> {
        if !(1..=LAST_DAY + 1).contains(&day) {
            return Err(CountError::OutOfReach {
                subject: Subject::Values,
                day,
                last: LAST_DAY + 1,
            });
        }
        let lattice = Lattice::new(day - 1)?;
        let trims = Trims::new(&lattice)?;
        let distinct = |regions: Vec<Region>| {
            let images = parallel::map(regions.len(), &|at| {
                (Reverse(regions[at].len()), lattice.least_image(&regions[at]))
            });
            images.into_iter().sorted().dedup().map(|(_, region)| region).collect_vec()
        };
        let cells = distinct(lattice.day.ids().map(|shadow| lattice.cell(shadow)).collect());
        let beside = lattice.day.ids().flat_map(|shadow| lattice.cells_beside_older(shadow));
        let parts = distinct(trims.regions().cloned().chain(beside).collect());
        let regions = cells.iter().cloned().chain(parts).unique().collect();
        Ok(Self { lattice, trims, regions, cells: cells.len(), means: Means::default() })
    }

    /// Runs no more threads than keep the arrays within `bytes`, but always one. The default is
    /// what the machine has to spare.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { means: Means { bytes: Some(bytes), ..self.means }, ..self }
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

    fn check(&self, ledger: &Ledger) -> Result<()> {
        ledger.check(self.task(), self.drawing_jobs().end)?;
        let fits = |job: usize, numbers: usize| match job {
            _ if job < self.cells => numbers == 2,
            _ if job < self.regions.len() => numbers == 1,
            _ => numbers.is_multiple_of(4),
        };
        let is_sound = ledger
            .own_jobs()
            .all(|job| ledger.result(job).is_none_or(|numbers| fits(job, numbers.len())));
        is_sound.then_some(()).ok_or(CountError::Inconsistent("a result does not fit its job"))
    }

    fn region_jobs(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<RegionJobs> {
        self.check(ledger)?;
        RegionJobs::new(&self.lattice, &self.regions, self.cells, ledger, progress)
    }

    /// What the open jobs of `ledger` will take, apart from the draws.
    pub fn forecast(&self, ledger: &Ledger) -> Result<Forecast> {
        Ok(self.region_jobs(ledger, work::UNWATCHED)?.forecast(ledger))
    }

    /// Runs the open jobs of `ledger`.
    pub fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        self.region_jobs(ledger, progress)?.run(self.means, ledger, progress)?;
        let open = ledger.open_jobs().collect_vec();
        let (sampler, draws) =
            (Sampler::all(self.day())?, if self.day() > LAST_DAY { DRAWS } else { FEW_DRAWS });
        for (done, &job) in open.iter().enumerate() {
            let of_all = |stage: &str, part: u64, parts: u64| {
                progress(stage, done as u64 * parts + part, open.len() as u64 * parts)
            };
            let draws = sampler.draw(draws, (job - self.regions.len()) as u64, &of_all)?;
            let numbers =
                |row: LevelRow| [row.level, row.first_draws, row.second_draws, row.comparable];
            ledger.keep(
                job,
                DrawnPairs::of(&draws, self.lattice.day.len())
                    .rows()
                    .flat_map(numbers)
                    .map_into()
                    .collect(),
            )?;
        }
        ledger.save()
    }

    /// The census from a ledger that holds every job, with names in `spelling`.
    pub fn census(&self, ledger: &Ledger, spelling: Spelling) -> Result<NormalCensus> {
        let shadows = self.shadows(ledger)?;
        let numbers = self.drawing_jobs().filter_map(|job| ledger.result(job)).flatten();
        let rows = numbers.map(|number| number.to_u32().unwrap_or(u32::MAX) as usize).tuples();
        let drawn = rows.map(|(level, first_draws, second_draws, comparable)| LevelRow {
            level,
            first_draws,
            second_draws,
            comparable,
        });
        super::census::of_shadows(
            &self.lattice,
            shadows,
            &drawn.collect(),
            Source::Computed,
            spelling,
        )
    }

    fn shadows(&self, ledger: &Ledger) -> Result<Vec<Shadow>> {
        self.check(ledger)?;
        let (lattice, down_sets) = (&self.lattice, ledger.column(0)?);
        let jobs: FxHashMap<&Region, usize> = self.regions.iter().zip(0..).collect();
        let count = |region: &Region| down_sets[jobs[&lattice.least_image(region)]].clone();
        let shadow = |(id, classes): (Id, _)| {
            let cell = jobs[&lattice.least_image(&lattice.cell(id))];
            let covers = ledger.result(cell).map_or(&[][..], |numbers| &numbers[1..]);
            let older: BigUint = lattice.cells_beside_older(id).map(|region| count(&region)).sum();
            let maximal_members = older + covers.iter().sum::<BigUint>();
            Shadow { antichains: down_sets[cell].clone(), maximal_members, classes }
        };
        let shadows =
            lattice.day.ids().zip(self.trims.tallies(lattice, &count)?).map(shadow).collect_vec();
        // The draws of day 4 take their weights from the record, so they stand only if it does.
        let formula = Formula::values(lattice);
        let weights = record::counts(lattice, &formula)?
            .map(|counts| formula.products(&counts).collect_vec());
        if weights.is_some_and(|weights| {
            !weights.into_iter().eq(shadows.iter().map(|shadow| shadow.tally().values))
        }) {
            return Err(CountError::Inconsistent("the values of a shadow are not those on record"));
        }
        Ok(shadows)
    }
}
