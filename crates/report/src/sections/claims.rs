//! What became of the essays' claims.

use essays::{ClaimRow, ClaimedBy, Essay, Finding};
use itertools::Itertools;
use maud::{Markup, html};
use value_view::term;

use crate::page::Page;
use crate::pictured::Pictured;

/// Adds the section: the tally and the corrections of what the essays say, then our own questions, and then
/// every claim under its essay.
pub(crate) fn section(page: &mut Page, pictured: &Pictured<'_>) {
    let claims = essays::recorded();
    let (theirs, ours): (Vec<_>, Vec<_>) =
        claims.iter().partition(|row| row.claimed_by == ClaimedBy::Essay);
    page.section("essays", "The essays");
    page.add(html! {
        p {
            "The essays under “Born on day” in the Combinatorial Game Theory series publish figures \
            and laws. These " (theirs.len()) " findings on them are " (term("recorded", "recorded")) "; "
            code { "daybook essays --all --recompute" } " computes them afresh."
        }
        dl #tally { @for (count, finding) in essays::count_findings(&claims) {
            dt { (badge(finding)) ": " (count) } dd { (finding.meaning()) }
        } }
    });
    page.heading("Refuted, sharpened, or false in our games");
    page.add(html! { ul.claims #corrections { (corrections(pictured, &theirs)) } });

    page.add(html! { p #real-games { (essays::real_games()) } });

    page.heading("Our own questions");
    page.add(html! {
        p #our-tally {
            "We also took some claims beyond their essays, and drew some laws from the essays' figures. \
            No essay says these, so their " (ours.len()) " findings are counted apart"
            (brief_tally(&essays::count_our_findings(&claims))) "."
        }
        ul.claims #our-corrections { (corrections(pictured, &ours)) }
    });

    page.heading("Essay by essay");
    for Essay { number, title, .. } in essays::essays() {
        let own = claims.iter().filter(|row| row.essay == number).cloned().collect_vec();
        page.add(essay(pictured, &format!("{number}. {title}"), &own));
    }
}

/// The `claims` of one essay, folded under its `heading` and its tally.
fn essay(pictured: &Pictured<'_>, heading: &str, claims: &[ClaimRow]) -> Markup {
    let (theirs, ours): (Vec<_>, Vec<_>) =
        claims.iter().partition(|row| row.claimed_by == ClaimedBy::Essay);
    html! { details {
        summary { b { (heading) } (brief_tally(&essays::count_findings(claims))) }
        ul.claims { @for row in theirs { (item(pictured, row, "")) } }
        @if !ours.is_empty() {
            p { "Our own questions:" }
            ul.claims.ours { @for row in ours { (item(pictured, row, "")) } }
        }
    } }
}

/// The items for those `claims` that are refuted, are sharpened or fail.
fn corrections(pictured: &Pictured<'_>, claims: &[&ClaimRow]) -> Markup {
    let corrections = claims.iter().filter(|row| {
        matches!(row.finding, Some(Finding::Refuted | Finding::Sharpened | Finding::FailsOnOurs))
    });
    html! {
        @for row in corrections.sorted_by_key(|row| row.finding) {
            (item(pictured, row, &format!("Essay {}. ", row.essay)))
        }
    }
}

/// One claim in a list: its finding, its sentence after the words `lead`, and its command.
fn item(pictured: &Pictured<'_>, row: &ClaimRow, lead: &str) -> Markup {
    html! { li {
        @if let Some(finding) = row.finding { (badge(finding)) }
        span { (lead) span.claim { (pictured.prose(&row.sentence)) } }
        @if !row.command.is_empty() { code { (row.command) } }
    } }
}

/// A tally that continues a line of text.
fn brief_tally(tally: &[(usize, Finding)]) -> Markup {
    html! { @for &(count, finding) in tally { " · " (badge(finding)) "\u{a0}" (count) } }
}

/// The words of `finding`, in its own colour.
fn badge(finding: Finding) -> Markup {
    html! { span class={ "finding " (finding) } { (finding.words()) } }
}
