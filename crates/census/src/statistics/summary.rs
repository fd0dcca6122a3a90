//! The figures of a whole day. The comments on the fields are also the workbook's glossary.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::row;
use value_core::Outcome;

use crate::statistics::count::Source;
use crate::universe::{PlayKind, Universe};

row! {
    /// One day of a census, with counts of the type `N`. A figure is absent unless it is known exactly.
    #[derive(Default)]
    pub struct Summary<N> {
        /// The day. Every figure covers the values born on it or before.
        day: u32,
        /// Which forms are admitted: `all`, `all-small`, `impartial`, `numbers`, `reduced`,
        /// `transitive` or `dead-ending`.
        universe: Universe,
        /// The most Left options in a form; empty if there is no bound.
        max_left: Option<u32>,
        /// The most Right options in a form; empty if there is no bound.
        max_right: Option<u32>,
        /// Whether every form of the day is included.
        complete: bool,
        /// Antichains of the day before, within the larger bound. Among transitive values, only those that
        /// a player may have.
        option_sets: Option<N>,
        /// Pairs of option sets that the universe admits.
        forms: N,
        /// Distinct values.
        values: N,
        /// Values born on exactly this day.
        new_values: Option<N>,
        /// Values that equal their own negative.
        self_negatives: Option<N>,
        /// Self-negative values born on exactly this day.
        new_self_negatives: Option<N>,
        /// Values that are numbers.
        numbers: Option<N>,
        /// Values that are nimbers, 0 included.
        nimbers: Option<N>,
        /// Unordered pairs of distinct values.
        pairs: Option<N>,
        /// Pairs in which one value is greater than the other.
        comparable_pairs: Option<N>,
        /// Values comparable with 0, itself included.
        comparable_with_zero: Option<N>,
        /// Pairs that have a least upper bound within the day.
        joins: Option<N>,
        /// Pairs that have a greatest lower bound within the day.
        meets: Option<N>,
        /// Whether every pair has a join and a meet.
        is_lattice: Option<bool>,
        /// Whether the order is a distributive lattice; by Birkhoff's test if the day is listed.
        is_distributive: Option<bool>,
        /// Comparable pairs with no value strictly between them.
        covers: Option<N>,
        /// The number of values in a longest chain.
        levels: Option<u32>,
        /// The number of values in a largest antichain, exactly.
        width: Option<N>,
        /// Values that cover exactly one other; empty unless the order is a lattice.
        join_irreducibles: Option<N>,
        /// Values whose stops are both 0, 0 included.
        infinitesimals: Option<N>,
        /// Values in whose every subposition both players can move or neither can.
        all_small: Option<N>,
        /// Values that have equal stops and are not numbers.
        tepid: Option<N>,
        /// Values whose Left stop is above their Right stop.
        hot: Option<N>,
        /// Whether the row was `computed` by this run or `recorded` by an earlier one.
        source: Source,
        /// `normal` play, where whoever cannot move loses, or `misere` play, where that player wins.
        play: PlayKind,
    }
}

/// The [`Summary`] of a day that is small enough to list, or of a corner.
pub type SummaryRow = Summary<u64>;

impl Summary<BigUint> {
    /// The share of its pairs that are comparable, if that is known and there are pairs.
    pub fn comparable_share(&self) -> Option<f64> {
        let pairs = self.pairs.as_ref()?.to_f64().filter(|&pairs| pairs > 0.0)?;
        Some(self.comparable_pairs.as_ref()?.to_f64()? / pairs)
    }

    /// What kind of order the day is, in a few words, unless it is too large to tell.
    pub fn kind_of_order(&self) -> Option<&'static str> {
        match (self.is_lattice, self.is_distributive) {
            (_, Some(true)) => Some("distributive lattice"),
            (Some(true), _) => Some("lattice"),
            (Some(false), _) => Some("not a lattice"),
            (None, Some(false)) => Some("no distributive lattice"),
            (None, None) => None,
        }
    }
}

impl From<&SummaryRow> for Summary<BigUint> {
    fn from(row: &SummaryRow) -> Self {
        Self {
            day: row.day,
            universe: row.universe,
            max_left: row.max_left,
            max_right: row.max_right,
            complete: row.complete,
            option_sets: row.option_sets.map(Into::into),
            forms: row.forms.into(),
            values: row.values.into(),
            new_values: row.new_values.map(Into::into),
            self_negatives: row.self_negatives.map(Into::into),
            new_self_negatives: row.new_self_negatives.map(Into::into),
            numbers: row.numbers.map(Into::into),
            nimbers: row.nimbers.map(Into::into),
            pairs: row.pairs.map(Into::into),
            comparable_pairs: row.comparable_pairs.map(Into::into),
            comparable_with_zero: row.comparable_with_zero.map(Into::into),
            joins: row.joins.map(Into::into),
            meets: row.meets.map(Into::into),
            is_lattice: row.is_lattice,
            is_distributive: row.is_distributive,
            covers: row.covers.map(Into::into),
            levels: row.levels,
            width: row.width.map(Into::into),
            join_irreducibles: row.join_irreducibles.map(Into::into),
            infinitesimals: row.infinitesimals.map(Into::into),
            all_small: row.all_small.map(Into::into),
            tepid: row.tepid.map(Into::into),
            hot: row.hot.map(Into::into),
            source: row.source,
            play: row.play,
        }
    }
}

row! {
    /// The pairs of one day that have two given outcomes.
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
