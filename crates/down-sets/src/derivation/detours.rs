//! Choosing, for each of many regions, whether to count it or to derive it from a neighbour.

use itertools::Itertools;
use posets::bits;
use rustc_hash::FxHashMap;
use work::{Cancelled, Progress, parallel};

use super::atlas::{Atlas, Cut, Set};
use crate::layered::Measure;

/// How many of the nearest regions are tried as a neighbour.
const TRIED: usize = 24;

/// The most elements by which a neighbour may be smaller.
const REACH: usize = 200;

/// A detour must promise to cost less than this share of a count by layers.
const WORTH_DERIVING: f64 = 0.7;

/// The way from a smaller region to a larger one, through their common part.
pub(super) struct Detour {
    pub neighbour: Set,
    /// From the neighbour to the common part.
    pub lost: Vec<Cut>,
    /// From the region to the common part.
    pub gained: Vec<Cut>,
}

/// Every region that is needed. A detour names only smaller regions, so there is no circle.
pub(super) struct Detours<'a> {
    atlas: &'a Atlas,
    progress: Progress<'a>,
    /// For the least image of each: what is counted in it, and its detour if it is derived.
    pub regions: FxHashMap<Set, (Measure, Option<Detour>)>,
    /// All images of the costly ones with their sizes, ascending.
    neighbours: Vec<(usize, Set)>,
}

impl<'a> Detours<'a> {
    pub fn new(
        atlas: &'a Atlas,
        wanted: &[(Set, Measure)],
        progress: Progress<'a>,
    ) -> Result<Self, Cancelled> {
        let mut detours =
            Self { atlas, progress, regions: FxHashMap::default(), neighbours: Vec::new() };
        let of = |measure| {
            wanted.iter().filter(move |wanted| wanted.1 == measure).map(|wanted| wanted.0.clone())
        };
        // Covers can only be derived from covers, so they are planned first.
        detours.add(of(Measure::Covers).collect(), Measure::Covers)?;
        let cuts = detours.regions.values().flat_map(|(_, detour)| detour).flat_map(Detour::cuts);
        let besides = cuts.map(|cut| atlas.least_image(&cut.beside));
        detours.add(of(Measure::DownSets).chain(besides).collect(), Measure::DownSets)?;
        Ok(detours)
    }

    fn add(&mut self, mut open: Vec<Set>, measure: Measure) -> Result<(), Cancelled> {
        let atlas = self.atlas;
        loop {
            open =
                open.into_iter().filter(|set| !self.regions.contains_key(set)).unique().collect();
            if open.is_empty() {
                return Ok(());
            }
            let costly = open.iter().filter(|set| atlas.work(set) >= atlas.worth_searching);
            let images = costly.flat_map(|set| atlas.images(set).unique());
            self.neighbours.extend(images.map(|set| (bits::count(&set), set)));
            self.neighbours.sort();
            let found = parallel::try_map(open.len(), &|at| {
                (self.progress)("planning", 0, 1).map(|()| self.best_detour(&open[at]))
            })?;
            let pieces = found
                .iter()
                .flatten()
                .flat_map(Detour::cuts)
                .map(|cut| atlas.least_image(&cut.piece));
            let sets = std::mem::replace(&mut open, pieces.collect());
            self.regions
                .extend(sets.into_iter().zip(found.into_iter().map(|detour| (measure, detour))));
        }
    }

    fn best_detour(&self, region: &Set) -> Option<Detour> {
        let (atlas, size) = (self.atlas, bits::count(region));
        if atlas.work(region) < atlas.worth_searching {
            return None;
        }
        let first_of_size = |size: usize| self.neighbours.partition_point(|other| other.0 < size);
        let near = &self.neighbours[first_of_size(size.saturating_sub(REACH))..first_of_size(size)];
        let differences = near
            .iter()
            .map(|(its_size, set)| (size + its_size - 2 * bits::count_common(region, set), set));
        let mut best = (WORTH_DERIVING * atlas.work(region), None);
        for (_, neighbour) in differences.k_smallest(TRIED) {
            let (mut common, mut work) = (region.clone(), 0.0);
            bits::intersect(&mut common, neighbour);
            let mut cuts = |from| {
                let affordable = |cut: Cut| {
                    work += self.extra_work(&cut.piece);
                    (work < best.0).then_some(cut)
                };
                atlas.cuts(from, &common).map(affordable).collect::<Option<Vec<_>>>()
            };
            if let Some((gained, lost)) =
                cuts(region).and_then(|gained| Some((gained, cuts(neighbour)?)))
            {
                best = (work, Some(Detour { neighbour: neighbour.clone(), lost, gained }));
            }
        }
        best.1
    }

    /// A piece that is needed anyway is free.
    fn extra_work(&self, piece: &Set) -> f64 {
        let size = bits::count(piece);
        let is_needed = self
            .neighbours
            .binary_search_by(|(its_size, set)| (its_size, set).cmp(&(&size, piece)))
            .is_ok();
        if is_needed { 0.0 } else { self.atlas.work(piece) }
    }
}

impl Detour {
    fn cuts(&self) -> impl Iterator<Item = &Cut> {
        self.lost.iter().chain(&self.gained)
    }
}
