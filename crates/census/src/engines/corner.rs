//! The forms of a day that have few options.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use posets::{Antichains, Instructions};
use work::{Progress, parallel};

use crate::day::Day;
use crate::day::max_options::MaxOptions;
use crate::engines::by_store;
use crate::engines::forms::Forms;
use crate::engines::kernel::{CornerCount, Kernel};
use crate::error::Result;
use crate::universe::Universe;

/// The forms of a day whose two option sets are antichains of bounded size.
///
/// The work falls into numbered jobs that share no value, so their counts add up.
///
/// ```
/// use census::{Corner, MaxOptions, Universe};
///
/// let corner = Corner::new(4, Universe::All, MaxOptions { left: 1, right: 1 })?;
/// let count = corner.count(work::UNWATCHED)?;
/// assert_eq!((count.forms, count.values), (2_175_625, 147_605));
/// # Ok::<(), census::Error>(())
/// ```
pub struct Corner {
    max_options: MaxOptions,
    work: Work,
    instructions: Instructions,
}

enum Work {
    Jobs(Box<Forms>),
    /// So small that counting it is listing it.
    Done(Arc<Day>),
}

impl Corner {
    /// Builds the days before `day` and lists the option sets. Refuses a corner that is too large.
    pub fn new(day: u32, universe: Universe, max_options: MaxOptions) -> Result<Corner> {
        by_store::check_reach(day, universe)?;
        let work = match day.checked_sub(1) {
            None => Work::Done(Arc::new(Day::first(universe, Some(max_options)))),
            Some(before) => {
                let base = Arc::new(Day::complete(before, universe)?);
                match Forms::new(base, Some(max_options))? {
                    forms if forms.kernel.is_some() => Work::Jobs(Box::new(forms)),
                    forms => Work::Done(Arc::new(forms.list()?)),
                }
            }
        };
        Ok(Corner { max_options, work, instructions: Instructions::default() })
    }

    /// Counts with these instructions instead of the widest that the processor has.
    #[must_use]
    pub fn with_instructions(self, instructions: Instructions) -> Corner {
        Corner { instructions, ..self }
    }

    fn kernel(&self) -> std::result::Result<&Kernel, &Day> {
        match &self.work {
            Work::Jobs(forms) => Ok(forms.kernel.as_ref().expect("jobs run on the kernel")),
            Work::Done(day) => Err(day),
        }
    }

    /// The number of jobs. Their numbering depends on the corner alone.
    pub fn jobs(&self) -> usize {
        self.kernel().map_or(1, Kernel::jobs)
    }

    /// Runs one job, on the calling thread. `job` must be below [`Corner::jobs`].
    pub fn count_job(&self, job: usize) -> CornerCount {
        match self.kernel() {
            Ok(kernel) => kernel.count(job, self.instructions),
            Err(day) => CornerCount {
                forms: day.ids().map(|id| day.forms(id)).sum(),
                values: day.len() as u64,
            },
        }
    }

    /// Runs every job, in parallel.
    pub fn count(&self, progress: Progress<'_>) -> Result<CornerCount> {
        const JOBS_PER_REPORT: usize = 8;
        let (done, jobs) = (AtomicU64::new(0), self.jobs());
        let counts =
            parallel::try_runs(jobs, JOBS_PER_REPORT.min(parallel::run_size(jobs)), &|run| {
                let (more, count) =
                    (run.len() as u64, run.map(|job| self.count_job(job)).sum::<CornerCount>());
                progress("canonicalising forms", done.fetch_add(more, Relaxed) + more, jobs as u64)
                    .map(|()| count)
            })?;
        Ok(counts.into_iter().sum())
    }

    /// Lists the values, at some 100 bytes each: [`Corner::count`] tells beforehand how many.
    pub fn list(&self) -> Result<Arc<Day>> {
        match &self.work {
            Work::Jobs(forms) => forms.list().map(Arc::new),
            Work::Done(day) => Ok(day.clone()),
        }
    }

    /// The day, the universe and the bound that it was made from.
    pub fn parameters(&self) -> (u32, Universe, MaxOptions) {
        match &self.work {
            Work::Jobs(forms) => (forms.base.number() + 1, forms.base.universe(), self.max_options),
            Work::Done(day) => (day.number(), day.universe(), self.max_options),
        }
    }

    /// The complete day before, and its antichains within the larger bound.
    pub(crate) fn origin(&self) -> Option<(&Day, &Antichains)> {
        match &self.work {
            Work::Jobs(forms) => Some((&forms.base, &forms.antichains)),
            Work::Done(day) => day.base().zip(day.antichains.as_deref()),
        }
    }
}
