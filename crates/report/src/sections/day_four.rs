//! Day 4: what is exact, and apart from that, what is estimated.

use census::Census;
use census::counting::{Count, DayFour, StatisticRow};
use itertools::Itertools;
use num_traits::ToPrimitive;
use tables::{Cell, Table, grouped};

use crate::error::Result;
use crate::figures;
use crate::page::Page;

/// The levels that make one bar of the chart.
const LEVELS_IN_BAR: usize = 50;

/// `census` is that of day 4.
pub(crate) fn section(page: &mut Page, census: &Census) -> Result<()> {
    let (today, tables) = (census.days().pop().expect("a census has day 0"), census.tables(false));
    page.section("day-four", "Day four");
    page.paragraph(&format!(
        "Day 4 is too large to list, so it is counted. These figures are {}; “daybook census --day 4” \
         writes them all.",
        today.source
    ));
    page.heading("Exact");
    for (label, count) in [
        ("Values born by day 4", Some(&today.values)),
        ("Self-negatives born by day 4", today.self_negatives.as_ref()),
        ("Antichains of day 3", today.option_sets.as_ref()),
        ("Infinitesimals born by day 4", today.infinitesimals.as_ref()),
        ("Covers among the values of day 4", today.covers.as_ref()),
    ] {
        count.into_iter().for_each(|count| page.fact(label, &grouped(count)));
    }
    if let Some(outcomes) = tables.iter().find(|table| table.name() == "outcomes") {
        let is_today = |&row: &usize| {
            outcomes.map_row(row, |cell| cell.into_owned())[0] == Cell::Natural(today.day.into())
        };
        let rows = (0..outcomes.len()).filter(is_today).collect_vec();
        page.table(&Table::from_cells(
            "",
            outcomes.columns().to_vec(),
            rows.len(),
            |row, visit| outcomes.visit(rows[row], visit),
        ));
    }

    let (levels, whole): (Vec<_>, Vec<_>) =
        census.order_figures().iter().partition(|figure| figure.statistic.starts_with("level_"));
    let label = |statistic: &str| match statistic {
        "comparable_pairs" => "Comparable pairs",
        "covers" => "Covers",
        "width" => "Values in a largest antichain",
        "fullest_level" => "Values in the fullest level",
        _ => "Values in the middle level",
    };
    page.heading("Proved bounds");
    for figure in &whole {
        if let Count::Bounds { lower, upper } = &figure.count {
            page.fact(&format!("{}, at least", label(&figure.statistic)), &grouped(lower));
            page.fact(&format!("{}, at most", label(&figure.statistic)), &grouped(upper));
        }
    }
    page.heading("Estimates, with 95% confidence intervals");
    for figure in &whole {
        if let (Count::Estimate(_), (_, [estimate, lower, upper])) =
            (&figure.count, figure.count.cells())
        {
            page.fact(
                label(&figure.statistic),
                &format!("about {estimate}, from {lower} to {upper}"),
            );
        }
    }
    let values = today.values.to_f64().unwrap_or(f64::INFINITY);
    let shares = levels.iter().filter_map(|figure| match figure.count {
        Count::Estimate(size) => Some(100.0 * size.value / values),
        _ => None,
    });
    let bars = shares.collect_vec();
    let bars = bars
        .chunks(LEVELS_IN_BAR)
        .enumerate()
        .map(|(bar, shares)| ((bar * LEVELS_IN_BAR).to_string(), shares.iter().sum()));
    let title = "The values of day 4 by level";
    page.figure(
        "levels_day_4",
        figures::bars(title, ["level", "per cent"], &bars.collect_vec()),
        &format!("{title}, {LEVELS_IN_BAR} levels to a bar: an estimate from uniform draws."),
    );
    page.paragraph(
        "The canonical options of a value are estimated from a recorded uniform sample.",
    );
    let options = DayFour::recorded()?
        .statistics
        .into_iter()
        .filter(|statistic| statistic.name.contains("options"));
    let in_words =
        |row: StatisticRow| StatisticRow { statistic: row.statistic.replace('_', " "), ..row };
    page.table(&Table::new("", options.map(|statistic| in_words((&statistic).into())).collect()));
    Ok(())
}
