//! The comparable pairs of a day that is not listed, by the outcomes of their two values.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Table, row};
use value_core::Outcome;

use super::count::Count;
use super::summary::ComparabilityRow;

/// A share has six digits.
const SHARE_DIGITS: u8 = 6;

/// A bound on a share is a whole number of these parts.
const MILLION: u32 = 1_000_000;

/// What is known of the comparable pairs among those with two given outcomes.
#[derive(Clone, Debug, PartialEq)]
pub struct OutcomePairs {
    /// The day.
    pub day: u32,
    /// The outcome of one value of the pair.
    pub outcome_a: Outcome,
    /// The outcome of the other.
    pub outcome_b: Outcome,
    /// The exact number of unordered pairs of distinct values with these outcomes.
    pub pairs: BigUint,
    /// Those in which one value is greater than the other.
    pub comparable: Count,
}

impl From<&ComparabilityRow> for OutcomePairs {
    fn from(row: &ComparabilityRow) -> Self {
        Self {
            day: row.day,
            outcome_a: row.outcome_a,
            outcome_b: row.outcome_b,
            pairs: row.pairs.into(),
            comparable: Count::Exact(row.comparable_pairs.into()),
        }
    }
}

impl Count {
    /// The cells of its share of `whole`, and of the two ends of that share, rounded outwards.
    pub fn share_cells(&self, whole: &BigUint) -> [Cell<'static>; 3] {
        if *whole == BigUint::ZERO {
            return [Cell::Empty, Cell::Empty, Cell::Empty];
        }
        match self {
            Count::Exact(count) => {
                [Cell::Real(real(count) / real(whole), SHARE_DIGITS), Cell::Empty, Cell::Empty]
            }
            Count::Bounds { lower, upper } => [
                Cell::Empty,
                millionths(&(lower * MILLION / whole)),
                millionths(&((upper * MILLION + whole - 1_u32) / whole)),
            ],
            Count::Estimate(estimate) => estimate.map(|count| count / real(whole)).cells(),
        }
    }
}

fn real(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::INFINITY)
}

fn millionths(count: &BigUint) -> Cell<'static> {
    Cell::Real(real(count) / f64::from(MILLION), SHARE_DIGITS)
}

row! {
    struct MarkedRow {
        /// The day.
        day: u32,
        /// The outcome of one value of the pair.
        outcome_a: Outcome,
        /// The outcome of the other.
        outcome_b: Outcome,
        /// Unordered pairs of distinct values with these outcomes, exactly.
        pairs: BigUint,
        /// Those in which one value is greater than the other: the exact count, or the estimate.
        comparable_pairs: Cell<'static>,
        /// Their share, exact to six digits or estimated; empty if there are no pairs.
        share: Cell<'static>,
        /// `exact`, `bounds` or `estimate`.
        kind: &'static str,
        /// The proved lower bound on the comparable pairs, or the lower end of the 95% confidence interval.
        lower: Cell<'static>,
        /// The proved upper bound, or the upper end of the 95% confidence interval.
        upper: Cell<'static>,
        /// The lower end as a share, rounded down.
        share_lower: Cell<'static>,
        /// The upper end as a share, rounded up.
        share_upper: Cell<'static>,
    }
}

impl From<OutcomePairs> for MarkedRow {
    fn from(figure: OutcomePairs) -> Self {
        let OutcomePairs { day, outcome_a, outcome_b, pairs, comparable } = figure;
        let (kind, [comparable_pairs, lower, upper]) = comparable.cells();
        let [share, share_lower, share_upper] = comparable.share_cells(&pairs);
        Self {
            day,
            outcome_a,
            outcome_b,
            pairs,
            comparable_pairs,
            share,
            kind,
            lower,
            upper,
            share_lower,
            share_upper,
        }
    }
}

/// The table `comparability` of a counted day: the rows of the `listed` days, and then its own.
pub(crate) fn table(listed: &[ComparabilityRow], counted: &[OutcomePairs]) -> Table<'static> {
    let figures = listed.iter().map(OutcomePairs::from).chain(counted.iter().cloned());
    Table::new("comparability", figures.map(MarkedRow::from).collect())
}
