//! Results that are not whole numbers, as the whole numbers that a ledger holds.

use down_sets::Bounds;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// The lower bound, and then the upper.
pub(crate) fn of_bounds(bounds: Bounds) -> Vec<BigUint> {
    vec![bounds.lower, bounds.upper]
}

/// The bits of `real`, from which it reads back exactly.
pub(crate) fn of_real(real: f64) -> BigUint {
    real.to_bits().into()
}

/// The real numbers that have these bits.
pub(crate) fn reals(bits: &[BigUint]) -> Vec<f64> {
    bits.iter().map(|bits| bits.to_u64().map_or(f64::NAN, f64::from_bits)).collect()
}
