//! Proved bounds on the antichains of any order.
//!
//! Every subset of a widest antichain is one. And an antichain meets each part of a partition in an
//! antichain, so their number is at most the product of the parts' numbers. The parts here are unions
//! of the fewest chains that cover the order, chosen to keep many comparisons.

use num_bigint::BigUint;
use posets::{Id, Order, Structure, bits};
use work::parallel;

use crate::error::Result;
use crate::plain::count_antichains_plainly;

/// A lower and an upper bound on the number of antichains. A part that is counted exactly is one
/// chain, or has at most `part_size` elements.
pub fn bound_antichains(order: &Order, part_size: usize) -> Result<[BigUint; 2]> {
    let mut chains = posets::fewest_chains(order, Structure::of(order).covers());
    let lower = BigUint::from(1_u32) << chains.len();
    chains.sort_by_cached_key(Vec::len);
    let mut parts = Vec::new();
    while let Some(mut part) = chains.pop() {
        // For each element, how many of the part it is comparable with.
        let (mut ties, mut tied) = (vec![0; order.len()], 0);
        loop {
            for &id in &part[std::mem::replace(&mut tied, part.len())..] {
                let others =
                    bits::members(order.up_set(id)).chain(bits::members(order.down_set(id)));
                others.for_each(|other| ties[other.index()] += 1);
            }
            let closeness = |&at: &usize| {
                let chain: &[Id] = &chains[at];
                (chain.iter().map(|id| ties[id.index()]).sum::<usize>() << 16) / chain.len()
            };
            let fitting =
                (0..chains.len()).filter(|&at| part.len() + chains[at].len() <= part_size);
            let Some(closest) = fitting.max_by_key(closeness) else { break };
            part.extend(chains.remove(closest));
        }
        parts.push(part);
    }
    let counts = parallel::try_map(parts.len(), &|at| count_antichains_plainly(order, &parts[at]))?;
    Ok([lower, counts.into_iter().product()])
}
