//! The page that compares the censuses of a batch.

use census::Summary;
use maud::{DOCTYPE, Markup, html};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::page::{cells, head};

/// What this page has beside the style of a report.
const STYLE: &str = "body { max-width: 72rem; } tbody th { white-space: nowrap; } \
    .bar { display: block; height: .4rem; margin-left: auto; background: var(--left); }";

/// One census of a batch.
#[derive(Clone, Copy, Debug)]
pub struct ComparedCensus<'a> {
    /// The name of its folder, which lies beside the page.
    pub folder: &'a str,
    /// The file in that folder to which the page links.
    pub file: &'a str,
    /// The figures of its last day.
    pub summary: &'a Summary<BigUint>,
}

/// The heading of each column after the first, and what the column means.
const COLUMNS: [(&str, &str); 7] = [
    ("values", "The distinct values. Their bars have a logarithmic scale."),
    (
        "forms",
        "The pairs of a set of Left options and a set of Right options, none of them dominated. Many forms have the same value.",
    ),
    ("self-negatives", "The values that stay the same when the players swap roles."),
    (
        "comparable",
        "The share of the pairs of values in which one is better for Left than the other, in every sum.",
    ),
    ("levels", "The most values of which every two are comparable."),
    ("width", "The most values of which no two are comparable."),
    (
        "order",
        "In a lattice every two values have a least value above both, and a greatest below both. It is distributive if these two operations distribute over each other.",
    ),
];

/// The text of a page that has `censuses` side by side, and links to each.
pub fn comparison(title: &str, censuses: &[ComparedCensus<'_>]) -> String {
    let most_digits =
        censuses.iter().map(|census| digits(&census.summary.values)).fold(1.0, f64::max);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            (head(title, STYLE))
            body {
                h1 { (title) }
                p {
                    "A census counts the values of two-player games that are born by some day. Its name \
                    gives the day, then any universe of games that it keeps to, and any bound on the \
                    options, such as 2x1 for two of Left's and one of Right's. Click a name to open that \
                    census. A figure is left out unless it is known exactly, and "
                    a href="censuses.csv" { "censuses.csv" } " has more of them."
                }
                div.scroll { table {
                    thead { tr {
                        th { "census" }
                        @for (heading, _) in COLUMNS { th.number { (heading) } }
                    } }
                    tbody { @for census in censuses { (row(census, most_digits)) } }
                } }
                h2 { "The columns" }
                dl { @for (heading, meaning) in COLUMNS { dt { (heading) } dd { (meaning) } } }
                footer { "Made by Daybook " (env!("CARGO_PKG_VERSION")) "." }
            }
        }
    };
    page.into()
}

/// The row of `census`. Its values would have a full bar if they ran to `most_digits`.
fn row(census: &ComparedCensus<'_>, most_digits: f64) -> Markup {
    let summary = census.summary;
    html! {
        tr {
            th scope="row" { a href={ (census.folder) "/" (census.file) } { (census.folder) } }
            td.number { (cells::count(&summary.values)) (bar(digits(&summary.values) / most_digits)) }
            td.number { (cells::count(&summary.forms)) }
            td.number { @if let Some(count) = &summary.self_negatives { (cells::count(count)) } }
            td.number {
                @if let Some(share) = summary.comparable_share() { (format!("{:.1}%", 100.0 * share)) (bar(share)) }
            }
            td.number { @if let Some(levels) = summary.levels { (cells::count(&levels.into())) } }
            td.number { @if let Some(width) = &summary.width { (cells::count(width)) } }
            td.number { (summary.kind_of_order().unwrap_or_default()) }
        }
    }
}

/// The length of `count` on a logarithmic scale, on which 1 has the length 1.
fn digits(count: &BigUint) -> f64 {
    1.0 + count.to_f64().unwrap_or(f64::MAX).log10()
}

/// A bar that fills this `share` of its cell.
fn bar(share: f64) -> Markup {
    html! { span.bar style=(format!("width: {:.1}%", 100.0 * share)) {} }
}
