//! Choosing how to cut a region into layers, and predicting what that costs.
//!
//! A layering fills one array per layer, with an entry for each choice of a down-set in every fibre.
//! So its cost is known from the fibres alone. The planner looks for a cheap base.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::fibre::Fibre;
use crate::region::{LOW_HALF, Region, bits};

/// Work for each row of an array, in entries.
const ROW_WORK: f64 = 12.0;

/// Work for each pair of states that an index relates, in entries.
const INDEX_WORK: f64 = 2.0;

/// Listing a state is as much work as relating this many pairs of states.
const PAIRS_FOR_A_STATE: f64 = 20.0;

/// The share of an entry's work that is saved where the array is not stored.
const MEETING_SAVES: f64 = 0.6;

/// The most fibres whose sizes are remembered.
const MOST_REMEMBERED: usize = 1 << 20;

/// What one layering costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayeringCost {
    /// Buffer entries filled, with overheads expressed in entries.
    pub work: f64,
    /// Entries in the largest array that is stored.
    pub peak: f64,
    /// The layer with the largest array, where the passes from both ends meet.
    pub(crate) meeting: usize,
}

/// All that the cost of a layering needs to know of a fibre.
pub(super) struct FibreSize {
    pub layer: usize,
    /// The number of its down-sets, which is infinite if they are too many to list.
    pub states: f64,
}

impl LayeringCost {
    /// The cost of a layering with these fibres, which come layer by layer.
    pub(super) fn of(fibres: &[FibreSize]) -> Self {
        let mut cost = Self { work: 0.0, peak: 1.0, meeting: 0 };
        let mut largest = 0.0_f64;
        let mut states_before = 0.0;
        for (place, layer) in fibres.chunk_by(|a, b| a.layer == b.layer).enumerate() {
            let mut entries = 1.0;
            let mut states = 0.0;
            let mut longest_axis = 1.0_f64;
            for fibre in layer {
                entries *= fibre.states;
                states += fibre.states;
                longest_axis = longest_axis.max(fibre.states);
            }
            if entries.is_infinite() {
                return Self { work: entries, peak: entries, meeting: place };
            }

            let filling = entries * (1.0 + ROW_WORK / longest_axis);
            let related_pairs = (states_before * longest_axis).min(entries * layer.len() as f64);
            cost.work += filling + INDEX_WORK * (related_pairs + PAIRS_FOR_A_STATE * states);
            // The largest array is not stored, so the peak is the second largest.
            cost.peak = cost.peak.max(largest.min(entries));
            if entries > largest {
                largest = entries;
                cost.meeting = place;
            }
            states_before = states;
        }
        cost.work -= MEETING_SAVES * largest;
        cost
    }
}

/// A region with the base that cuts it into layers.
#[derive(Clone, Debug)]
pub struct Layering {
    pub(crate) region: Region,
    pub(crate) base: u64,
    /// What it costs to count the region by this layering.
    pub cost: LayeringCost,
}

/// Plans layerings, remembering the size of every fibre it meets.
#[derive(Debug, Default)]
pub struct Planner {
    /// The number of down-sets of each fibre, by its digest.
    states: FxHashMap<u64, f64>,
    /// The cost of each base that has been tried for the present region.
    tried: FxHashMap<u64, LayeringCost>,
    /// Room for the fibres of one layering.
    fibres: Vec<FibreDigest>,
    /// Room for the place in `fibres` of each point.
    places: FxHashMap<u64, usize>,
}

/// A fibre, with the sum of the hashes of its elements standing for them.
#[derive(Debug)]
struct FibreDigest {
    point: u64,
    digest: u64,
}

/// A base, with the cost of its layering.
#[derive(Clone, Copy)]
struct PricedBase {
    base: u64,
    cost: LayeringCost,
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

    /// The cheapest layering found by searching from the base `hint`, and from the two halves of the
    /// word, which hold the two kinds of irreducible.
    pub(super) fn layering_near(&mut self, region: Region, hint: Option<u64>) -> Layering {
        self.tried.clear();
        let varying = region.varying();
        // The base of all irreducibles is always admissible: its fibres are single points.
        let mut best = self.priced(&region, varying);
        for start in hint.into_iter().chain([LOW_HALF, !LOW_HALF]) {
            let found = self.descend(&region, start & varying);
            if found.cost.work < best.cost.work {
                best = found;
            }
        }
        Layering { region, base: best.base, cost: best.cost }
    }

    /// Moves one irreducible after another into or out of the base, for as long as that saves work.
    fn descend(&mut self, region: &Region, start: u64) -> PricedBase {
        let varying = region.varying();
        let mut best = self.priced(region, start);
        loop {
            let from = best.base;
            for irreducible in bits(varying) {
                let neighbour = self.priced(region, from ^ irreducible);
                if neighbour.cost.work < best.cost.work {
                    best = neighbour;
                }
            }
            if best.base == from {
                return best;
            }
        }
    }

    fn priced(&mut self, region: &Region, base: u64) -> PricedBase {
        if let Some(&cost) = self.tried.get(&base) {
            return PricedBase { base, cost };
        }
        let cost = self.fresh_cost(region, base);
        self.tried.insert(base, cost);
        PricedBase { base, cost }
    }

    fn fresh_cost(&mut self, region: &Region, base: u64) -> LayeringCost {
        if self.states.len() > MOST_REMEMBERED {
            self.states.clear();
        }
        self.digest_fibres(region, base);
        let mut sizes = Vec::with_capacity(self.fibres.len());
        for &FibreDigest { point, digest } in &self.fibres {
            let known = self.states.entry(digest);
            let states = *known.or_insert_with(|| count_states(region, base, point));
            sizes.push(FibreSize { layer: point.count_ones() as usize, states });
            // One fibre that is too large rules the base out.
            if states.is_infinite() {
                break;
            }
        }
        LayeringCost::of(&sizes)
    }

    /// Fills `fibres` with the fibres of `region`, layer by layer.
    fn digest_fibres(&mut self, region: &Region, base: u64) {
        let Self { places, fibres, .. } = self;
        places.clear();
        fibres.clear();
        for &element in region.elements() {
            let point = element & base;
            let place = *places.entry(point).or_insert_with(|| {
                fibres.push(FibreDigest { point, digest: 0 });
                fibres.len() - 1
            });
            let hash = xxh3_64(&(element & !base).to_le_bytes());
            fibres[place].digest = fibres[place].digest.wrapping_add(hash);
        }
        fibres.sort_by_cached_key(|fibre| fibre.point.count_ones() as usize);
    }
}

/// The number of down-sets of the fibre at `point`, or infinity if they are too many to list.
fn count_states(region: &Region, base: u64, point: u64) -> f64 {
    let elements = region.elements().iter().filter(|&x| x & base == point).map(|x| x & !base);
    let fibre = Fibre::new(point, elements.collect());
    fibre.states().map_or(f64::INFINITY, |states| states.len() as f64)
}
