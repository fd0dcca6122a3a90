//! The plain count of the down-sets of any finite order.
//!
//! It goes through a linear extension and keeps a map from "the later elements that are barred"
//! to a count. It is the twin that the layered count is held to.

use num_bigint::BigUint;
use posets::{Id, Order, bits};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};

/// The most memory for the keys of the map, in words.
const KEY_WORDS: usize = 1 << 26;

/// The number of antichains among `members`, by the plain count.
pub fn count_antichains_plainly(order: &Order, members: &[Id]) -> Result<BigUint> {
    // Sorting by which of a fixed list of values lie below is a linear extension. It goes slice by
    // slice, the lowest first.
    let mut members = members.to_vec();
    let mut cuts = members.clone();
    cuts.sort_by_cached_key(|&cut| order.len() - bits::count(order.up_set(cut)));
    members.sort_by_cached_key(|&x| cuts.iter().map(|&cut| order.leq(cut, x)).collect::<Vec<_>>());
    count_down_sets(members.len(), |a, b| order.leq(members[a], members[b]))
}

/// The number of down-sets of an order in which `0..len` is a linear extension.
pub(crate) fn count_down_sets(len: usize, leq: impl Fn(usize, usize) -> bool) -> Result<BigUint> {
    let words = len.div_ceil(64);
    // An entry of the map takes about eight words beside its key.
    let limit = KEY_WORDS / (words + 8);
    let mut counts = FxHashMap::from_iter([(vec![0_u64; words], BigUint::from(1_u32))]);
    for element in 0..len {
        let mut above = vec![0; words];
        for later in (element + 1..len).filter(|&later| leq(element, later)) {
            bits::insert(&mut above, Id::new(later));
        }
        // A barred element is left out. Any other is taken, or is left out and bars all above it.
        let mut next = FxHashMap::<_, BigUint>::default();
        for (mut barred, count) in counts {
            if bits::contains(&barred, Id::new(element)) {
                bits::remove(&mut barred, Id::new(element));
            } else {
                let left_out = barred.iter().zip(&above).map(|(a, b)| a | b).collect();
                *next.entry(left_out).or_default() += &count;
            }
            *next.entry(barred).or_default() += count;
        }
        if next.len() > limit {
            return Err(Error::TooManyStates { elements: len, limit });
        }
        counts = next;
    }
    Ok(counts.into_values().sum())
}
