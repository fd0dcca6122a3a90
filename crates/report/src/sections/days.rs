//! The sections that set the days side by side.

use census::counting::Source;
use census::{Census, Summary};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Column, Table, ToCell};

use crate::figures;
use crate::page::Page;

type SummaryRow = Summary<BigUint>;
type Figure = (&'static str, fn(&SummaryRow) -> Cell<'_>);

const FIGURES: [Figure; 18] = [
    ("option sets", |row| row.option_sets.to_cell()),
    ("forms", |row| row.forms.to_cell()),
    ("values", |row| row.values.to_cell()),
    ("new values", |row| row.new_values.to_cell()),
    ("self-negatives", |row| row.self_negatives.to_cell()),
    ("numbers", |row| row.numbers.to_cell()),
    ("nimbers", |row| row.nimbers.to_cell()),
    ("infinitesimals", |row| row.infinitesimals.to_cell()),
    ("all-small values", |row| row.all_small.to_cell()),
    ("tepid values", |row| row.tepid.to_cell()),
    ("hot values", |row| row.hot.to_cell()),
    ("comparable pairs", |row| row.comparable_pairs.to_cell()),
    ("comparable with 0", |row| row.comparable_with_zero.to_cell()),
    ("covers", |row| row.covers.to_cell()),
    ("levels", |row| row.levels.to_cell()),
    ("width", |row| row.width.to_cell()),
    ("join-irreducibles", |row| row.join_irreducibles.to_cell()),
    ("distributive lattice", |row| row.is_distributive.to_cell()),
];

pub(crate) fn counts(page: &mut Page, census: &Census) {
    let days = census.days();
    page.section("counts", "Counts by day");
    page.paragraph(
        "Each day's forms are the pairs of option sets, and an option set is an antichain of the \
         day before. Many forms have the same value.",
    );
    let heading = |row: &SummaryRow| {
        let recorded = if row.source == Source::Recorded { ", recorded" } else { "" };
        format!("day {}{}{recorded}", row.day, if row.complete { "" } else { ", in part" })
    };
    let headings = ["born by".to_owned()].into_iter().chain(days.iter().map(heading));
    let columns = headings.map(|heading| Column::new(heading, "")).collect();
    page.table(&Table::from_cells("", columns, FIGURES.len(), |index, visit| {
        let (name, figure) = FIGURES[index];
        visit(name.to_cell());
        days.iter().map(figure).for_each(visit);
    }));
    if let Some(SummaryRow { day, max_left: Some(left), max_right: Some(right), .. }) = days.last()
    {
        page.paragraph(&format!(
            "Day {day} covers only the forms with at most {left} Left and {right} Right options."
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
        per_cent: Cell<'static>,
    }
}

pub(crate) fn comparability(page: &mut Page, census: &Census) {
    page.section("comparability", "Comparability");
    page.paragraph(
        "Two values are comparable when one is at least as good for Left as the other, in every sum. \
         A value is comparable with 0 unless whoever moves first wins it.",
    );
    let shares = |share: fn(&SummaryRow) -> Option<(&BigUint, &BigUint)>| -> Vec<(String, f64)> {
        let bar = |row: &SummaryRow| {
            let (part, whole) = share(row).filter(|&(_, whole)| *whole != BigUint::ZERO)?;
            Some((row.day.to_string(), 100.0 * part.to_f64()? / whole.to_f64()?))
        };
        census.days().iter().filter_map(bar).collect()
    };
    for (name, caption, bars) in [
        (
            "comparability",
            "Pairs that are comparable",
            shares(|row| row.comparable_pairs.as_ref().zip(row.pairs.as_ref())),
        ),
        (
            "comparability_with_zero",
            "Values that are comparable with 0",
            shares(|row| row.comparable_with_zero.as_ref().zip(Some(&row.values))),
        ),
    ] {
        page.figure(
            name,
            figures::bars(caption, ["day", "per cent"], &bars),
            &format!("{caption}, by day."),
        );
    }
    let last = census.comparability().last().map_or(0, |row| row.day);
    let rows = census.comparability().iter().filter(|row| row.day == last).filter_map(|row| {
        Some(OutcomesRow {
            outcomes: format!("{} and {}", row.outcome_a, row.outcome_b),
            pairs: row.pairs,
            comparable: row.comparable_pairs,
            per_cent: Cell::Real(100.0 * row.share?, 3),
        })
    });
    page.heading(&format!("Day {last}, by who wins"));
    page.paragraph(
        "L: Left wins. R: Right wins. P: the second player wins. N: the first player wins.",
    );
    page.table(&Table::new("", rows.collect()));
}
