//! Recognising an order that has been seen before, perhaps upside down.

use itertools::Itertools;
use posets::{Id, bits};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The covers of an order or of its dual, renumbered.
///
/// Two orders with the same fingerprint have as many antichains. The numbering follows the
/// structure, so isomorphic orders nearly always have the same fingerprint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint {
    len: usize,
    covers: Vec<[u16; 2]>,
}

// A colour is hashed with a different seed for each part that it plays.
const SEED_OF_OWN: u64 = 0;
const SEED_OF_LOWER: u64 = 1;
const SEED_OF_UPPER: u64 = 2;
const FIRST_SEED_OF_SINGLED_OUT: u64 = 3;

impl Fingerprint {
    /// The fingerprint of the set `elements`, which has these `covers`.
    pub fn of(elements: &[u64], covers: impl Iterator<Item = (Id, Id)>) -> Fingerprint {
        let members = bits::members(elements).collect_vec();
        let upright = covers
            .map(|cover| <[Id; 2]>::from(cover).map(|id| members.partition_point(|&x| x < id)))
            .collect_vec();
        let dual = upright.iter().map(|&[lower, upper]| [upper, lower]).collect_vec();
        let len = members.len();
        Fingerprint { len, covers: renumbered(len, &upright).min(renumbered(len, &dual)) }
    }
}

/// The `covers` of an order of `len` elements, sorted, under a numbering that follows its structure.
fn renumbered(len: usize, covers: &[[usize; 2]]) -> Vec<[u16; 2]> {
    let mut numbers = vec![0; len];
    for (number, element) in sorted_by_colour(len, covers).into_iter().enumerate() {
        numbers[element] = number as u16;
    }
    covers.iter().map(|cover| cover.map(|element| numbers[element])).sorted_unstable().collect()
}

/// Colours each element by the colours of its neighbours until nothing changes, singles out one of
/// the elements that still look alike, and so on until all differ.
fn sorted_by_colour(len: usize, covers: &[[usize; 2]]) -> Vec<usize> {
    let mut colours = vec![0; len];
    let mut distinct_before = 0;
    let mut sorted = (0..len).collect_vec();
    for round in 0..2 * len as u64 {
        colours = recoloured(&colours, covers);
        sorted.sort_unstable_by_key(|&element| colours[element]);
        // These elements have the colour of the next one.
        let repeated = sorted
            .windows(2)
            .filter(|pair| colours[pair[0]] == colours[pair[1]])
            .map(|pair| pair[0])
            .collect_vec();
        let Some(&first) = repeated.first() else { break };
        let distinct = len - repeated.len();
        if distinct == distinct_before {
            colours[first] = hashed(colours[first], FIRST_SEED_OF_SINGLED_OUT + round);
        }
        distinct_before = distinct;
    }
    sorted
}

/// A new colour for each element, from its own colour and the colours below it and above it.
fn recoloured(colours: &[u64], covers: &[[usize; 2]]) -> Vec<u64> {
    let mut next = all_hashed(colours, SEED_OF_OWN);
    let as_lower = all_hashed(colours, SEED_OF_LOWER);
    let as_upper = all_hashed(colours, SEED_OF_UPPER);
    for &[lower, upper] in covers {
        next[lower] = next[lower].wrapping_add(as_upper[upper]);
        next[upper] = next[upper].wrapping_add(as_lower[lower]);
    }
    next
}

fn all_hashed(colours: &[u64], seed: u64) -> Vec<u64> {
    colours.iter().map(|&colour| hashed(colour, seed)).collect()
}

fn hashed(colour: u64, seed: u64) -> u64 {
    xxh3_64_with_seed(&colour.to_le_bytes(), seed)
}
