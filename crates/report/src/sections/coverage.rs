//! Which values real games produce.

use std::cmp::Reverse;

use essays::{CoverageRow, Witness};
use itertools::Itertools;
use maud::html;
use tables::grouped;

use crate::error::Result;
use crate::figures::{self, Axes, Bar};
use crate::page::Page;
use crate::pictured::Pictured;

const DIGRAPHS: &str = "digraph-placement";

/// Adds the section on the values that the recorded `witnesses` reach.
pub(crate) fn section(
    page: &mut Page,
    pictured: &Pictured<'_>,
    witnesses: &[Witness],
) -> Result<()> {
    let store = pictured.store;
    let coverage = CoverageRow::of(store, witnesses)?;
    let without_digraphs = witnesses.iter().filter(|witness| witness.ruleset != DIGRAPHS);
    let others = CoverageRow::of(store, without_digraphs)?;
    // Each ruleset has a row for each day. The last rows are those of all rulesets together.
    let together = coverage.last().expect("there are rows for all together");
    let others = others.last().expect("there are rows for all together");
    let by_ruleset = coverage
        .chunk_by(|row, next| row.ruleset == next.ruleset)
        .dropping_back(1)
        .sorted_by_key(|days| Reverse(days[3].found))
        .collect_vec();

    page.section("games", "Real games");
    page.paragraph(&format!(
        "{} recorded positions, each solved again for this page, reach {} of the {} values born by \
         day {}. Without Digraph Placement, the other {} rulesets reach {}. These counts are lower \
         bounds for each ruleset, since only positions up to a size were tried. The view of a value \
         draws its positions, with their rules.",
        grouped(witnesses.len()),
        grouped(together.found),
        grouped(together.values),
        together.day,
        by_ruleset.len() - 1,
        grouped(others.found),
    ));
    let table = html! { div.scroll { table {
        thead { tr { th { "ruleset" } th.number { "values by day 2" } th.number { "by day 3" } } }
        tbody { @for days in by_ruleset { tr {
            td { (days[0].ruleset) }
            @for CoverageRow { ruleset, day, found, .. } in &days[2..] {
                @let label = format!("born by day {day} and found in {ruleset}");
                @let own = witnesses.iter().filter(|witness| witness.ruleset == *ruleset);
                td.number { a href=[address_of(page, pictured, &label, own, *day)] { (grouped(found)) } }
            }
        } } }
    } } };
    page.add(table);
    digraph_chart(page, pictured, witnesses, together.day);
    Ok(())
}

/// Adds the chart of how many values of `day` Digraph Placement reaches at each size.
fn digraph_chart(page: &mut Page, pictured: &Pictured<'_>, witnesses: &[Witness], day: u32) {
    let digraphs = witnesses.iter().filter(|witness| witness.ruleset == DIGRAPHS);
    let largest = digraphs.clone().map(|witness| witness.size).max().unwrap_or(0);
    let mut bars = Vec::new();
    for size in 0..=largest {
        let small = digraphs.clone().filter(|witness| witness.size <= size);
        let label = format!("found in {DIGRAPHS} at a size of at most {size}");
        let address = address_of(page, pictured, &label, small.clone(), day);
        bars.push(Bar::of_count(size, small.count(), address));
    }
    let title = "The values of day 3 that Digraph Placement reaches";
    let svg =
        figures::bars(title, Axes { horizontal: "vertices, at most", vertical: "values" }, &bars);
    page.figure("coverage", svg, &format!("{title}, by the size of the recorded position."));
}

/// The address of the table of those values of `witnesses` that are born by `day`. Only a page that has
/// the whole of that day can list them.
fn address_of<'w>(
    page: &mut Page,
    pictured: &Pictured<'_>,
    label: &str,
    witnesses: impl Iterator<Item = &'w Witness>,
    day: u32,
) -> Option<String> {
    if day > pictured.day.number() {
        return None;
    }
    let born = witnesses.filter(|witness| pictured.store.birthday(witness.value) <= day.into());
    let ids = born.filter_map(|witness| pictured.find(witness.value)).map(|entry| entry.id);
    Some(page.set(label, ids.sorted()))
}
