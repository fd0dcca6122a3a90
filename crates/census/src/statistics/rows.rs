//! The rows of a census's tables. The comments on the fields are also the workbook's glossary.

use num_bigint::BigUint;
use value_core::{Dyadic, Outcome};

use crate::day::universe::Universe;
use crate::row;
use crate::table::Name;
use posets::Id;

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
    /// One value of a census.
    #[non_exhaustive]
    pub struct ValueRow {
        /// The value's id: by birthday, then by Left's options, then by Right's.
        id: Id,
        /// The value's name.
        value: Name,
        /// The depth of the canonical form.
        birthday: u32,
        /// Who wins: `L` Left, `R` Right, `P` the second player, `N` the first.
        outcome: Outcome,
        /// The value as a decimal, if it is a number.
        number: Option<Dyadic>,
        /// Whether it is a nimber, 0 included.
        is_nimber: bool,
        /// Whether in every subposition both players can move or neither can.
        is_all_small: bool,
        /// Whether it equals its own negative.
        is_self_negative: bool,
        /// The id of its negative; empty if a corner does not hold that.
        negative_id: Option<Id>,
        /// Left's options in the canonical form.
        left_option_count: usize,
        /// Right's options in the canonical form.
        right_option_count: usize,
        /// The length of the longest chain below it; 0 at the bottom.
        rank: Option<u32>,
        /// Values strictly greater.
        above: Option<usize>,
        /// Values strictly less.
        below: Option<usize>,
        /// Values that are neither greater, less nor equal.
        confused: Option<usize>,
        /// Pairs of antichains that have this value.
        forms: u64,
        /// Pairs of arbitrary subsets of the day before that have this value; empty in a corner.
        raw_forms: Option<BigUint>,
        /// Pairs of distinct values, comparable ones included, whose join this is.
        times_join: Option<u64>,
        /// Pairs of distinct values, comparable ones included, whose meet this is.
        times_meet: Option<u64>,
        /// Whether it covers exactly one value of the lattice.
        is_join_irreducible: Option<bool>,
        /// Whether it is in the antichain that witnesses the width.
        in_widest_antichain: Option<bool>,
        /// The number that best play reaches when Left starts.
        left_stop: Dyadic,
        /// The number that best play reaches when Right starts.
        right_stop: Dyadic,
        /// The number at which the thermograph's mast stands.
        mean: Dyadic,
        /// Where the mast begins; -1/2^k for a number with denominator 2^k.
        temperature: Dyadic,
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
    pub(crate) struct SelfNegativeRow {
        /// The value's id.
        id: Id,
        /// The value's name.
        value: Name,
        /// The depth of the canonical form.
        birthday: u32,
        /// Who wins: `P` the second player, `N` the first.
        outcome: Outcome,
        /// Whether it is a nimber, 0 included.
        is_nimber: bool,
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
