//! Dividing a region into parts whose arrays fit, and that are quick to count.
//!
//! The planner's cost is a number of entries, which is found at once. The time of an entry varies
//! fourfold with the links between the fibres, so the last word is with the expected time.
//!
//! A region that is its own mirror image may be split at a pivot and its image together. Two of the
//! four parts are then images of each other, and the other two are their own images again.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::halves::Halves;
use super::measure::Measure;
use super::plan::{Layering, Planner};
use crate::region::{Region, Symmetry};

/// Below this much work a layering is quicker than the search for a split.
const WORTH_SPLITTING: f64 = 2e7;

/// One more pivot is tried for each such amount of work, up to the most.
const WORK_FOR_A_PIVOT: f64 = 1e8;
const MOST_PIVOTS: f64 = 12.0;

/// The time grows with this power of the factor by which an array is too large.
const SPLITTING_POWER: f64 = 0.1;

/// The share of its time that a large region takes if a mirror keeps it.
const MIRRORED_TIME: f64 = 0.7;

/// What the parts must be good for.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    /// The most entries in a stored array.
    pub cap: f64,
    pub measure: Measure,
    /// A symmetry that keeps the order and is its own inverse.
    pub mirror: Option<&'a Symmetry>,
}

impl<'a> Goal<'a> {
    /// Down-sets alone, by plain splits.
    pub fn plain(cap: f64) -> Self {
        Self { cap, measure: Measure::DownSets, mirror: None }
    }

    fn time(self, layering: &Layering) -> f64 {
        let excess = (layering.cost.peak / self.cap).max(1.0);
        Halves::of(layering, self.measure).map_or(0.0, |halves| halves.time)
            * excess.powf(SPLITTING_POWER)
    }

    fn mirror_of(self, region: &Region) -> Option<&'a Symmetry> {
        self.mirror.filter(|mirror| region.elements().iter().all(|x| region.holds(mirror[x])))
    }

    fn time_of_parts(self, split: &Split) -> f64 {
        let time = |part: &Layering| {
            let saves = part.cost.work > WORTH_SPLITTING && self.mirror_of(&part.region).is_some();
            self.time(part) * if saves { MIRRORED_TIME } else { 1.0 }
        };
        split.parts().map(time).sum()
    }
}

/// The down-sets of a region, sorted by whether they hold a pivot, and perhaps its mirror image.
pub(super) struct Split {
    pub pivot: u64,
    /// What is left of those that hold neither, and of those that hold both.
    pub ends: [Layering; 2],
    /// With an image: what is left of those that hold it alone. As many hold the pivot alone.
    pub mixed: Option<Layering>,
}

impl Split {
    pub fn parts(&self) -> impl Iterator<Item = &Layering> {
        self.ends.iter().chain(&self.mixed)
    }
}

impl Planner {
    /// A split, if `whole` does not fit or the parts are quicker.
    pub(super) fn divide(&mut self, whole: &Layering, goal: Goal) -> Option<Split> {
        let (fits, work) = (whole.cost.peak <= goal.cap, whole.cost.work * goal.measure.work());
        if fits && work < WORTH_SPLITTING {
            return None;
        }
        let (pivots, mut splits) = (Self::pivots(whole), Vec::new());
        let tried = (work / WORK_FOR_A_PIVOT).clamp(1.0, MOST_PIVOTS) as usize;
        for &pivot in pivots.iter().take(tried) {
            splits.push(Split { pivot, ends: self.split(whole, pivot), mixed: None });
        }
        if let Some(mirror) = goal.mirror_of(&whole.region) {
            let pairs = pivots.iter().map(|x| [mirror[x].min(*x), mirror[x].max(*x)]);
            let pairs = pairs.filter(|[x, image]| x != image).unique().take(tried);
            splits.extend(pairs.map(|pair| self.split_twice(whole, pair)));
        }
        let timed = splits.into_iter().map(|split| (goal.time_of_parts(&split), split));
        let (time, split) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        // Where covers are counted, a split also needs the down-sets beside the pivot.
        let margin = if goal.measure == Measure::Covers { 0.9 } else { 1.0 };
        (!fits || time < margin * goal.time(whole)).then_some(split)
    }

    fn split_twice(&mut self, whole: &Layering, [pivot, image]: [u64; 2]) -> Split {
        let [lacking, holding] = whole.region.split(pivot);
        let ([neither, mixed], [_, both]) = (lacking.split(image), holding.split(image));
        let [neither, both, mixed] =
            [neither, both, mixed].map(|part| self.layering_near(part, Some(whole.base)));
        Split { pivot, ends: [neither, both], mixed: Some(mixed) }
    }

    /// Layerings whose counts add up to the count of `whole`, with at most `cap` entries in an array.
    pub(super) fn layerings(&mut self, whole: Layering, cap: f64) -> Vec<Layering> {
        let (mut open, mut done) = (vec![whole], Vec::new());
        while let Some(layering) = open.pop() {
            match self.divide(&layering, Goal::plain(cap)) {
                Some(split) => open.extend(split.ends),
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
