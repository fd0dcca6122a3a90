//! The antichains of an order that two linear orders determine.
//!
//! Its elements are points of the plane, and one is below another if it comes first both ways. An
//! antichain is then a set that the two orders list in reverse.

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, Order, bits};

/// The number of antichains, if `extension` lists every element and is one of two linear orders that
/// determine `order`.
pub fn count_antichains_of_plane(order: &Order, extension: &[Id]) -> Option<BigUint> {
    let (len, mut later) = (order.len(), bits::full(order.len()));
    let mut heights = Vec::new();
    for &id in extension {
        bits::remove(&mut later, id);
        (bits::count_common(&later, order.down_set(id)) == 0).then_some(())?;
        // In the second order it follows what is below it, and what is later and confused with it.
        let confused = bits::count(&later) - bits::count_common(&later, order.up_set(id));
        heights.push(bits::count(order.down_set(id)) - 1 + confused);
    }
    // A tournament is transitive exactly when its scores differ.
    (bits::count(&later) == 0 && heights.iter().copied().sorted().eq(0..len)).then_some(())?;
    // The antichains so far by their lowest point, summed in blocks too.
    const BLOCK: usize = 128;
    let [mut ending, mut blocks] = [len, len / BLOCK + 1].map(|len| vec![BigUint::ZERO; len]);
    for height in heights {
        let (near, far) =
            (ending[height..].iter().take(BLOCK - height % BLOCK), height / BLOCK + 1);
        ending[height] = near.chain(&blocks[far..]).sum::<BigUint>() + 1_u32;
        blocks[height / BLOCK] += &ending[height];
    }
    Some(blocks.into_iter().sum::<BigUint>() + 1_u32)
}
