//! Dividing a region into parts whose arrays fit, and that are quick to count.
//!
//! The planner's cost is a number of entries, which is found at once. The time of an entry varies
//! fourfold with the links between the fibres, so the last word is with the expected time.

use rustc_hash::FxHashSet;

use super::halves::Halves;
use super::measure::Measure;
use super::plan::{Layering, Planner};
use crate::region::Region;

/// Below this much work a layering is quicker than the search for a split.
const WORTH_SPLITTING: f64 = 2e7;

/// One more pivot is tried for each such amount of work, up to the most.
const WORK_FOR_A_PIVOT: f64 = 1e8;
const MOST_PIVOTS: f64 = 12.0;

/// The time grows with this power of the factor by which an array is too large.
const SPLITTING_POWER: f64 = 0.1;

/// What the parts must be good for.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// The most entries in a stored array.
    pub cap: f64,
    pub measure: Measure,
}

impl Goal {
    fn time(self, layering: &Layering) -> f64 {
        let excess = (layering.cost.peak / self.cap).max(1.0);
        Halves::of(layering, self.measure).map_or(0.0, |halves| halves.time)
            * excess.powf(SPLITTING_POWER)
    }
}

impl Planner {
    /// The halves of a split, if `whole` does not fit or they are quicker.
    pub(super) fn divide(&mut self, whole: &Layering, goal: Goal) -> Option<[Layering; 2]> {
        let (fits, work) = (whole.cost.peak <= goal.cap, whole.cost.work * goal.measure.work());
        if fits && work < WORTH_SPLITTING {
            return None;
        }
        let pivots = Self::pivots(whole)
            .into_iter()
            .take((work / WORK_FOR_A_PIVOT).clamp(1.0, MOST_PIVOTS) as usize);
        let splits = pivots.map(|pivot| self.split(whole, pivot));
        let timed = splits.map(|halves| (goal.time(&halves[0]) + goal.time(&halves[1]), halves));
        let (time, halves) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        // Where covers are counted, a split also needs the down-sets beside the pivot.
        let margin = if goal.measure == Measure::Covers { 0.9 } else { 1.0 };
        (!fits || time < margin * goal.time(whole)).then_some(halves)
    }

    /// Layerings whose counts add up to the count of `whole`, with at most `cap` entries in an array.
    pub(super) fn layerings(&mut self, whole: Layering, cap: f64) -> Vec<Layering> {
        let (mut open, mut done) = (vec![whole], Vec::new());
        while let Some(layering) = open.pop() {
            match self.divide(&layering, Goal { cap, measure: Measure::DownSets }) {
                Some(halves) => open.extend(halves),
                None => done.push(layering),
            }
        }
        done
    }

    /// A second decomposition of `whole`, which takes none of the regions of `first`. It starts
    /// with a split that the costs play no part in choosing.
    pub(super) fn other_layerings(
        &mut self,
        whole: Layering,
        first: &[Layering],
        cap: f64,
    ) -> Vec<Layering> {
        let taken: FxHashSet<&Region> = first.iter().map(|layering| &layering.region).collect();
        let (mut open, mut done) = (vec![whole], Vec::new());
        while let Some(layering) = open.pop() {
            let Some(centre) = layering.region.centre() else {
                done.push(layering);
                continue;
            };
            for half in self.split(&layering, centre) {
                for part in self.layerings(half, cap) {
                    if taken.contains(&part.region) { open.push(part) } else { done.push(part) }
                }
            }
        }
        done
    }
}
