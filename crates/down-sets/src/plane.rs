//! The antichains of an order that two linear orders determine.
//!
//! Its elements are points of the plane, and one is below another if it comes first both ways. An
//! antichain is then a set that the two orders list in reverse.

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, Order, bits};

/// How many heights share one partial sum.
const HEIGHTS_IN_BLOCK: usize = 128;

/// The number of antichains of `order`.
///
/// It is `None` unless `extension` lists every element, and is one of two linear orders that
/// determine `order`.
pub fn count_antichains_of_plane(order: &Order, extension: &[Id]) -> Option<BigUint> {
    let heights = places_in_second_order(order, extension)?;
    Some(count_falling_sequences(&heights))
}

/// The place of each element of `extension` in the second linear order, if there is such an order.
fn places_in_second_order(order: &Order, extension: &[Id]) -> Option<Vec<usize>> {
    let mut later = bits::full(order.len());
    let mut places = Vec::new();
    for &id in extension {
        bits::remove(&mut later, id);
        if bits::count_common(&later, order.down_set(id)) > 0 {
            return None;
        }
        // In the second order it follows what is below it, and what is later and confused with it.
        let below = bits::count(order.down_set(id)) - 1;
        let confused = bits::count(&later) - bits::count_common(&later, order.up_set(id));
        places.push(below + confused);
    }
    let is_complete = bits::count(&later) == 0;
    // A tournament is transitive exactly when its scores differ.
    let is_linear = places.iter().copied().sorted().eq(0..order.len());
    (is_complete && is_linear).then_some(places)
}

/// The number of falling subsequences of the permutation `heights`, the empty one included.
fn count_falling_sequences(heights: &[usize]) -> BigUint {
    // The sequences so far by the height at which they end, and the sums of blocks of those.
    let mut ending_at = vec![BigUint::ZERO; heights.len()];
    let mut blocks = vec![BigUint::ZERO; heights.len() / HEIGHTS_IN_BLOCK + 1];
    for &height in heights {
        // This height starts a sequence, or continues one that ended higher.
        let block = height / HEIGHTS_IN_BLOCK;
        let rest_of_block = HEIGHTS_IN_BLOCK - height % HEIGHTS_IN_BLOCK;
        let higher = ending_at[height..].iter().take(rest_of_block).chain(&blocks[block + 1..]);
        ending_at[height] = higher.sum::<BigUint>() + 1_u32;
        blocks[block] += &ending_at[height];
    }
    blocks.into_iter().sum::<BigUint>() + 1_u32
}
