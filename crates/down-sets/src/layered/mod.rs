//! Counting the down-sets of a region exactly.

mod axis;
mod block;
mod buffer;
mod classes;
mod dense;
mod division;
mod fibre;
mod fill;
mod halves;
mod layout;
mod lookup;
mod measure;
mod meeting;
mod plan;
mod residue;
mod rows;
mod team;
#[cfg(test)]
pub(crate) mod tests;

pub use measure::{Counts, Measure};
pub use plan::{Layering, Planner};
pub use residue::PRIME;
pub(crate) use team::Team;

use buffer::ARRAY_BYTES;
use dense::{Arrays, Stop};
use division::{Goal, Split};

use crate::error::Error;
use crate::region::Region;

/// The most entries in a stored array, with room to spare for padding. Splitting to a quarter of
/// this takes half as long again.
pub(crate) const ARRAY_ENTRIES: f64 = 0.9 * (ARRAY_BYTES / size_of::<u64>()) as f64;

/// The most memory for the arrays of one thread, if the largest has `peak` entries before any split.
/// There are three, of up to two words an entry.
pub fn array_bytes(peak: f64) -> u64 {
    3 * (16.0 * peak).min(ARRAY_BYTES as f64) as u64
}

/// Told each amount of work that is done. It may cancel the rest.
pub type Advance<'a> = &'a (dyn Fn(f64) -> Result<(), work::Cancelled> + Sync);

/// The planner and the memory of one thread.
#[derive(Default)]
pub struct DownSetCounter {
    /// Chooses the layerings.
    pub planner: Planner,
    arrays: Arrays,
}

/// One step of a count.
enum Step<'a> {
    Counted(Counts),
    /// The parts are to be counted, with this goal.
    Split(Split, Goal<'a>),
}

impl DownSetCounter {
    /// The number of down-sets of the region of `whole`.
    pub fn count(&mut self, whole: &Layering) -> Result<u128, Error> {
        self.count_within(whole, ARRAY_ENTRIES)
    }

    /// Plans and counts `region`.
    pub fn count_region(&mut self, region: &Region) -> Result<u128, Error> {
        let whole = self.planner.layering(region.clone());
        self.count(&whole)
    }

    /// The same number modulo [`PRIME`], from layerings of other regions than [`Self::count`] takes.
    /// `advance` is told each share that is done.
    pub fn recount(&mut self, whole: Layering, advance: Advance<'_>) -> Result<u32, Error> {
        self.recount_within(whole, ARRAY_ENTRIES, advance)
    }

    fn step<'a>(&mut self, whole: &Layering, goal: Goal<'a>) -> Result<Step<'a>, Error> {
        if let Some(split) = self.planner.divide(whole, goal) {
            return Ok(Step::Split(split, goal));
        }
        let arrays = &mut self.arrays;
        let counts = match goal.measure {
            Measure::DownSets => {
                dense::count(whole, arrays).map(|[down_sets]| Counts { down_sets, covers: None })
            }
            Measure::Covers => dense::count(whole, arrays)
                .map(|[down_sets, covers]| Counts { down_sets, covers: Some(covers) }),
        };
        match counts {
            Ok(counts) => Ok(Step::Counted(counts)),
            Err(Stop::TooLarge) => {
                self.step(whole, Goal { cap: (goal.cap / 2.0).min(0.99 * whole.cost.peak), ..goal })
            }
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    fn count_within(&mut self, whole: &Layering, cap: f64) -> Result<u128, Error> {
        match self.step(whole, Goal::plain(cap))? {
            Step::Counted(counts) => Ok(counts.down_sets),
            Step::Split(Split { ends: [a, b], .. }, Goal { cap, .. }) => self
                .count_within(&a, cap)?
                .checked_add(self.count_within(&b, cap)?)
                .ok_or(Error::Overflow),
        }
    }

    fn recount_within(
        &mut self,
        whole: Layering,
        cap: f64,
        advance: Advance<'_>,
    ) -> Result<u32, Error> {
        let first = self.planner.layerings(whole.clone(), cap);
        // A residue takes half the room of an exact count.
        let second = self.planner.other_layerings(whole, &first, 2.0 * cap);
        shares(&second).try_fold(0, |total, (layering, share)| {
            let residue = residue::count(layering, &mut self.arrays.buffers)?;
            advance(share)?;
            Ok(residue::add(total, residue))
        })
    }
}

/// Each layering with its share of the work.
fn shares(layerings: &[Layering]) -> impl Iterator<Item = (&Layering, f64)> {
    let work: f64 = layerings.iter().map(|layering| layering.cost.work).sum();
    layerings.iter().map(move |layering| (layering, layering.cost.work / work.max(1.0)))
}
