//! The heat-bath chain on the down-sets of an order, many independent copies at once.
//!
//! An update looks at one element. If it can be both in and out, a fair coin decides. The uniform
//! distribution is stationary, and copies that share their coins keep their order, which is what
//! coupling from the past needs (Propp and Wilson). A copy is one bit of each element's [`Lanes`].

use std::array::from_fn;

use posets::Instructions;
use rand::{Rng, RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;

use crate::region::bits;

/// The words that hold one bit for each copy.
pub(crate) const WORDS: usize = 4;

/// The number of copies.
pub const LANES: usize = 64 * WORDS;

/// One bit for each copy.
pub type Lanes = [u64; WORDS];

/// The generator of every random choice. Its stream is the same on every platform.
pub type Random = Xoshiro256PlusPlus;

/// The generator for the part numbered `stream` of a run.
pub fn random(seed: u64, stream: u64) -> Random {
    Random::seed_from_u64(Random::seed_from_u64(seed).next_u64().wrapping_add(stream))
}

/// The bit of one copy.
pub fn has_lane(lanes: &Lanes, lane: usize) -> bool {
    lanes[lane / 64] >> (lane % 64) & 1 == 1
}

/// The copies for which `holds` is true.
pub fn lanes_where(holds: impl Fn(usize) -> bool) -> Lanes {
    from_fn(|word| (0..64).fold(0, |bits, bit| bits | u64::from(holds(64 * word + bit)) << bit))
}

/// The Hasse diagram of an order, as the chain reads it.
#[derive(Debug)]
pub struct HasseDiagram {
    /// The neighbours of each element.
    neighbours: Vec<Neighbours>,
}

#[derive(Clone, Debug, Default)]
struct Neighbours {
    /// The elements that this element covers.
    lower: Vec<u16>,
    /// The elements that cover this element.
    upper: Vec<u16>,
}

/// The least and the greatest down-set that each copy may be in.
#[derive(Clone, Debug)]
pub struct Limits {
    /// For each element, the copies that must hold it.
    pub least: Vec<Lanes>,
    /// For each element, the copies that may hold it.
    pub greatest: Vec<Lanes>,
}

impl Limits {
    /// The limits that allow every down-set of `len` elements.
    pub fn none(len: usize) -> Self {
        Self { least: vec![[0; WORDS]; len], greatest: vec![[!0; WORDS]; len] }
    }
}

/// A stretch of the past in coupling from the past. It has the same coins on every attempt.
struct Epoch {
    rounds: usize,
    seed: u64,
}

/// The covers of `words`, a convex set, as pairs `(lower, upper)` of places in it.
pub fn covers(words: &[u64]) -> Vec<(usize, usize)> {
    let places: FxHashMap<u64, usize> = words.iter().copied().zip(0..).collect();
    let mut covers = Vec::new();
    for (upper, &word) in words.iter().enumerate() {
        // In a convex set, every cover adds one bit.
        for bit in bits(word) {
            if let Some(&lower) = places.get(&(word ^ bit)) {
                covers.push((lower, upper));
            }
        }
    }
    covers
}

impl HasseDiagram {
    /// The order on `len` elements that the pairs `(lower, upper)` generate.
    pub fn new(len: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut neighbours = vec![Neighbours::default(); len];
        for (lower, upper) in pairs {
            neighbours[upper].lower.push(lower as u16);
            neighbours[lower].upper.push(upper as u16);
        }
        Self { neighbours }
    }

    pub(crate) fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// The number of rounds in which a walk forgets its start. Measurements last a multiple of it.
    pub fn settling(&self) -> usize {
        32 + self.len() / 2
    }

    /// One *round*: updates every element once, in each of `N` sets of copies that share their coins.
    #[inline(always)]
    pub(crate) fn round<const N: usize>(
        &self,
        states: &mut [[Lanes; N]],
        limits: &Limits,
        random: &mut Random,
    ) {
        for (element, neighbours) in self.neighbours.iter().enumerate() {
            // A copy takes the element if its coin says so, and it holds all that is below.
            let coins: Lanes = from_fn(|word| random.next_u64() & limits.greatest[element][word]);
            let mut next = [coins; N];
            for &lower in &neighbours.lower {
                let lower = states[usize::from(lower)].as_flattened();
                for (own, lower) in next.as_flattened_mut().iter_mut().zip(lower) {
                    *own &= lower;
                }
            }
            // It must keep the element if its limit says so, or if it holds anything above.
            for lanes in &mut next {
                *lanes = from_fn(|word| lanes[word] | limits.least[element][word]);
            }
            for &upper in &neighbours.upper {
                let upper = states[usize::from(upper)].as_flattened();
                for (own, upper) in next.as_flattened_mut().iter_mut().zip(upper) {
                    *own |= upper;
                }
            }
            states[element] = next;
        }
    }

    /// Draws an exactly uniform down-set within `limits` in each copy, by coupling from the past.
    ///
    /// The result has, for each element, the copies that hold it.
    pub fn draw(&self, limits: &Limits, random: &mut Random) -> Vec<Lanes> {
        let instructions = Instructions::default();
        // The latest epoch comes first. Each attempt starts one epoch earlier, twice as long.
        let mut epochs = Vec::new();
        let mut rounds = self.len();
        loop {
            epochs.push(Epoch { rounds, seed: random.random() });
            let extremes = limits.least.iter().zip(&limits.greatest);
            let mut states: Vec<[Lanes; 2]> = extremes.map(|(&low, &high)| [low, high]).collect();
            for epoch in epochs.iter().rev() {
                let mut coins = Random::seed_from_u64(epoch.seed);
                instructions.run(
                    #[inline(always)]
                    || {
                        for _ in 0..epoch.rounds {
                            self.round(&mut states, limits, &mut coins);
                        }
                    },
                );
            }
            // Every start lies between the two extremes. Once they meet, the start does not matter.
            if states.iter().all(|[low, high]| low == high) {
                return states.into_iter().map(|[state, _]| state).collect();
            }
            rounds *= 2;
        }
    }
}
