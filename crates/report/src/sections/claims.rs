//! What became of the essays' claims.

use essays::{ClaimRow, Finding};
use itertools::Itertools;
use maud::{Markup, html};
use value_view::term;

use crate::page::Page;
use crate::pictured::Pictured;

fn finding(finding: Finding) -> Markup {
    html! { span class={ "finding " (finding) } { (finding.words()) } }
}

fn claim(pictured: &Pictured<'_>, row: &ClaimRow, with_essay: bool) -> Markup {
    html! { li {
        @if let Some(found) = row.finding { (finding(found)) }
        span { @if with_essay { "Essay " (row.essay) ". " } span.claim { (pictured.prose(&row.sentence)) } }
        @if !row.command.is_empty() { code { (row.command) } }
    } }
}

pub(crate) fn section(page: &mut Page, pictured: &Pictured<'_>) {
    let claims = essays::recorded();
    page.section("essays", "The essays");
    page.add(html! {
        p {
            "The essays under “Born on day” in the Combinatorial Game Theory series publish figures \
            and laws. These " (claims.len()) " findings on them are " (term("recorded", "recorded")) "; "
            code { "daybook essays --all --recompute" } " computes them afresh."
        }
        dl #tally { @for (count, found) in essays::count_findings(&claims) {
            dt { (finding(found)) ": " (count) } dd { (found.meaning()) }
        } }
    });
    page.heading("Refuted, sharpened, or false in our games");
    let corrections = claims.iter().filter(|row| !row.command.is_empty());
    page.add(html! { ul.claims #corrections {
        @for row in corrections.sorted_by_key(|row| row.finding) { (claim(pictured, row, true)) }
    } });
    page.heading("Essay by essay");
    for (number, title) in essays::titles() {
        let own = claims.iter().filter(|row| row.essay == number).cloned().collect_vec();
        page.add(html! { details {
            summary {
                b { (number) ". " (title) }
                @for (count, found) in essays::count_findings(&own) { " · " (finding(found)) "\u{a0}" (count) }
            }
            ul.claims { @for row in &own { (claim(pictured, row, false)) } }
        } });
    }
}
