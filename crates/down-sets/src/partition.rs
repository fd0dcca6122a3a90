//! Proved bounds on the antichains of any order.
//!
//! Every subset of a widest antichain is one. And an antichain meets each part of a partition in an
//! antichain, so their number is at most the product of the parts' numbers. The parts here are unions
//! of the fewest chains that cover the order, chosen to keep many comparisons.

use num_bigint::BigUint;
use posets::{Id, Order, Structure, bits};
use rayon::prelude::*;
use work::TryMapInOrder;

use crate::bounds::Bounds;
use crate::error::Result;
use crate::plain::count_antichains_plainly;

/// Bounds on the number of antichains of `order`.
///
/// Each part that is counted exactly is one chain, or has at most `part_size` elements.
pub fn bound_antichains(order: &Order, part_size: usize) -> Result<Bounds> {
    let mut chains = posets::fewest_chains(order, Structure::of(order).covers());
    let width = chains.len();

    // Each part starts with the longest chain that is left.
    chains.sort_by_cached_key(Vec::len);
    let mut parts = Vec::new();
    while let Some(longest) = chains.pop() {
        parts.push(grow_part(order, longest, &mut chains, part_size));
    }

    let counts = parts.par_iter().try_map_in_order(|part| count_antichains_plainly(order, part))?;
    Ok(Bounds { lower: BigUint::from(1_u32) << width, upper: counts.into_iter().product() })
}

/// Moves one of `chains` after another into `part`, the closest first, for as long as any fits.
fn grow_part(
    order: &Order,
    mut part: Vec<Id>,
    chains: &mut Vec<Vec<Id>>,
    part_size: usize,
) -> Vec<Id> {
    // For each element, how many members of the part it is comparable with.
    let mut comparisons = vec![0; order.len()];
    add_comparisons(order, &part, &mut comparisons);
    while let Some(closest) = (0..chains.len())
        .filter(|&place| part.len() + chains[place].len() <= part_size)
        .max_by_key(|&place| closeness(&chains[place], &comparisons))
    {
        let chain = chains.remove(closest);
        add_comparisons(order, &chain, &mut comparisons);
        part.extend(chain);
    }
    part
}

/// Adds to the entry of each element the members of `chain` that it is comparable with.
fn add_comparisons(order: &Order, chain: &[Id], comparisons: &mut [usize]) {
    for &id in chain {
        for other in bits::members(order.up_set(id)).chain(bits::members(order.down_set(id))) {
            comparisons[other.index()] += 1;
        }
    }
}

/// The mean of `comparisons` over `chain`, with 16 binary places.
fn closeness(chain: &[Id], comparisons: &[usize]) -> usize {
    let total: usize = chain.iter().map(|id| comparisons[id.index()]).sum();
    (total << 16) / chain.len()
}
