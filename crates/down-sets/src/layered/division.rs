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

/// One more pivot is tried for each such amount of work.
const WORK_FOR_A_PIVOT: f64 = 1e8;

/// The most pivots that are tried for one split.
const MOST_PIVOTS: f64 = 12.0;

/// Where covers are counted, a split also needs the down-sets beside the pivot. So its parts must
/// take less than this share of the time of the whole.
const WORTH_SPLITTING_COVERS: f64 = 0.9;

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

    /// The expected time of `layering`, with an allowance for the splits that would make it fit.
    fn time(self, layering: &Layering) -> f64 {
        let time = Halves::of(layering, self.measure).map_or(0.0, |halves| halves.time);
        let excess = (layering.cost.peak / self.cap).max(1.0);
        time * excess.powf(SPLITTING_POWER)
    }

    /// The mirror, if `region` is its own image in it.
    fn mirror_of(self, region: &Region) -> Option<&'a Symmetry> {
        self.mirror.filter(|mirror| region.elements().iter().all(|x| region.holds(mirror[x])))
    }

    /// The expected time of one part of a split, which a mirror may shorten by further splits.
    fn time_of_part(self, part: &Layering) -> f64 {
        if part.cost.work > WORTH_SPLITTING && self.mirror_of(&part.region).is_some() {
            self.time(part) * MIRRORED_TIME
        } else {
            self.time(part)
        }
    }
}

/// The down-sets of a region, sorted by whether they hold a pivot, and perhaps its mirror image.
///
/// Each part is what is left to decide in the down-sets of one kind.
pub(super) struct PivotSplit {
    pub pivot: u64,
    /// For the down-sets that lack the pivot, and its image too if that is used.
    pub lacking: Layering,
    /// For the down-sets that hold the pivot, and its image too if that is used.
    pub holding: Layering,
    /// If the image is used: for the down-sets that hold it alone. As many hold the pivot alone.
    pub mixed: Option<Layering>,
}

impl PivotSplit {
    pub fn parts(&self) -> impl Iterator<Item = &Layering> {
        [&self.lacking, &self.holding].into_iter().chain(&self.mixed)
    }
}

impl Planner {
    /// The quickest split that is found, if `whole` does not fit or the parts are quicker.
    pub(super) fn divide(&mut self, whole: &Layering, goal: Goal) -> Option<PivotSplit> {
        let fits = whole.cost.peak <= goal.cap;
        let work = whole.cost.work * goal.measure.work();
        if fits && work < WORTH_SPLITTING {
            return None;
        }
        let tried = (work / WORK_FOR_A_PIVOT).clamp(1.0, MOST_PIVOTS) as usize;
        let (time, split) = self
            .candidate_splits(whole, goal, tried)
            .into_iter()
            .map(|split| (split.parts().map(|part| goal.time_of_part(part)).sum::<f64>(), split))
            .min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        let margin = if goal.measure == Measure::Covers { WORTH_SPLITTING_COVERS } else { 1.0 };
        (!fits || time < margin * goal.time(whole)).then_some(split)
    }

    /// The splits at the `tried` most promising pivots, and at as many pairs of mirror images.
    fn candidate_splits(&mut self, whole: &Layering, goal: Goal, tried: usize) -> Vec<PivotSplit> {
        let pivots = whole.pivots();
        let mut splits = Vec::new();
        for &pivot in pivots.iter().take(tried) {
            let [lacking, holding] = self.split(whole, pivot);
            splits.push(PivotSplit { pivot, lacking, holding, mixed: None });
        }
        if let Some(mirror) = goal.mirror_of(&whole.region) {
            let pairs = pivots
                .iter()
                .map(|&x| (mirror[&x].min(x), mirror[&x].max(x)))
                .filter(|(pivot, image)| pivot != image)
                .unique();
            for (pivot, image) in pairs.take(tried) {
                splits.push(self.split_twice(whole, pivot, image));
            }
        }
        splits
    }

    /// The split of `whole` at `pivot` and at its mirror `image`.
    fn split_twice(&mut self, whole: &Layering, pivot: u64, image: u64) -> PivotSplit {
        let [lacking_pivot, holding_pivot] = whole.region.split(pivot);
        let [neither, image_alone] = lacking_pivot.split(image);
        let [_, both] = holding_pivot.split(image);
        let hint = Some(whole.base);
        PivotSplit {
            pivot,
            lacking: self.layering_near(neither, hint),
            holding: self.layering_near(both, hint),
            mixed: Some(self.layering_near(image_alone, hint)),
        }
    }

    /// Layerings whose counts add up to the count of `whole`, with at most `cap` entries in an array.
    pub(super) fn layerings(&mut self, whole: Layering, cap: f64) -> Vec<Layering> {
        let mut open = vec![whole];
        let mut done = Vec::new();
        while let Some(layering) = open.pop() {
            match self.divide(&layering, Goal::plain(cap)) {
                Some(split) => open.extend([split.lacking, split.holding]),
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
        let mut open = vec![whole];
        let mut done = Vec::new();
        while let Some(layering) = open.pop() {
            let Some(centre) = layering.region.centre() else {
                done.push(layering);
                continue;
            };
            for half in self.split(&layering, centre) {
                for part in self.layerings(half, cap) {
                    if taken.contains(&part.region) {
                        open.push(part);
                    } else {
                        done.push(part);
                    }
                }
            }
        }
        done
    }
}
