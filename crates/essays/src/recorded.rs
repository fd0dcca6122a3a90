//! The claims as a full review judged them, for those who cannot wait for one.

use census::Source;
use serde::Deserialize;
use tables::{Cell, Column, Table};

use super::claims::{ClaimRow, Finding, Verdict, cell};

const FILE: &str = include_str!("../../../data/claims.csv");

/// The essays that take seconds, each with the name and the text of the table that takes them.
pub(super) const SLOW: [(u32, &str, &str); 4] = [
    (12, "essay_12_population", include_str!("../../../data/essays/essay_12_population.csv")),
    (13, "essay_13_sums_day_3", include_str!("../../../data/essays/essay_13_sums_day_3.csv")),
    (
        14,
        "essay_14_width_and_excess",
        include_str!("../../../data/essays/essay_14_width_and_excess.csv"),
    ),
    (16, "essay_16_excess", include_str!("../../../data/essays/essay_16_excess.csv")),
];

/// A recorded table, which has numbers and plain words.
pub(super) fn table(name: &str, text: &str) -> Table<'static> {
    let cell = |text: &str| match (text.parse(), text.parse()) {
        (Ok(whole), _) => Cell::Integer(whole),
        (_, Ok(real)) => Cell::Real(real, 15),
        _ if text.is_empty() => Cell::Empty,
        _ => Cell::Text(text.to_owned().into()),
    };
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let columns = reader
        .headers()
        .into_iter()
        .flatten()
        .map(|name| Column::new(name.to_owned(), ""))
        .collect();
    Table::of_rows(
        name,
        columns,
        reader.records().flatten().map(|row| row.iter().map(cell).collect()).collect(),
    )
}

#[derive(Deserialize)]
struct Recorded {
    essay: u32,
    claim: String,
    published: String,
    computed: String,
    verdict: Verdict,
    note: String,
    finding: Option<Finding>,
    command: String,
    sentence: String,
}

/// The claims of a full [`Review`](super::Review), from a record that is built into the program.
pub fn recorded() -> Vec<ClaimRow> {
    let row = |row: csv::Result<Recorded>| {
        let Recorded {
            essay,
            claim,
            published,
            computed,
            verdict,
            note,
            finding,
            command,
            sentence,
        } = row.expect("the built-in table is well formed");
        let [published, computed] = [published, computed].map(|text| cell(&text));
        ClaimRow {
            essay,
            claim,
            published,
            computed,
            verdict,
            note,
            finding,
            command,
            source: Source::Recorded,
            sentence,
        }
    };
    csv::Reader::from_reader(FILE.as_bytes()).into_deserialize().map(row).collect()
}
