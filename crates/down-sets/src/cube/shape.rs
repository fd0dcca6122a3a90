//! Recognising an order that has been seen before, perhaps upside down.

use std::num::Wrapping;

use itertools::Itertools;
use posets::{Id, bits};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The covers of an order or of its dual, renumbered. Two orders with one shape have as many
/// antichains. The numbering follows the structure, so isomorphic orders nearly always share theirs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    len: usize,
    covers: Vec<[u16; 2]>,
}

impl Shape {
    pub fn of(elements: &[u64], covers: impl Iterator<Item = (Id, Id)>) -> Shape {
        let members = bits::members(elements).collect_vec();
        let place = |id| members.partition_point(|&other| other < id);
        let (upright, dual): (Vec<_>, Vec<_>) =
            covers.map(|(a, b)| ([place(a), place(b)], [place(b), place(a)])).unzip();
        let len = members.len();
        Shape { len, covers: renumbered(len, &upright).min(renumbered(len, &dual)) }
    }
}

/// Colours each element by the colours of its neighbours until nothing changes, singles out one of
/// those that still look alike, and so on until all differ.
fn renumbered(len: usize, covers: &[[usize; 2]]) -> Vec<[u16; 2]> {
    let mixed = |colour: u64, role| Wrapping(xxh3_64_with_seed(&colour.to_le_bytes(), role));
    let (mut colours, mut kinds, mut sorted) = (vec![0; len], 0, (0..len).collect_vec());
    for round in 0..2 * len as u64 {
        let [mut next, as_lower, as_upper] =
            [0, 1, 2].map(|role| colours.iter().map(|&colour| mixed(colour, role)).collect_vec());
        for &[lower, upper] in covers {
            next[lower] += as_upper[upper];
            next[upper] += as_lower[lower];
        }
        colours = next.into_iter().map(|colour| colour.0).collect();
        sorted.sort_unstable_by_key(|&x| colours[x]);
        let alike = sorted.windows(2).filter(|pair| colours[pair[0]] == colours[pair[1]]);
        let alike = alike.map(|pair| pair[0]).collect_vec();
        let Some(&first) = alike.first() else { break };
        if std::mem::replace(&mut kinds, len - alike.len()) == kinds {
            colours[first] = mixed(colours[first], 3 + round).0;
        }
    }
    let mut numbers = vec![0; len];
    sorted.into_iter().zip(0..).for_each(|(x, number)| numbers[x] = number);
    covers.iter().map(|cover| cover.map(|x| numbers[x])).sorted_unstable().collect()
}
