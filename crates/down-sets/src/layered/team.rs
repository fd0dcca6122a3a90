//! Counting one region on many threads. Each takes whole parts, in arrays of its own.

use std::sync::{Mutex, PoisonError};

use posets::Instructions;
use value_core::parallel;

use super::division::Goal;
use super::measure::{Counts, Measure};
use super::plan::Layering;
use super::{Advance, DownSetCounter, Step};
use crate::error::Result;

/// Lends a counter to each thread that is at work.
pub(crate) struct Team<'a> {
    idle: Mutex<Vec<DownSetCounter>>,
    instructions: Instructions,
    /// The most entries in an array that counts down-sets alone.
    cap: f64,
    /// Told of each amount of work that is done.
    advance: Advance<'a>,
}

impl<'a> Team<'a> {
    pub fn new(instructions: Instructions, cap: f64, advance: Advance<'a>) -> Self {
        Self { idle: Mutex::default(), instructions, cap, advance }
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
        self.count_within(whole, Goal { cap: self.cap / measure.copies(), measure }, work)
    }

    fn count_within(&self, whole: &Layering, goal: Goal, work: f64) -> Result<Counts> {
        // A caller that has given up says so here, and not after the part is counted.
        (self.advance)(0.0)?;
        let ([a, b], goal) = match self.with(|counter| counter.step(whole, goal))? {
            Step::Split(halves, goal) => (halves, goal),
            Step::Counted(counts) => {
                (self.advance)(work)?;
                return Ok(counts);
            }
        };
        let half = |half: &Layering| {
            self.count_within(
                half,
                goal,
                work * half.cost.work / (a.cost.work + b.cost.work).max(1.0),
            )
        };
        let beside = || {
            let region = a.region.part(|x| b.region.holds(x));
            let layering =
                self.with(|counter| counter.planner.layering_near(region, Some(whole.base)));
            self.count(&layering, Measure::DownSets, 0.0).map(|counts| counts.down_sets)
        };
        let beside = || (goal.measure == Measure::Covers).then(beside).transpose();
        let (a, (b, beside)) = parallel::join(|| half(&a), || parallel::join(|| half(&b), beside));
        Counts::of_parts(a?, b?, beside?)
    }
}
