//! Which values real games produce.

use std::cmp::Reverse;

use census::Progress;
use census::games::{CoverageRow, SizeRow, Witnesses};
use itertools::Itertools;
use tables::Table;
use tables::grouped;
use value_core::{Spelling, Store};

use crate::error::Result;
use crate::figures;
use crate::page::Page;

const DIGRAPHS: &str = "digraph-placement";

tables::row! {
    struct ReachRow {
        /// The ruleset.
        ruleset: String,
        /// The values born by day 2 that it reaches.
        by_day_2: usize,
        /// The values born by day 3 that it reaches.
        by_day_3: usize,
    }
}

pub(crate) fn section(page: &mut Page, _: Spelling, _: Progress<'_>) -> Result<()> {
    let store = Store::new();
    let witnesses = Witnesses::built_in().solve(&store)?;
    let coverage = CoverageRow::of(&store, &witnesses)?;
    let others = CoverageRow::of(&store, witnesses.iter().filter(|w| w.ruleset != DIGRAPHS))?;
    let (Some(together), Some(others)) = (coverage.last(), others.last()) else { return Ok(()) };
    let by_ruleset = coverage.chunk_by(|a, b| a.ruleset == b.ruleset).dropping_back(1);
    let rows = by_ruleset
        .map(|days| ReachRow {
            ruleset: days[0].ruleset.clone(),
            by_day_2: days[2].found,
            by_day_3: days[3].found,
        })
        .sorted_by_key(|row| Reverse(row.by_day_3))
        .collect_vec();

    page.section("games", "Real games");
    page.paragraph(&format!(
        "{} recorded positions, each solved again for this page, reach {} of the {} values born by \
         day {}. Without Digraph Placement, the other {} rulesets reach {}. These counts are lower \
         bounds for each ruleset, since only positions up to a size were tried. The command \
         daybook find gives the positions with a value.",
        grouped(witnesses.len()),
        grouped(together.found),
        grouped(together.values),
        together.day,
        rows.len() - 1,
        grouped(others.found),
    ));
    page.table(&Table::new("", rows));

    let largest = witnesses.iter().filter(|w| w.ruleset == DIGRAPHS).map(|w| w.size).max();
    let bars = (0..=largest.unwrap_or(0)).map(|size| {
        (size.to_string(), SizeRow::of(&store, DIGRAPHS, size, &witnesses).values_by_day_3 as f64)
    });
    let title = "The values of day 3 that Digraph Placement reaches";
    let svg = figures::bars(title, ["vertices, at most", "values"], &bars.collect_vec());
    page.figure("coverage", svg, &format!("{title}, by the size of the recorded position."));
    Ok(())
}
