//! An abelian group up to isomorphism.

use std::fmt;

use itertools::Itertools;

/// A product of cyclic groups. It prints as `Z^3 x Z4 x Z2^3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    /// How many of the cyclic groups are infinite.
    pub rank: usize,
    /// The orders of the others, highest first. Each is a power of two.
    pub orders: Vec<u64>,
}

impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut powers = Vec::new();
        if self.rank > 0 {
            powers.push(power("Z", self.rank));
        }
        for (count, order) in self.orders.iter().dedup_with_count() {
            powers.push(power(&format!("Z{order}"), count));
        }
        if powers.is_empty() { f.pad("0") } else { f.pad(&powers.join(" x ")) }
    }
}

/// The name of the product of `count` copies of the group `cyclic`.
fn power(cyclic: &str, count: usize) -> String {
    if count == 1 { cyclic.to_owned() } else { format!("{cyclic}^{count}") }
}
