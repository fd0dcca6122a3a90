//! What an engine hands over to make a day of.

use num_bigint::BigUint;
use posets::{Antichain, Id};

/// The options of one player, in increasing order of id.
pub(crate) type OptionSet = Antichain;

/// The value of every form is kept on complete days of up to this many forms.
pub(crate) const TABULATED_FORMS: u64 = 1 << 22;

/// A pair of antichains, by their numbers, and its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FormValue {
    pub(crate) antichains: [u32; 2],
    pub(crate) value: Id,
}

/// The distinct values that an engine found, in any order.
#[derive(Default)]
pub(crate) struct Listing {
    /// The canonical option sets; one may occur more than once.
    pub(crate) sets: Vec<OptionSet>,
    /// For each value, its two places in `sets` and the number of forms that carry it.
    pub(crate) values: Vec<([u32; 2], u64)>,
    /// For each value, the number of raw forms that carry it. Empty in a corner.
    pub(crate) raw_forms: Vec<BigUint>,
    /// Sorted by antichains, with places in `values` for ids. Empty if there are too many.
    pub(crate) forms: Vec<FormValue>,
}
