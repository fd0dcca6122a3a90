//! The claims as a full review judged them, for those who cannot wait for one.

use census::Source;
use serde::Deserialize;
use tables::{Cell, Column, Table};

use crate::claims::{Agreement, ClaimRow, ClaimedBy, Finding, parse_cell};

const FILE: &str = include_str!("../../../data/claims.csv");

/// An essay that takes seconds to compute, with the record of the table that takes that time.
pub(crate) struct SlowEssay {
    pub(crate) number: u32,
    table_name: &'static str,
    csv: &'static str,
}

pub(crate) const SLOW_ESSAYS: [SlowEssay; 4] = [
    SlowEssay {
        number: 12,
        table_name: "essay_12_population",
        csv: include_str!("../../../data/essays/essay_12_population.csv"),
    },
    SlowEssay {
        number: 13,
        table_name: "essay_13_sums_day_3",
        csv: include_str!("../../../data/essays/essay_13_sums_day_3.csv"),
    },
    SlowEssay {
        number: 14,
        table_name: "essay_14_width_and_excess",
        csv: include_str!("../../../data/essays/essay_14_width_and_excess.csv"),
    },
    SlowEssay {
        number: 16,
        table_name: "essay_16_excess",
        csv: include_str!("../../../data/essays/essay_16_excess.csv"),
    },
];

impl SlowEssay {
    /// The recorded table.
    pub(crate) fn table(&self) -> Table<'static> {
        let mut reader = csv::Reader::from_reader(self.csv.as_bytes());
        let header = reader.headers().expect("the built-in table is well formed");
        let columns = header.iter().map(|name| Column::new(name.to_owned(), "")).collect();
        let mut rows = Vec::new();
        for record in reader.records() {
            let record = record.expect("the built-in table is well formed");
            rows.push(record.iter().map(number_or_words).collect());
        }
        Table::of_rows(self.table_name, columns, rows)
    }
}

/// The cell that is written as `text` in a slow essay's table. These tables have no game values.
fn number_or_words(text: &str) -> Cell<'static> {
    if text.is_empty() {
        Cell::Empty
    } else if let Ok(whole) = text.parse() {
        Cell::Integer(whole)
    } else if let Ok(real) = text.parse() {
        Cell::Real(real, 15)
    } else {
        Cell::Text(text.to_owned().into())
    }
}

/// A [`ClaimRow`] as the record writes it.
#[derive(Deserialize)]
struct RecordedClaim {
    essay: u32,
    claim: String,
    published: String,
    computed: String,
    verdict: Agreement,
    note: String,
    finding: Option<Finding>,
    command: String,
    sentence: String,
    claimed_by: ClaimedBy,
}

impl From<RecordedClaim> for ClaimRow {
    fn from(row: RecordedClaim) -> ClaimRow {
        ClaimRow {
            essay: row.essay,
            claim: row.claim,
            published: parse_cell(&row.published),
            computed: parse_cell(&row.computed),
            verdict: row.verdict,
            note: row.note,
            finding: row.finding,
            command: row.command,
            source: Source::Recorded,
            sentence: row.sentence,
            claimed_by: row.claimed_by,
        }
    }
}

/// The claims of a full [`Review`](crate::Review), from a record that is built into the program.
pub fn recorded() -> Vec<ClaimRow> {
    let rows = csv::Reader::from_reader(FILE.as_bytes()).into_deserialize::<RecordedClaim>();
    rows.map(|row| row.expect("the built-in table is well formed").into()).collect()
}
