//! Why about half of the pairs of day 4 are comparable.

use census::{Count, CountedDay, NormalCensus, OrderStatistic};
use maud::{Markup, html};
use num_bigint::BigUint;
use tables::{Cell, Table};
use value_view::term;
use value_view::typeset::scientific;

use crate::figures;
use crate::page::Page;

/// The day that is two clouds. An earlier day can be counted too, but has another shape.
const DAY: u32 = 4;

tables::row! {
    /// What is known of the share of some pairs that are comparable.
    struct ComparableRow {
        /// The outcomes of the two values, or `all`.
        outcomes: String,
        /// `exact`, `bounds` or `estimate`.
        kind: &'static str,
        /// The exact share or the estimate, in per cent.
        per_cent: Cell<'static>,
        /// The proved lower bound, or the lower end of the 95% confidence interval, in per cent.
        lower: Cell<'static>,
        /// The proved upper bound, or the upper end of the 95% confidence interval, in per cent.
        upper: Cell<'static>,
    }
}

/// What is known of the comparable pairs among some pairs of the day.
struct Part<'a> {
    /// The outcomes of the two values, or `all`.
    outcomes: String,
    pairs: &'a BigUint,
    comparable: &'a Count,
}

/// Adds the section on the comparable pairs, if `census` is of day 4.
pub(crate) fn section(page: &mut Page, census: &NormalCensus) {
    let NormalCensus::CountedDay { counted, .. } = census else { return };
    if counted.summary.day != DAY {
        return;
    }
    page.section("clouds", "The two clouds of day 4");
    page.add(html! { p {
        "Day 4 is two clouds of equal size, and each is the negative of the other. Nearly every value of the \
        low cloud is below nearly every value of the high cloud, but two values of one cloud are seldom "
        (term("comparable", "comparable")) ". Half of all pairs have one value in each cloud, so the share \
        of the pairs that are comparable lies just beside one half."
    } });
    picture(page, counted);
    shares(page, &parts(counted));
}

fn picture(page: &mut Page, counted: &CountedDay) {
    let mut sizes = Vec::new();
    for figure in &counted.order_figures {
        if let OrderStatistic::Level(_) = figure.statistic
            && let Count::Estimate(size) = figure.count
        {
            sizes.push(size.value);
        }
    }
    let title = "The two clouds of day 4";
    let caption = format!(
        "{title}. Each level is as wide as its number of values, which is an estimate from uniform draws."
    );
    page.figure("clouds", figures::clouds(title, &sizes), &caption);
}

/// The figures of the whole day, and then those of each pair of outcomes that has any pairs.
fn parts(counted: &CountedDay) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for figure in &counted.order_figures {
        if figure.statistic == OrderStatistic::ComparablePairs
            && let Some(pairs) = &counted.summary.pairs
        {
            parts.push(Part { outcomes: "all".to_owned(), pairs, comparable: &figure.count });
        }
    }
    for figure in counted.comparability.iter().filter(|figure| figure.pairs != BigUint::ZERO) {
        let outcomes = format!("{} and {}", figure.outcome_a.letter(), figure.outcome_b.letter());
        parts.push(Part { outcomes, pairs: &figure.pairs, comparable: &figure.comparable });
    }
    parts
}

/// Adds the table of the comparable share of each of the `parts`, and the same as a file.
fn shares(page: &mut Page, parts: &[Part<'_>]) {
    page.heading("The share of the pairs that are comparable");
    page.paragraph(
        "The first rows are for all pairs, and the others go by who wins the two values. \
         L: Left wins. R: Right wins. P: the second player wins. N: the first player wins.",
    );
    page.add(html! { div.scroll { table {
        thead { tr { th { "outcomes" } th { "share that is comparable" } } }
        tbody { @for part in parts { tr { th scope="row" { (part.outcomes) } td { (part.in_words()) } } } }
    } } });
    page.file(&Table::new("comparable_shares", parts.iter().map(Part::row).collect()));
}

impl Part<'_> {
    fn row(&self) -> ComparableRow {
        let (kind, _) = self.comparable.cells();
        let [per_cent, lower, upper] = self.comparable.share_cells(self.pairs).map(in_per_cent);
        ComparableRow { outcomes: self.outcomes.clone(), kind, per_cent, lower, upper }
    }

    /// The share, with the kind of figure that it is.
    fn in_words(&self) -> Markup {
        let row = self.row();
        let [share, lower, upper] = [row.per_cent, row.lower, row.upper].map(scientific);
        match self.comparable {
            Count::Exact(_) => html! { "exactly " (share) "%" },
            Count::Bounds { .. } => html! { "proved to be from " (lower) "% to " (upper) "%" },
            Count::Estimate(_) => html! {
                "estimated at " (share) "%, with a 95% confidence interval from " (lower) "% to " (upper) "%"
            },
        }
    }
}

/// A `share` as a percentage with the same digits.
fn in_per_cent(share: Cell<'static>) -> Cell<'static> {
    match share {
        Cell::Real(share, digits) => Cell::Real(100.0 * share, digits),
        other => other,
    }
}
