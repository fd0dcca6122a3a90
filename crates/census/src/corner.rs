//! The forms of a day that have few options.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use posets::Instructions;
use rayon::prelude::*;
use work::Progress;

use crate::day::max_options::MaxOptions;
use crate::day::{Day, Origin};
use crate::day_by_day::{Days, Forms, check_reach};
use crate::engines::kernel::{CornerCount, Kernel};
use crate::error::Result;
use crate::universe::Universe;

/// Most jobs are too quick to be worth a report of progress each.
const JOBS_PER_REPORT: u64 = 8;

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
#[derive(Debug)]
pub struct Corner {
    day: u32,
    universe: Universe,
    max_options: MaxOptions,
    state: State,
    instructions: Instructions,
}

#[derive(Debug)]
enum State {
    /// The kernel is ready to count the forms, job by job.
    Ready(Box<Forms>),
    /// The corner is so small that it has been listed at once. It has one job.
    Listed(Arc<Day>),
}

impl Days {
    /// Builds the days before `day` and lists the option sets of a corner. Refuses one that is too large.
    pub fn corner(
        &mut self,
        day: u32,
        universe: Universe,
        max_options: MaxOptions,
    ) -> Result<Corner> {
        check_reach(day, universe)?;
        let state = if day == 0 {
            State::Listed(Arc::new(Day::first(universe, Some(max_options))))
        } else {
            let forms = Forms::after(self.complete(day - 1, universe)?, Some(max_options))?;
            match forms.kernel() {
                Some(_) => State::Ready(Box::new(forms)),
                None => State::Listed(Arc::new(forms.canonicalise()?)),
            }
        };
        Ok(Corner { day, universe, max_options, state, instructions: Instructions::default() })
    }
}

impl Corner {
    /// The corner of `day`, built by [`Days::corner`] for a caller that needs no other.
    pub fn new(day: u32, universe: Universe, max_options: MaxOptions) -> Result<Corner> {
        Days::default().corner(day, universe, max_options)
    }

    /// Counts with these instructions instead of the widest that the processor has.
    #[must_use]
    pub fn with_instructions(self, instructions: Instructions) -> Corner {
        Corner { instructions, ..self }
    }

    /// The day that it is a corner of.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// The universe that its forms come from.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// The bound on its forms.
    pub fn max_options(&self) -> MaxOptions {
        self.max_options
    }

    /// The number of jobs. Their numbering depends on the corner alone.
    pub fn jobs(&self) -> usize {
        match &self.state {
            State::Ready(forms) => kernel_of(forms).jobs(),
            State::Listed(_) => 1,
        }
    }

    /// Runs one job, on the calling thread. `job` must be below [`Corner::jobs`].
    pub fn count_job(&self, job: usize) -> CornerCount {
        match &self.state {
            State::Ready(forms) => kernel_of(forms).count(job, self.instructions),
            State::Listed(day) => CornerCount {
                forms: day.ids().map(|id| day.forms(id)).sum(),
                values: day.len() as u64,
            },
        }
    }

    /// Runs every job, in parallel.
    pub fn count(&self, progress: Progress<'_>) -> Result<CornerCount> {
        let jobs = self.jobs();
        let finished = AtomicU64::new(0);
        (0..jobs)
            .into_par_iter()
            .map(|job| {
                let done = finished.fetch_add(1, Relaxed);
                if done.is_multiple_of(JOBS_PER_REPORT) {
                    progress("canonicalising forms", done, jobs as u64)?;
                }
                Ok(self.count_job(job))
            })
            .try_reduce(CornerCount::default, |a, b| Ok(a + b))
    }

    /// Lists the values, at some 100 bytes each: [`Corner::count`] tells beforehand how many.
    pub fn list(&self) -> Result<Arc<Day>> {
        match &self.state {
            State::Ready(forms) => forms.canonicalise().map(Arc::new),
            State::Listed(day) => Ok(day.clone()),
        }
    }

    /// The complete day before, and its antichains within the larger bound. Day 0 has none.
    pub(crate) fn origin(&self) -> Option<&Origin> {
        match &self.state {
            State::Ready(forms) => Some(&forms.origin),
            State::Listed(day) => day.origin(),
        }
    }
}

fn kernel_of(forms: &Forms) -> &Kernel {
    forms.kernel().expect("a corner without a kernel is listed at once")
}
