//! Which values real games produce.

use std::cmp::Reverse;

use essays::{CoverageRow, Witness};
use itertools::Itertools;
use maud::html;
use tables::grouped;

use crate::error::Result;
use crate::figures::{self, Bar};
use crate::page::Page;
use crate::pictured::Pictured;

const DIGRAPHS: &str = "digraph-placement";

pub(crate) fn section(
    page: &mut Page,
    pictured: &Pictured<'_>,
    witnesses: &[Witness],
) -> Result<()> {
    let store = pictured.store;
    let coverage = CoverageRow::of(store, witnesses)?;
    let others = CoverageRow::of(store, witnesses.iter().filter(|w| w.ruleset != DIGRAPHS))?;
    let (Some(together), Some(others)) = (coverage.last(), others.last()) else { return Ok(()) };
    let by_ruleset = coverage.chunk_by(|a, b| a.ruleset == b.ruleset).dropping_back(1);
    let by_ruleset = by_ruleset.sorted_by_key(|days| Reverse(days[3].found)).collect_vec();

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
    // Only a page that has the whole day can lead to the values behind a count.
    let set = |page: &mut Page, label: String, day: u32, is_kept: &dyn Fn(&Witness) -> bool| {
        let kept = witnesses.iter().filter(|w| is_kept(w) && store.birthday(w.value) <= day.into());
        let ids = kept.filter_map(|witness| pictured.find(witness.value)).map(|shown| shown.id);
        (day <= pictured.day.number()).then(|| page.set(&label, ids.sorted()))
    };
    let table = html! { div.scroll { table {
        thead { tr { th { "ruleset" } th.number { "values by day 2" } th.number { "by day 3" } } }
        tbody { @for days in by_ruleset { tr {
            td { (days[0].ruleset) }
            @for CoverageRow { ruleset, day, found, .. } in &days[2..] {
                @let label = format!("born by day {day} and found in {ruleset}");
                td.number { a href=[set(page, label, *day, &|w| w.ruleset == *ruleset)] { (grouped(found)) } }
            }
        } } }
    } } };
    page.add(table);

    let digraphs = || witnesses.iter().filter(|witness| witness.ruleset == DIGRAPHS);
    let bar = |size: usize| {
        let is_kept = |witness: &Witness| witness.ruleset == DIGRAPHS && witness.size <= size;
        let label = format!("found in {DIGRAPHS} at a size of at most {size}");
        let count = digraphs().filter(|witness| is_kept(witness)).count();
        Bar::of_count(size, count, set(page, label, together.day, &is_kept))
    };
    let bars =
        (0..=digraphs().map(|witness| witness.size).max().unwrap_or(0)).map(bar).collect_vec();
    let title = "The values of day 3 that Digraph Placement reaches";
    let svg = figures::bars(title, ["vertices, at most", "values"], &bars);
    page.figure("coverage", svg, &format!("{title}, by the size of the recorded position."));
    Ok(())
}
