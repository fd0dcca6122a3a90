//! Choosing how to cut a region into layers, and predicting what that costs.
//!
//! A layering fills one array per layer, with an entry for each choice of a down-set in every fibre.
//! So its cost is known from the fibres alone. The planner looks for a cheap base, and splits the
//! region at an element for as long as that saves work or an array is too large.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fibre::{Fibre, layers};
use crate::region::{LOW_HALF, Region, bits};

/// Work for each row of an array, in entries.
const ROW_WORK: f64 = 12.0;

/// Work for each pair of states that an index relates, in entries.
const INDEX_WORK: f64 = 2.0;

/// The share of an entry's work that is saved where the array is not stored.
const MEETING_SAVES: f64 = 0.6;

/// Below this much work a layering is quicker than trying pairs of moves for its base.
const WORTH_PAIRS: f64 = 5e7;

/// Below this much work a layering is quicker than the search for a split.
const WORTH_SPLITTING: f64 = 3e7;

/// What one layering costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// Buffer entries filled, with overheads expressed in entries.
    pub work: f64,
    /// Entries in the largest array that is stored.
    pub peak: f64,
    /// The layer with the largest array, where the passes from both ends meet.
    pub(crate) meeting: usize,
}

/// A region with the base that cuts it into layers.
#[derive(Clone, Debug)]
pub struct Layering {
    pub(crate) region: Region,
    pub(crate) base: u64,
    /// What counting by it costs.
    pub cost: Cost,
}

/// Plans layerings, remembering the size of every fibre it meets.
#[derive(Default)]
pub struct Planner {
    states: FxHashMap<Vec<u64>, f64>,
}

impl Planner {
    /// The cheapest single layering found, whatever the size of its arrays.
    pub fn layering(&mut self, region: Region) -> Layering {
        self.layering_near(region, None)
    }

    /// The two parts of a split at `pivot`, each with its cheapest single layering.
    pub(crate) fn split(&mut self, layering: &Layering, pivot: u64) -> [Layering; 2] {
        layering.region.split(pivot).map(|half| self.layering_near(half, Some(layering.base)))
    }

    /// Searches from `hint` and from the two halves of the word, which hold the two kinds of
    /// irreducible. The base of all irreducibles is always admissible: its fibres are single points.
    fn layering_near(&mut self, region: Region, hint: Option<u64>) -> Layering {
        let varying = region.varying();
        let mut best = (varying, self.cost(&region, varying));
        for start in hint.into_iter().chain([LOW_HALF, !LOW_HALF]) {
            let found = self.descend(&region, start & varying);
            if found.1.work < best.1.work {
                best = found;
            }
        }
        Layering { region, base: best.0, cost: best.1 }
    }

    /// Sweeps whose counts add up to the count of `whole`, with at most `cap` entries in an array.
    pub(crate) fn layerings(&mut self, whole: Layering, cap: f64) -> Vec<Layering> {
        let mut open = vec![whole];
        let mut done = Vec::new();
        while let Some(layering) = open.pop() {
            let fits = layering.cost.peak <= cap;
            if fits && layering.cost.work < WORTH_SPLITTING {
                done.push(layering);
                continue;
            }
            let pivot = self.pivot(&layering);
            let halves = self.split(&layering, pivot);
            if fits && halves[0].cost.work + halves[1].cost.work >= layering.cost.work {
                done.push(layering);
            } else {
                open.extend(halves);
            }
        }
        done
    }

    /// A second decomposition of `whole`, which takes none of the regions of `first`. It starts
    /// with a split that the costs play no part in choosing.
    pub(crate) fn other_layerings(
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

    /// The element at which to split: the one that leaves two cheap halves of like size.
    pub(crate) fn pivot(&mut self, layering: &Layering) -> u64 {
        let layers = layers(&layering.region, layering.base);
        let mut best = (f64::INFINITY, layering.region.elements()[layering.region.len() / 2]);
        for layer in &layers {
            if self.entries(layer) < layering.cost.peak / 8.0 {
                continue;
            }
            for pivot in layer.iter().flat_map(|f| f.elements.iter().map(|x| x | f.point)) {
                let halves = layering.region.split(pivot);
                let score = halves.iter().map(|h| self.cost(h, layering.base).work.powi(2)).sum();
                if score < best.0 {
                    best = (score, pivot);
                }
            }
        }
        best.1
    }

    /// Moves irreducibles into or out of the base, one or two at a time, while that saves work.
    fn descend(&mut self, region: &Region, start: u64) -> (u64, Cost) {
        let singles: Vec<u64> = bits(region.varying()).collect();
        let mut best = (start, self.cost(region, start));
        loop {
            let from = best.0;
            self.try_moves(region, singles.iter().map(|bit| from ^ bit), &mut best);
            if best.0 == from && best.1.work > WORTH_PAIRS {
                let pairs = singles.iter().enumerate().flat_map(|(at, first)| {
                    singles[..at].iter().map(move |second| from ^ first ^ second)
                });
                self.try_moves(region, pairs, &mut best);
            }
            if best.0 == from {
                return best;
            }
        }
    }

    fn try_moves(
        &mut self,
        region: &Region,
        bases: impl Iterator<Item = u64>,
        best: &mut (u64, Cost),
    ) {
        for base in bases {
            let cost = self.cost(region, base);
            if cost.work < best.1.work {
                *best = (base, cost);
            }
        }
    }

    fn cost(&mut self, region: &Region, base: u64) -> Cost {
        let mut cost = Cost { work: 0.0, peak: 1.0, meeting: 0 };
        let (mut largest, mut states_before) = (0.0_f64, 0.0);
        for (at, layer) in layers(region, base).iter().enumerate() {
            let (mut entries, mut row, mut states) = (1.0, 1.0_f64, 0.0);
            for fibre in layer {
                let size = self.states(fibre);
                entries *= size;
                states += size;
                row = row.max(size);
            }
            if entries.is_infinite() {
                return Cost { work: entries, peak: entries, meeting: at };
            }
            let index = (states_before * row).min(entries * layer.len() as f64);
            cost.work += entries * (1.0 + ROW_WORK / row) + INDEX_WORK * (index + 20.0 * states);
            cost.peak = cost.peak.max(largest.min(entries));
            if entries > largest {
                (largest, cost.meeting) = (entries, at);
            }
            states_before = states;
        }
        cost.work -= MEETING_SAVES * largest;
        cost
    }

    fn entries(&mut self, layer: &[Fibre]) -> f64 {
        layer.iter().map(|fibre| self.states(fibre)).product()
    }

    fn states(&mut self, fibre: &Fibre) -> f64 {
        if let Some(&known) = self.states.get(&fibre.elements) {
            return known;
        }
        let count = fibre.states().map_or(f64::INFINITY, |states| states.len() as f64);
        self.states.insert(fibre.elements.clone(), count);
        count
    }
}
