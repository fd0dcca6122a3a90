//! The answer to a question.

use census::{Count, Source};
use tables::Cell;

use crate::question::Subject;

/// The answer to a [`Question`](crate::Question).
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What was counted.
    pub subject: Subject,
    /// The day of which it was counted.
    pub day: u32,
    /// How many there are.
    pub count: Count,
    /// Whether the count was computed or is on record.
    pub source: Source,
    /// The exact count as a sum of powers of two, where it has over a million digits.
    pub formula: Option<String>,
}

tables::row! {
    /// A [`Figure`] in a table.
    pub struct CountRow {
        /// What was counted: values, self-negatives, antichains or comparable-pairs.
        what: String,
        /// The day.
        day: u32,
        /// exact, bounds or estimate.
        kind: &'static str,
        /// The exact count, or the estimate in its significant digits.
        count: Cell<'static>,
        /// The proved lower bound, or the lower end of the 95% confidence interval.
        lower: Cell<'static>,
        /// The proved upper bound, or the upper end of the 95% confidence interval.
        upper: Cell<'static>,
        /// computed by this run, or recorded by an earlier one.
        source: String,
    }
}

impl From<&Figure> for CountRow {
    fn from(figure: &Figure) -> Self {
        let (kind, [count, lower, upper]) = figure.count.cells();
        let count = figure.formula.clone().map_or(count, |formula| Cell::Text(formula.into()));
        let what = figure.subject.to_string();
        let source = figure.source.to_string();
        Self { what, day: figure.day, kind, count, lower, upper, source }
    }
}
