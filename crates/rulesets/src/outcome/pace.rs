//! How the search for who wins shares out its steps and its memory.

use crate::limits;

/// A value can be cheaper than the search, so it gets one step for so many of the search.
const STEPS_FOR_A_VALUE_STEP: u64 = 32;

/// A sum has as many positions as the product of its parts', where the value needs each part once. So
/// at first the value also gets this many steps for each that the leader takes in a sum, which is about
/// as much time where the values are simple.
const VALUE_STEPS_IN_SUMS: u64 = 16;

/// If the given position is a sum, its large parts share this many steps before the search starts, to
/// try for their values one by one. A part that is solved then drops out of the search, even where
/// another part is out of reach.
pub(super) const VALUE_STEPS_FOR_GIVEN_PARTS: u64 = 1 << 20;

/// The settings of the search that its tests vary.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// The steps of a lane in one round.
    pub(crate) round_steps: u64,
    /// The bound on the memory of the transposition table.
    pub(crate) table_bytes: u64,
    /// After so many steps in sums, the value's share grows only as their square root.
    pub(crate) eager_steps: u64,
}

impl Pace {
    pub(crate) const USUAL: Pace =
        Pace { round_steps: 1 << 16, table_bytes: limits::TABLE_BYTES, eager_steps: 1 << 18 };

    /// The steps that the value is due, in all, after `steps` of the search. The leader has taken
    /// `steps_in_sums` of those in positions of several large parts.
    pub(super) fn value_share(self, steps: u64, steps_in_sums: u64) -> u64 {
        let eager_steps = steps_in_sums.min(self.eager_steps);
        let counted_in_sums = steps_in_sums.saturating_mul(eager_steps).isqrt();
        steps / STEPS_FOR_A_VALUE_STEP + VALUE_STEPS_IN_SUMS * counted_in_sums
    }
}
