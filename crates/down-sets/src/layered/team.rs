//! Counting one region on many threads. Each takes whole parts, in arrays of its own.

use std::sync::{Mutex, PoisonError};

use posets::Instructions;
use work::parallel;

use super::division::Goal;
use super::measure::{Counts, Measure};
use super::plan::Layering;
use super::{Advance, DownSetCounter, Step};
use crate::error::Result;
use crate::region::{Symmetry, is_below};

/// Lends a counter to each thread that is at work.
pub(crate) struct Team<'a> {
    idle: Mutex<Vec<DownSetCounter>>,
    instructions: Instructions,
    /// The most entries in an array that counts down-sets alone.
    cap: f64,
    /// Told of each amount of work that is done.
    advance: Advance<'a>,
    /// A symmetry that keeps the order and is its own inverse. Of two parts that it swaps, one is counted.
    pub mirror: Option<&'a Symmetry>,
}

impl<'a> Team<'a> {
    pub fn new(instructions: Instructions, cap: f64, advance: Advance<'a>) -> Self {
        Self { idle: Mutex::default(), instructions, cap, advance, mirror: None }
    }

    fn with<T>(&self, job: impl FnOnce(&mut DownSetCounter) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut counter = idle().pop().unwrap_or_default();
        counter.arrays.instructions = self.instructions;
        let result = job(&mut counter);
        idle().push(counter);
        result
    }

    /// The counts of the region of `whole`, which stands for so much `work`.
    pub fn count(&self, whole: &Layering, measure: Measure, work: f64) -> Result<Counts> {
        let goal = Goal { cap: self.cap / measure.copies(), measure, mirror: self.mirror };
        self.count_within(whole, goal, work)
    }

    fn count_within(&self, whole: &Layering, goal: Goal, work: f64) -> Result<Counts> {
        // A caller that has given up says so here, and not after the part is counted.
        (self.advance)(0.0)?;
        let (split, goal) = match self.with(|counter| counter.step(whole, goal))? {
            Step::Split(split, goal) => (split, goal),
            Step::Counted(counts) => {
                (self.advance)(work)?;
                return Ok(counts);
            }
        };
        let all: f64 = split.parts().map(|part| part.cost.work).sum();
        let part =
            |part: &Layering| self.count_within(part, goal, work * part.cost.work / all.max(1.0));
        let beside = || {
            let is_beside = |x| !is_below(x, split.pivot) && !is_below(split.pivot, x);
            let region = whole.region.part(is_beside);
            let layering =
                self.with(|counter| counter.planner.layering_near(region, Some(whole.base)));
            self.count(&layering, Measure::DownSets, 0.0).map(|counts| counts.down_sets)
        };
        let ((neither, both), (mixed, beside)) = parallel::join(
            || parallel::join(|| part(&split.ends[0]), || part(&split.ends[1])),
            || {
                parallel::join(
                    || split.mixed.as_ref().map(part).transpose(),
                    || (goal.measure == Measure::Covers).then(beside).transpose(),
                )
            },
        );
        let (neither, both, beside) = (neither?, both?, beside?);
        let Some(mixed) = mixed? else {
            return Counts::of_parts(neither, both, beside);
        };
        // As many covers add the image as add the pivot.
        let without_both = Counts::of_parts(neither, mixed, beside)?;
        Counts::of_parts(Counts::of_parts(without_both, mixed, beside)?, both, Some(0))
    }
}
