//! An abelian group up to isomorphism.

use std::fmt;

use itertools::Itertools;

/// A product of cyclic groups. It prints as `Z^3 x Z4 x Z2^3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    /// How many are infinite.
    pub rank: usize,
    /// The orders of the others, highest first. Each is a power of two.
    pub orders: Vec<u64>,
}

impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finite = self
            .orders
            .iter()
            .dedup_with_count()
            .map(|(count, order)| (count, format!("Z{order}")));
        let powers =
            [(self.rank, "Z".to_owned())].into_iter().chain(finite).filter(|power| power.0 > 0);
        let text = powers
            .map(|(count, cyclic)| if count == 1 { cyclic } else { format!("{cyclic}^{count}") })
            .join(" x ");
        f.pad(if text.is_empty() { "0" } else { &text })
    }
}
