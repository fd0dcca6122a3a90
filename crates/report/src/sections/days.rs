//! The sections that set the days side by side.

use census::{NormalCensus, Source, Summary, Universe};
use itertools::Itertools;
use maud::{Markup, html};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Table, ToCell, counted};
use value_core::Outcome;
use value_view::term;
use value_view::typeset::listed;

use crate::figures::{self, Axes, Bar};
use crate::page::{Page, cells};
use crate::pictured::Pictured;

/// So many days fit side by side on a phone.
const NARROW_DAYS: usize = 4;

type SummaryRow = Summary<BigUint>;

/// One line of the table of days.
struct Statistic {
    label: &'static str,
    /// The entry of the key that explains it.
    term: &'static str,
    of: fn(&SummaryRow) -> Cell<'_>,
}

const STATISTICS: [Statistic; 18] = [
    Statistic { label: "option sets", term: "option set", of: |row| row.option_sets.to_cell() },
    Statistic { label: "forms", term: "form", of: |row| row.forms.to_cell() },
    Statistic { label: "values", term: "value", of: |row| row.values.to_cell() },
    Statistic { label: "new values", term: "new value", of: |row| row.new_values.to_cell() },
    Statistic {
        label: "self-negatives",
        term: "self-negative",
        of: |row| row.self_negatives.to_cell(),
    },
    Statistic { label: "numbers", term: "number", of: |row| row.numbers.to_cell() },
    Statistic { label: "nimbers", term: "nimber", of: |row| row.nimbers.to_cell() },
    Statistic {
        label: "infinitesimals",
        term: "infinitesimal",
        of: |row| row.infinitesimals.to_cell(),
    },
    Statistic { label: "all-small values", term: "all-small", of: |row| row.all_small.to_cell() },
    Statistic { label: "tepid values", term: "tepid", of: |row| row.tepid.to_cell() },
    Statistic { label: "hot values", term: "hot", of: |row| row.hot.to_cell() },
    Statistic {
        label: "comparable pairs",
        term: "comparable",
        of: |row| row.comparable_pairs.to_cell(),
    },
    Statistic {
        label: "comparable with 0",
        term: "comparable",
        of: |row| row.comparable_with_zero.to_cell(),
    },
    Statistic { label: "covers", term: "cover", of: |row| row.covers.to_cell() },
    Statistic { label: "levels", term: "level", of: |row| row.levels.to_cell() },
    Statistic { label: "width", term: "width", of: |row| row.width.to_cell() },
    Statistic {
        label: "join-irreducibles",
        term: "join-irreducible",
        of: |row| row.join_irreducibles.to_cell(),
    },
    Statistic {
        label: "distributive lattice",
        term: "distributive lattice",
        of: |row| row.is_distributive.to_cell(),
    },
];

/// Adds the table of the days of `census`. If its universe has a counted `day_four`, the table has all the
/// days up to that one, and then the census's own day if that is only a part.
pub(crate) fn counts(page: &mut Page, census: &NormalCensus, day_four: Option<&NormalCensus>) {
    let mut days = day_four.unwrap_or(census).days();
    let today = census.today();
    if day_four.is_some() && !today.complete {
        days.push(today);
    }
    let counted_day = day_four.map(|census| census.today().day);
    page.section("counts", "Counts by day");
    page.paragraph(
        "Each day's forms are the pairs of option sets, and an option set is an antichain of the \
         day before. Many forms have the same value.",
    );
    // Further days each take a line on a phone, unless they are so many that the table scrolls.
    let table_id = (days.len() <= NARROW_DAYS + 2).then_some("days");
    page.add(html! { div.scroll { table id=[table_id] {
        thead { tr {
            th { "born by" }
            @for (place, row) in days.iter().enumerate() {
                th.number.wide[place >= NARROW_DAYS] { (day_heading(row)) }
            }
        } }
        tbody { @for statistic in STATISTICS { tr {
            th scope="row" { (term(statistic.term, statistic.label)) }
            @for (place, row) in days.iter().enumerate() { (day_cell(&statistic, row, place, counted_day)) }
        } } }
    } } });
    if let Some(SummaryRow { day, max_left: Some(left), max_right: Some(right), .. }) = days.last()
    {
        page.paragraph(&format!(
            "The part of day {day} has the forms with at most {} and {}.",
            counted(left, "Left option"),
            counted(right, "Right option")
        ));
    }
    other_pages(page, &days, &census.today());
}

/// Adds links to the pages of those `days` that have pictures of their own, apart from `today`.
fn other_pages(page: &mut Page, days: &[SummaryRow], today: &SummaryRow) {
    let others = days
        .iter()
        .filter(|row| row.complete && row.pairs.is_some())
        .filter(|row| !(today.complete && row.day == today.day))
        .collect_vec();
    if others.is_empty() {
        return;
    }
    page.add(html! {
        div #other-days {
            p { "Other days have their own pages, if those have been written beside this one's folder:" }
            (listed(others.into_iter().map(link_to_page)))
        }
        p #no-page aria-live="polite" {}
    });
}

/// A link to the page of a whole day in its usual folder, with the command that writes it.
fn link_to_page(SummaryRow { day, universe, .. }: &SummaryRow) -> Markup {
    let mut folder = format!("day-{day}");
    let mut command = format!("daybook census --day {day} --report");
    if *universe != Universe::All {
        folder += &format!("-{universe}");
        command += &format!(" --universe {universe}");
    }
    html! { a href={ "../" (folder) "/report.html" } data-command=(command) { "day " (day) } }
}

/// The heading of the column for the day `row`.
fn day_heading(row: &SummaryRow) -> String {
    let part = if row.complete { "" } else { ", in part" };
    let recorded = if row.source == Source::Recorded { ", exact and recorded" } else { "" };
    format!("day\u{a0}{}{part}{recorded}", row.day)
}

/// The cell with `statistic` for the day `row`, whose column is at `place`.
fn day_cell(
    statistic: &Statistic,
    row: &SummaryRow,
    place: usize,
    counted_day: Option<u32>,
) -> Markup {
    let figure = (statistic.of)(row);
    let is_known = figure != Cell::Empty;
    // A phone shows this heading beside the figure.
    let heading = if is_known { day_heading(row) } else { format!("day {}", row.day) };
    // On a counted day, a figure that the summary lacks has bounds and an estimate.
    let has_bounds = !is_known && row.complete && counted_day == Some(row.day);
    html! {
        td.number.wide[place >= NARROW_DAYS] data-day=(heading) {
            @if has_bounds { a href="#proved-bounds" { "not known exactly" } } @else { (cells::content(&figure)) }
        }
    }
}

tables::row! {
    struct OutcomesRow {
        /// L: Left wins. R: Right wins. P: the second player wins. N: the first player wins.
        outcomes: String,
        /// Unordered pairs of distinct values.
        pairs: u64,
        /// Those in which one value is greater.
        comparable: u64,
        /// Their share.
        share: String,
    }
}

/// Adds the section on how many values can be compared.
pub(crate) fn comparability(page: &mut Page, census: &NormalCensus, pictured: &Pictured<'_>) {
    page.section("comparability", "Comparability");
    page.paragraph(
        "Two values are comparable when one is at least as good for Left as the other, in every sum. \
         A value is comparable with 0 unless whoever moves first wins it.",
    );
    let mut pairs = Vec::new();
    let mut with_zero = Vec::new();
    for row in census.days() {
        pairs.extend(share_bar(row.day, row.comparable_pairs.as_ref(), row.pairs.as_ref()));
        with_zero.extend(share_bar(row.day, row.comparable_with_zero.as_ref(), Some(&row.values)));
    }
    for (day, bar) in (0..=pictured.day.number()).zip(&mut with_zero) {
        let ids = (pictured.values.iter())
            .filter(|entry| pictured.day.birthday(entry.id) <= day)
            .filter(|entry| pictured.store.outcome(entry.value) != Outcome::Next)
            .map(|entry| entry.id);
        bar.address = Some(page.set(&format!("born by day {day} and comparable with 0"), ids));
    }
    share_chart(page, "comparability", "pairs that are comparable", &pairs);
    share_chart(page, "comparability_with_zero", "values that are comparable with 0", &with_zero);
    by_outcomes(page, census);
}

/// The bar for the share that `part` is of `whole` on `day`, if both are known and there is a whole.
fn share_bar(day: u32, part: Option<&BigUint>, whole: Option<&BigUint>) -> Option<Bar> {
    let part = part?.to_f64()?;
    let whole = whole?.to_f64()?;
    (whole > 0.0).then(|| Bar::of_share(day, 100.0 * part / whole))
}

/// Adds the figure `name`, with the share of `what` on each day. A chart with nothing to show is left out.
fn share_chart(page: &mut Page, name: &str, what: &str, bars: &[Bar]) {
    if bars.iter().all(|bar| bar.height == 0.0) {
        return;
    }
    let first_day = &bars[0].label;
    let last_day = &bars[bars.len() - 1].label;
    let title = format!("The share of {what}, from day {first_day} to day {last_day}");
    let svg = figures::bars(&title, Axes { horizontal: "day", vertical: "per cent" }, bars);
    page.figure(name, svg, &format!("{title}."));
}

/// Adds the table of the last day's comparable pairs, by the outcomes of their two values.
fn by_outcomes(page: &mut Page, census: &NormalCensus) {
    let last = census.comparability().last().map_or(0, |row| row.day);
    let rows = census.comparability().iter().filter(|row| row.day == last).filter_map(|row| {
        Some(OutcomesRow {
            outcomes: format!("{} and {}", row.outcome_a, row.outcome_b),
            pairs: row.pairs,
            comparable: row.comparable_pairs,
            share: format!("{:.1}%", 100.0 * row.share?),
        })
    });
    let rows = rows.collect_vec();
    if rows.is_empty() {
        return;
    }
    page.heading(&format!("Day {last}, by who wins"));
    page.paragraph(
        "L: Left wins. R: Right wins. P: the second player wins. N: the first player wins.",
    );
    page.table(&Table::new("", rows));
}
