//! The sections that set the days side by side.

use census::{NormalCensus, Source, Summary};
use itertools::Itertools;
use maud::html;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Table, ToCell, counted};
use value_core::Outcome;
use value_view::term;

use crate::figures::{self, Bar};
use crate::page::Page;
use crate::page::cells::shown;
use crate::pictured::Pictured;

/// So many days fit side by side on a phone.
const NARROW_DAYS: usize = 4;

type SummaryRow = Summary<BigUint>;
/// A label, its term in the key, and the figure.
type Figure = (&'static str, &'static str, fn(&SummaryRow) -> Cell<'_>);

const FIGURES: [Figure; 18] = [
    ("option sets", "option set", |row| row.option_sets.to_cell()),
    ("forms", "form", |row| row.forms.to_cell()),
    ("values", "value", |row| row.values.to_cell()),
    ("new values", "new value", |row| row.new_values.to_cell()),
    ("self-negatives", "self-negative", |row| row.self_negatives.to_cell()),
    ("numbers", "number", |row| row.numbers.to_cell()),
    ("nimbers", "nimber", |row| row.nimbers.to_cell()),
    ("infinitesimals", "infinitesimal", |row| row.infinitesimals.to_cell()),
    ("all-small values", "all-small", |row| row.all_small.to_cell()),
    ("tepid values", "tepid", |row| row.tepid.to_cell()),
    ("hot values", "hot", |row| row.hot.to_cell()),
    ("comparable pairs", "comparable", |row| row.comparable_pairs.to_cell()),
    ("comparable with 0", "comparable", |row| row.comparable_with_zero.to_cell()),
    ("covers", "cover", |row| row.covers.to_cell()),
    ("levels", "level", |row| row.levels.to_cell()),
    ("width", "width", |row| row.width.to_cell()),
    ("join-irreducibles", "join-irreducible", |row| row.join_irreducibles.to_cell()),
    ("distributive lattice", "distributive lattice", |row| row.is_distributive.to_cell()),
];

/// The days of `census`, and all up to `day_four` if its universe has that.
pub(crate) fn counts(page: &mut Page, census: &NormalCensus, day_four: Option<&NormalCensus>) {
    let mut days = day_four.unwrap_or(census).days();
    days.extend(day_four.map(|_| census.today()).filter(|today| !today.complete));
    page.section("counts", "Counts by day");
    page.paragraph(
        "Each day's forms are the pairs of option sets, and an option set is an antichain of the \
         day before. Many forms have the same value.",
    );
    let heading = |row: &SummaryRow| {
        let recorded = if row.source == Source::Recorded { ", exact and recorded" } else { "" };
        format!("day\u{a0}{}{}{recorded}", row.day, if row.complete { "" } else { ", in part" })
    };
    // Of a counted day, a figure that the summary lacks has bounds and an estimate.
    let is_counted = |row: &SummaryRow| {
        row.complete && day_four.is_some_and(|census| census.today().day == row.day)
    };
    // Further days each take a line on a phone, unless they are so many that the table scrolls.
    let table = (days.len() <= NARROW_DAYS + 2).then_some("days");
    page.add(html! { div.scroll { table id=[table] {
        thead { tr {
            th { "born by" }
            @for (place, row) in days.iter().enumerate() {
                th.number.wide[place >= NARROW_DAYS] { (heading(row)) }
            }
        } }
        tbody { @for (name, entry, figure) in FIGURES { tr {
            th scope="row" { (term(entry, name)) }
            @for (place, row) in days.iter().enumerate() {
                td.number.wide[place >= NARROW_DAYS] data-day=(if figure(row) == Cell::Empty { format!("day {}", row.day) } else { heading(row) }) {
                    @if is_counted(row) && figure(row) == Cell::Empty { a href="#counted" { "not known exactly" } }
                    @else { (shown(figure(row)).1) }
                }
            }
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

pub(crate) fn comparability(page: &mut Page, census: &NormalCensus, pictured: &Pictured<'_>) {
    page.section("comparability", "Comparability");
    page.paragraph(
        "Two values are comparable when one is at least as good for Left as the other, in every sum. \
         A value is comparable with 0 unless whoever moves first wins it.",
    );
    let shares = |share: fn(&SummaryRow) -> Option<(&BigUint, &BigUint)>| {
        let bar = |row: &SummaryRow| {
            let (part, whole) = share(row).filter(|&(_, whole)| *whole != BigUint::ZERO)?;
            let height = 100.0 * part.to_f64()? / whole.to_f64()?;
            Some(Bar::of_share(row.day, height))
        };
        census.days().iter().filter_map(bar).collect_vec()
    };
    let pairs = shares(|row| row.comparable_pairs.as_ref().zip(row.pairs.as_ref()));
    let mut with_zero = shares(|row| row.comparable_with_zero.as_ref().zip(Some(&row.values)));
    let Pictured { store, day: last, values, .. } = pictured;
    for (day, bar) in (0..=last.number()).zip(&mut with_zero) {
        let born = values.iter().filter(|shown| last.birthday(shown.id) <= day);
        let ids =
            born.filter(|shown| store.outcome(shown.value) != Outcome::Next).map(|shown| shown.id);
        bar.address = Some(page.set(&format!("born by day {day} and comparable with 0"), ids));
    }
    for (name, title, bars) in [
        ("comparability", "pairs that are comparable", pairs),
        ("comparability_with_zero", "values that are comparable with 0", with_zero),
    ] {
        if bars.iter().any(|bar| bar.height > 0.0) {
            let title = format!(
                "The share of {title}, from day {} to day {}",
                bars[0].label,
                bars[bars.len() - 1].label
            );
            page.figure(
                name,
                figures::bars(&title, ["day", "per cent"], &bars),
                &format!("{title}."),
            );
        }
    }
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
