//! The rows of a census's tables. The comments on the fields are also the workbook's glossary.

use posets::Id;
use tables::row;
use value_core::Outcome;

use crate::day::universe::Universe;

row! {
    /// One day of a census. A figure that needs the order, or the list of values, is absent where
    /// those are not made.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct SummaryRow {
        /// The day. Every figure covers the values born on it or before.
        day: u32,
        /// Which forms are admitted: `all`, `all-small`, `impartial` or `numbers`.
        universe: Universe,
        /// The most Left options in a form; empty if there is no bound.
        max_left: Option<u32>,
        /// The most Right options in a form; empty if there is no bound.
        max_right: Option<u32>,
        /// Whether every form of the day is included.
        complete: bool,
        /// Antichains of the day before, within the larger bound.
        option_sets: Option<u64>,
        /// Pairs of option sets that the universe admits.
        forms: u64,
        /// Distinct values.
        values: u64,
        /// Values born on exactly this day.
        new_values: Option<u64>,
        /// Values that equal their own negative.
        self_negatives: Option<u64>,
        /// Self-negative values born on exactly this day.
        new_self_negatives: Option<u64>,
        /// Values that are numbers.
        numbers: Option<u64>,
        /// Values that are nimbers, 0 included.
        nimbers: Option<u64>,
        /// Unordered pairs of distinct values.
        pairs: Option<u64>,
        /// Pairs in which one value is greater than the other.
        comparable_pairs: Option<u64>,
        /// Values comparable with 0, itself included.
        comparable_with_zero: Option<u64>,
        /// Pairs that have a least upper bound within the day.
        joins: Option<u64>,
        /// Pairs that have a greatest lower bound within the day.
        meets: Option<u64>,
        /// Whether every pair has a join and a meet.
        is_lattice: Option<bool>,
        /// Whether the order is a distributive lattice, by Birkhoff's test.
        is_distributive: Option<bool>,
        /// Comparable pairs with no value strictly between them.
        covers: Option<u64>,
        /// The number of values in a longest chain.
        levels: Option<u32>,
        /// The number of values in a largest antichain, exactly.
        width: Option<u64>,
        /// Values that cover exactly one other; empty unless the order is a lattice.
        join_irreducibles: Option<u64>,
    }
}

row! {
    /// The pairs of one day that have two given outcomes.
    #[non_exhaustive]
    pub struct ComparabilityRow {
        /// The day.
        day: u32,
        /// The outcome of one value of the pair.
        outcome_a: Outcome,
        /// The outcome of the other.
        outcome_b: Outcome,
        /// Unordered pairs of distinct values with these outcomes.
        pairs: u64,
        /// Those in which one value is greater than the other.
        comparable_pairs: u64,
        /// Their share, rounded to six digits; empty if there are no pairs.
        share: Option<f64>,
    }
}

row! {
    pub(crate) struct AntichainRow {
        /// The option set's id: by size, then by members.
        id: usize,
        /// How many members it has.
        size: usize,
        /// The ids of its members, in square brackets.
        members: String,
    }
}

row! {
    pub(crate) struct FormRow {
        /// The id of Left's option set.
        left_antichain_id: u32,
        /// The id of Right's option set.
        right_antichain_id: u32,
        /// The id of the form's value.
        value_id: Id,
        /// Whether the form is its value's canonical form.
        is_canonical: bool,
    }
}

row! {
    pub(crate) struct CoverRow {
        /// The id of the lesser value.
        lower_id: Id,
        /// The id of the greater, with no value between the two.
        upper_id: Id,
    }
}

row! {
    pub(crate) struct JoinMeetRow {
        /// The smaller id of two confused values.
        a_id: Id,
        /// The larger id.
        b_id: Id,
        /// The id of their least upper bound within the day.
        join_id: Option<Id>,
        /// The id of their greatest lower bound within the day.
        meet_id: Option<Id>,
    }
}
