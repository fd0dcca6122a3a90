//! The claims as a full review judged them, for those who cannot wait for one.

use serde::Deserialize;

use super::claims::{ClaimRow, Finding, Verdict};
use super::published::cell;

const FILE: &str = include_str!("../../../data/claims.csv");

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
}

/// The claims of a full [`Review`](super::Review), from a record that is built into the program.
pub fn recorded() -> Vec<ClaimRow> {
    let row = |row: csv::Result<Recorded>| {
        let Recorded { essay, claim, published, computed, verdict, note, finding, command } =
            row.expect("the built-in table is well formed");
        let [published, computed] = [published, computed].map(|text| cell(&text));
        ClaimRow { essay, claim, published, computed, verdict, note, finding, command }
    };
    csv::Reader::from_reader(FILE.as_bytes()).into_deserialize().map(row).collect()
}
