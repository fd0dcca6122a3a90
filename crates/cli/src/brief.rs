//! The summary of a census on the terminal.

use census::SummaryRow;
use tables::grouped;

tables::row! {
    pub struct BriefRow {
        /// The day.
        day: u32,
        /// Pairs of option sets.
        forms: String,
        /// Distinct values.
        values: String,
        /// Values born on this day.
        new: String,
        /// Values that are their own negatives.
        self_negatives: String,
        /// Numbers.
        numbers: String,
        /// Comparable pairs.
        comparable: String,
        /// Values in a longest chain.
        levels: Option<u32>,
        /// Values in a largest antichain.
        width: Option<u64>,
        /// What kind of order the day is.
        order: &'static str,
    }
}

impl From<&SummaryRow> for BriefRow {
    fn from(row: &SummaryRow) -> BriefRow {
        let shown = |count: Option<u64>| count.map(grouped).unwrap_or_default();
        let share = row.comparable_pairs.zip(row.pairs.filter(|&pairs| pairs > 0));
        BriefRow {
            day: row.day,
            forms: grouped(row.forms),
            values: grouped(row.values),
            new: shown(row.new_values),
            self_negatives: shown(row.self_negatives),
            numbers: shown(row.numbers),
            comparable: share
                .map(|(part, pairs)| format!("{:.1}%", 100.0 * part as f64 / pairs as f64))
                .unwrap_or_default(),
            levels: row.levels,
            width: row.width,
            order: match (row.is_lattice, row.is_distributive) {
                _ if !row.complete => "(part of the day)",
                (_, Some(true)) => "distributive lattice",
                (Some(true), _) => "lattice",
                (Some(false), _) => "not a lattice",
                (None, _) => "(too large to compare)",
            },
        }
    }
}
