//! Counting one region on one thread.

use super::buffer::ARRAY_ENTRIES;
use super::dense::{self, Arrays, Unfinished};
use super::division::{Goal, PivotSplit};
use super::measure::{Counts, Measure};
use super::plan::{Layering, Planner};
use super::residue;
use crate::advance::Advance;
use crate::error::{Error, Result};
use crate::region::Region;

/// Counts down-sets. It holds the planner and the memory of one thread.
#[derive(Debug, Default)]
pub struct DownSetCounter {
    /// Chooses the layerings.
    pub planner: Planner,
    pub(super) arrays: Arrays,
}

/// What came of trying to count a region in one piece.
pub(super) enum Attempt<'a> {
    Counted(Counts),
    /// The parts of the split are to be counted instead, with this goal.
    Divided(PivotSplit, Goal<'a>),
}

impl DownSetCounter {
    /// The number of down-sets of the region of `whole`.
    pub fn count(&mut self, whole: &Layering) -> Result<u128> {
        self.count_within(whole, ARRAY_ENTRIES)
    }

    /// Plans and counts `region`.
    pub fn count_region(&mut self, region: &Region) -> Result<u128> {
        let whole = self.planner.layering(region.clone());
        self.count(&whole)
    }

    /// The number of down-sets modulo [`PRIME`](crate::PRIME), from layerings of other regions than
    /// [`Self::count`] takes. `advance` is told each share that is done.
    pub fn recount(&mut self, whole: Layering, advance: Advance<'_>) -> Result<u32> {
        self.recount_within(whole, ARRAY_ENTRIES, advance)
    }

    /// Counts the region of `whole`, unless it is too large for `goal` or its parts are quicker.
    pub(super) fn attempt<'a>(&mut self, whole: &Layering, goal: Goal<'a>) -> Result<Attempt<'a>> {
        if let Some(split) = self.planner.divide(whole, goal) {
            return Ok(Attempt::Divided(split, goal));
        }
        let counts = match goal.measure {
            Measure::DownSets => dense::count(whole, &mut self.arrays)
                .map(|[down_sets]| Counts { down_sets, covers: None }),
            Measure::Covers => dense::count(whole, &mut self.arrays)
                .map(|[down_sets, covers]| Counts { down_sets, covers: Some(covers) }),
        };
        match counts {
            Ok(counts) => Ok(Attempt::Counted(counts)),
            Err(Unfinished::TooLarge) => {
                // The entries have turned out to take two words, so only half as many fit. A cap
                // below this layering's peak also makes sure that the next attempt divides it.
                let cap = (goal.cap / 2.0).min(0.99 * whole.cost.peak);
                self.attempt(whole, Goal { cap, ..goal })
            }
            Err(Unfinished::Failed(error)) => Err(error),
        }
    }

    /// Counts with at most `cap` entries in an array.
    pub(super) fn count_within(&mut self, whole: &Layering, cap: f64) -> Result<u128> {
        match self.attempt(whole, Goal::plain(cap))? {
            Attempt::Counted(counts) => Ok(counts.down_sets),
            Attempt::Divided(split, goal) => {
                let lacking = self.count_within(&split.lacking, goal.cap)?;
                let holding = self.count_within(&split.holding, goal.cap)?;
                lacking.checked_add(holding).ok_or(Error::Overflow)
            }
        }
    }

    /// Recounts in the memory of an exact count with at most `cap` entries in an array.
    pub(super) fn recount_within(
        &mut self,
        whole: Layering,
        cap: f64,
        advance: Advance<'_>,
    ) -> Result<u32> {
        let first = self.planner.layerings(whole.clone(), cap);
        // A residue takes half the room of an exact count.
        let second = self.planner.other_layerings(whole, &first, 2.0 * cap);
        let all_work: f64 = second.iter().map(|layering| layering.cost.work).sum();
        let mut total = 0;
        for layering in &second {
            total = residue::add(total, residue::count(layering, &mut self.arrays.buffers)?);
            advance(layering.cost.work / all_work.max(1.0))?;
        }
        Ok(total)
    }
}
