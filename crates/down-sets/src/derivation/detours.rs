//! Choosing, for each of many regions, whether to count it or to derive it from a neighbour.

use itertools::Itertools;
use posets::bits;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use work::{Cancelled, Progress, TryMapInOrder};

use super::atlas::{Atlas, Cut, Set};
use crate::layered::Measure;

/// How many of the nearest regions are tried as a neighbour.
const TRIED: usize = 24;

/// The most elements by which a neighbour may be smaller.
const REACH: usize = 200;

/// A detour must promise to cost less than this share of a count by layers.
const WORTH_DERIVING: f64 = 0.7;

/// The most regions that a thread plans in one go. They differ greatly in size, so long runs of them
/// would leave some threads idle.
pub(super) const PLANNED_TOGETHER: usize = 32;

/// The work that a region takes apart from its count. It decides how small a region can be and still
/// be worth deriving.
#[derive(Clone, Copy)]
pub(super) struct Overheads {
    /// The work of planning a layering, however small.
    pub planning: f64,
    /// The work of searching for a neighbour. A region that takes less is simply counted.
    pub searching: f64,
}

impl Overheads {
    /// The overheads as measured on the cells of day 3.
    pub const MEASURED: Overheads = Overheads { planning: 1e6, searching: 8e6 };
}

/// The least image of a region, with what is to be counted in it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Target {
    pub set: Set,
    pub measure: Measure,
}

/// The way from a smaller region to a larger one, through their common part.
pub(super) struct Detour {
    pub neighbour: Set,
    /// From the neighbour to the common part.
    pub lost: Vec<Cut>,
    /// From the region to the common part.
    pub gained: Vec<Cut>,
}

impl Detour {
    fn cuts(&self) -> impl Iterator<Item = &Cut> {
        self.lost.iter().chain(&self.gained)
    }
}

/// What has been decided about one region.
pub(super) struct Treatment {
    pub measure: Measure,
    /// `None` if the region is counted by layers.
    pub detour: Option<Detour>,
}

/// A region from which a larger one might be derived.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Neighbour {
    size: usize,
    set: Set,
}

/// Every region that is needed. A detour names only smaller regions, so there is no circle.
pub(super) struct Detours<'a> {
    atlas: &'a Atlas,
    overheads: Overheads,
    progress: Progress<'a>,
    /// The treatment of the least image of each region.
    pub regions: FxHashMap<Set, Treatment>,
    /// All images of the costly regions, ascending.
    neighbours: Vec<Neighbour>,
}

impl<'a> Detours<'a> {
    /// Decides about the `targets`, and about all the regions that their detours need.
    pub fn new(
        atlas: &'a Atlas,
        targets: &[Target],
        overheads: Overheads,
        progress: Progress<'a>,
    ) -> Result<Self, Cancelled> {
        let mut detours = Self {
            atlas,
            overheads,
            progress,
            regions: FxHashMap::default(),
            neighbours: Vec::new(),
        };
        // Covers can only be derived from covers, so they are planned first.
        detours.add(sets_with(targets, Measure::Covers), Measure::Covers)?;

        // Each cut in those detours also needs the down-sets of what is beside it.
        let mut plain = sets_with(targets, Measure::DownSets);
        for detour in detours.regions.values().filter_map(|treatment| treatment.detour.as_ref()) {
            plain.extend(detour.cuts().map(|cut| atlas.least_image(&cut.beside)));
        }
        detours.add(plain, Measure::DownSets)?;
        Ok(detours)
    }

    /// Decides about `sets`, then about the pieces that their detours cut off, and so on.
    fn add(&mut self, mut sets: Vec<Set>, measure: Measure) -> Result<(), Cancelled> {
        loop {
            let open = sets
                .into_iter()
                .filter(|set| !self.regions.contains_key(set))
                .unique()
                .collect_vec();
            if open.is_empty() {
                return Ok(());
            }
            self.add_neighbours(&open);
            let found = open.par_iter().with_max_len(PLANNED_TOGETHER).try_map_in_order(|set| {
                (self.progress)("planning", 0, 1)?;
                Ok(self.best_detour(set))
            })?;
            let cuts = found.iter().flatten().flat_map(Detour::cuts);
            sets = cuts.map(|cut| self.atlas.least_image(&cut.piece)).collect();
            let treatments = found.into_iter().map(|detour| Treatment { measure, detour });
            self.regions.extend(open.into_iter().zip(treatments));
        }
    }

    fn add_neighbours(&mut self, sets: &[Set]) {
        for set in sets {
            if self.is_costly(set) {
                let images = self.atlas.images(set).unique();
                self.neighbours
                    .extend(images.map(|set| Neighbour { size: bits::count(&set), set }));
            }
        }
        self.neighbours.sort();
    }

    /// A guess at the work of planning `set` and counting it by layers.
    fn work(&self, set: &Set) -> f64 {
        self.overheads.planning + self.atlas.guessed_work(set)
    }

    fn is_costly(&self, set: &Set) -> bool {
        self.work(set) >= self.overheads.searching
    }

    /// The cheapest detour to `region` from a near neighbour, if one beats a count by layers.
    fn best_detour(&self, region: &Set) -> Option<Detour> {
        if !self.is_costly(region) {
            return None;
        }
        let mut best = None;
        let mut least_work = WORTH_DERIVING * self.work(region);
        for neighbour in self.nearest(region) {
            let mut common = region.clone();
            bits::intersect(&mut common, neighbour);
            let mut work = 0.0;
            if let Some(gained) = self.cuts_within(region, &common, &mut work, least_work)
                && let Some(lost) = self.cuts_within(neighbour, &common, &mut work, least_work)
            {
                best = Some(Detour { neighbour: neighbour.clone(), lost, gained });
                least_work = work;
            }
        }
        best
    }

    /// The smaller regions that differ from `region` in the fewest elements, nearest first.
    fn nearest(&self, region: &Set) -> impl Iterator<Item = &Set> {
        let size = bits::count(region);
        let first = self.neighbours.partition_point(|other| other.size + REACH < size);
        let end = self.neighbours.partition_point(|other| other.size < size);
        let by_difference = self.neighbours[first..end].iter().map(|other| {
            let difference = size + other.size - 2 * bits::count_common(region, &other.set);
            (difference, &other.set)
        });
        by_difference.k_smallest(TRIED).map(|(_, set)| set)
    }

    /// The cuts from `region` down to `kept`. Their work is added to `work`, and they are given up
    /// as soon as that reaches `limit`.
    fn cuts_within(
        &self,
        region: &Set,
        kept: &Set,
        work: &mut f64,
        limit: f64,
    ) -> Option<Vec<Cut>> {
        let mut cuts = Vec::new();
        for cut in self.atlas.cuts(region, kept) {
            // A piece that is needed anyway is free.
            if !self.is_neighbour(&cut.piece) {
                *work += self.work(&cut.piece);
            }
            if *work >= limit {
                return None;
            }
            cuts.push(cut);
        }
        Some(cuts)
    }

    fn is_neighbour(&self, set: &Set) -> bool {
        let size = bits::count(set);
        self.neighbours.binary_search_by(|other| (other.size, &other.set).cmp(&(size, set))).is_ok()
    }
}

/// The sets of those `targets` that have `measure`.
fn sets_with(targets: &[Target], measure: Measure) -> Vec<Set> {
    let matching = targets.iter().filter(|target| target.measure == measure);
    matching.map(|target| target.set.clone()).collect()
}
