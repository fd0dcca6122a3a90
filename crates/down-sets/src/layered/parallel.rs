//! Counting one region on many threads. Each takes whole parts, in arrays of its own.

use std::sync::{Mutex, MutexGuard, PoisonError};

use posets::Instructions;

use super::counter::{Attempt, DownSetCounter};
use super::division::{Goal, PivotSplit};
use super::measure::{Counts, Measure};
use super::plan::Layering;
use crate::advance::Advance;
use crate::error::Result;
use crate::region::Symmetry;

/// Counts regions on the threads of the current pool. It lends a counter to each thread at work.
pub(crate) struct ParallelCounter<'a> {
    idle: Mutex<Vec<DownSetCounter>>,
    instructions: Instructions,
    /// The most entries in an array that counts down-sets alone.
    cap: f64,
    /// Told of each amount of work that is done.
    advance: Advance<'a>,
    /// A symmetry that keeps the order and is its own inverse. Of two parts that it swaps, only one
    /// is counted.
    pub mirror: Option<&'a Symmetry>,
}

impl<'a> ParallelCounter<'a> {
    pub fn new(instructions: Instructions, cap: f64, advance: Advance<'a>) -> Self {
        Self { idle: Mutex::default(), instructions, cap, advance, mirror: None }
    }

    /// The counts of the region of `whole`. The amounts told to `advance` add up to `work`.
    pub fn count(&self, whole: &Layering, measure: Measure, work: f64) -> Result<Counts> {
        let goal = Goal { cap: self.cap / measure.copies(), measure, mirror: self.mirror };
        self.count_within(whole, goal, work)
    }

    fn count_within(&self, whole: &Layering, goal: Goal, work: f64) -> Result<Counts> {
        // A caller that has given up says so here, and not after the part is counted.
        (self.advance)(0.0)?;
        match self.with_counter(|counter| counter.attempt(whole, goal))? {
            Attempt::Divided(split, goal) => self.count_parts(whole, &split, goal, work),
            Attempt::Counted(counts) => {
                (self.advance)(work)?;
                Ok(counts)
            }
        }
    }

    /// Counts the parts of a `split` of `whole` side by side, and adds them up.
    fn count_parts(
        &self,
        whole: &Layering,
        split: &PivotSplit,
        goal: Goal,
        work: f64,
    ) -> Result<Counts> {
        let all_work: f64 = split.parts().map(|part| part.cost.work).sum();
        let count_part = |part: &Layering| {
            self.count_within(part, goal, work * part.cost.work / all_work.max(1.0))
        };
        let ((lacking, holding), (mixed, beside)) = rayon::join(
            || rayon::join(|| count_part(&split.lacking), || count_part(&split.holding)),
            || {
                rayon::join(
                    || split.mixed.as_ref().map(count_part).transpose(),
                    || self.covers_adding(split.pivot, whole, goal.measure),
                )
            },
        );
        let lacking = lacking?;
        let holding = holding?;
        let adding_pivot = beside?;
        let Some(mixed) = mixed? else {
            return Counts::of_parts(lacking, holding, adding_pivot);
        };
        // The mixed part counts twice, and as many covers add the image as add the pivot.
        let with_image_alone = Counts::of_parts(lacking, mixed, adding_pivot)?;
        let with_either_alone = Counts::of_parts(with_image_alone, mixed, adding_pivot)?;
        Counts::of_parts(with_either_alone, holding, Some(0))
    }

    /// The number of covers that add `pivot` to a down-set, if `measure` asks for covers. There is
    /// one for each down-set of the elements that are incomparable with the pivot.
    fn covers_adding(
        &self,
        pivot: u64,
        whole: &Layering,
        measure: Measure,
    ) -> Result<Option<u128>> {
        if measure != Measure::Covers {
            return Ok(None);
        }
        let beside = whole.region.beside(pivot);
        let layering =
            self.with_counter(|counter| counter.planner.layering_near(beside, Some(whole.base)));
        Ok(Some(self.count(&layering, Measure::DownSets, 0.0)?.down_sets))
    }

    /// Runs `job` with an idle counter, or with a new one if all are at work.
    fn with_counter<T>(&self, job: impl FnOnce(&mut DownSetCounter) -> T) -> T {
        let mut counter = self.idle().pop().unwrap_or_default();
        counter.arrays.instructions = self.instructions;
        let result = job(&mut counter);
        self.idle().push(counter);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<DownSetCounter>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
