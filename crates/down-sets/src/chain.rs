//! The heat-bath chain on the down-sets of an order, many independent copies at once.
//!
//! An update looks at one element. If it can be both in and out, a fair coin decides. The uniform
//! distribution is stationary, and copies that share their coins keep their order, which is what
//! coupling from the past needs (Propp and Wilson). A copy is one bit of each element's [`Lanes`].

use std::array::from_fn;

use posets::Instructions;
use rand::{Rng, RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::region::bits;

const WORDS: usize = 4;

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

/// The covers of an order, as the chain reads them.
pub struct Diagram {
    /// For each element, those that it covers and those that cover it.
    neighbours: Vec<[Vec<u16>; 2]>,
}

/// In each copy, the least and the greatest down-set allowed.
#[derive(Clone)]
pub struct Range {
    /// For each element, the copies that must hold it.
    pub least: Vec<Lanes>,
    /// For each element, the copies that may hold it.
    pub greatest: Vec<Lanes>,
}

impl Range {
    /// Every down-set of `len` elements.
    pub fn whole(len: usize) -> Self {
        Self { least: vec![[0; WORDS]; len], greatest: vec![[!0; WORDS]; len] }
    }
}

/// The pairs of places in `words`, a convex set, of which the second covers the first.
pub fn covers(words: &[u64]) -> Vec<(usize, usize)> {
    let places: rustc_hash::FxHashMap<u64, usize> = words.iter().copied().zip(0..).collect();
    let lower = |word: u64| bits(word).map(move |bit| word ^ bit).filter_map(|x| places.get(&x));
    let pairs = words.iter().enumerate();
    pairs.flat_map(|(upper, &word)| lower(word).map(move |&lower| (lower, upper))).collect()
}

impl Diagram {
    /// The order on `len` elements that the pairs `(lower, upper)` generate.
    pub fn new(len: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut neighbours = vec![[Vec::new(), Vec::new()]; len];
        for (lower, upper) in pairs {
            neighbours[upper][0].push(lower as u16);
            neighbours[lower][1].push(upper as u16);
        }
        Self { neighbours }
    }

    pub(crate) fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// The rounds in which a walk forgets its start. They are also the unit of measuring.
    pub fn settling(&self) -> usize {
        32 + self.len() / 2
    }

    /// One *round*: updates every element once, in each of `N` sets of copies that share their coins.
    #[inline(always)]
    pub(crate) fn round<const N: usize>(
        &self,
        states: &mut [[Lanes; N]],
        range: &Range,
        random: &mut Random,
    ) {
        for (element, [lower, upper]) in self.neighbours.iter().enumerate() {
            let coins: Lanes = from_fn(|word| random.next_u64() & range.greatest[element][word]);
            let mut next = [coins; N];
            for &other in lower {
                let other = states[usize::from(other)].as_flattened();
                next.as_flattened_mut()
                    .iter_mut()
                    .zip(other)
                    .for_each(|(own, other)| *own &= other);
            }
            for lanes in &mut next {
                *lanes = from_fn(|word| lanes[word] | range.least[element][word]);
            }
            for &other in upper {
                let other = states[usize::from(other)].as_flattened();
                next.as_flattened_mut()
                    .iter_mut()
                    .zip(other)
                    .for_each(|(own, other)| *own |= other);
            }
            states[element] = next;
        }
    }

    /// An exactly uniform down-set within `range` in each copy, by coupling from the past.
    pub fn draw(&self, range: &Range, random: &mut Random) -> Vec<Lanes> {
        // Each epoch is twice as long as the one after it, and keeps its coins on every attempt.
        let mut epochs: Vec<(usize, u64)> = vec![(self.len(), random.random())];
        let instructions = Instructions::default();
        loop {
            let ends = range.least.iter().zip(&range.greatest);
            let mut states: Vec<[Lanes; 2]> = ends.map(|(&low, &high)| [low, high]).collect();
            for &(rounds, seed) in epochs.iter().rev() {
                let mut coins = Random::seed_from_u64(seed);
                instructions.run(
                    #[inline(always)]
                    || {
                        for _ in 0..rounds {
                            self.round(&mut states, range, &mut coins);
                        }
                    },
                );
            }
            if states.iter().all(|[low, high]| low == high) {
                return states.into_iter().map(|[state, _]| state).collect();
            }
            epochs.push((2 * epochs[epochs.len() - 1].0, random.random()));
        }
    }
}
