//! What is proved about a count that is not known.

use num_bigint::BigUint;

/// Proved bounds on a count. The count may equal either bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The count is at least this.
    pub lower: BigUint,
    /// The count is at most this.
    pub upper: BigUint,
}

impl Bounds {
    /// The bounds on a count that is known.
    pub fn exact(count: BigUint) -> Bounds {
        Bounds { lower: count.clone(), upper: count }
    }
}
