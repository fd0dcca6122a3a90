//! Day 4: what is exact, and apart from that, what is bounded or estimated.

use census::{Census, Count};
use counting::DayFour;
use itertools::Itertools;
use maud::{Markup, html};
use num_traits::ToPrimitive;
use value_core::Outcome;

use super::key::who_wins;
use crate::error::Result;
use crate::figures::{self, Bar};
use crate::page::Page;
use crate::page::cells::{count, heading};
use crate::typeset::scientific;
use census::OrderStatistic;

/// The levels that make one bar of the chart.
const LEVELS_IN_BAR: usize = 50;

fn label(statistic: &OrderStatistic) -> &'static str {
    match statistic {
        OrderStatistic::ComparablePairs => "comparable pairs",
        OrderStatistic::Width => "width",
        OrderStatistic::FullestLevel => "values in the fullest level",
        OrderStatistic::MiddleLevel => "values in the middle level",
        OrderStatistic::Level(_) => "values in a level",
    }
}

fn interval(count: &Count) -> Markup {
    let [estimate, lower, upper] = count.cells().1.map(scientific);
    if matches!(count, Count::Estimate(estimate) if estimate.value == 0.0) {
        return html! { "none was drawn: under " (upper) };
    }
    html! { "about " (estimate) ", from " (lower) " to " (upper) }
}

/// `census` is that of day 4.
pub(crate) fn section(page: &mut Page, census: &Census) -> Result<()> {
    let today = census.today();
    page.section("day-four", "Day four");
    page.add(html! { p {
        "Day 4 is too large to list, so it is counted. These figures and those of the "
        a href="#counts" { "first table" } " are " (today.source) "; "
        code { "daybook census --day 4" } " writes them all."
    } });
    page.heading("Who wins, exactly");
    page.add(html! { dl { @for outcome in Outcome::ALL {
        @if let Some(values) = census.values_with(outcome) {
            dt { (who_wins(outcome)) } dd { (count(&values)) }
        }
    } } });

    let (levels, whole): (Vec<_>, Vec<_>) = census
        .order_figures()
        .iter()
        .partition(|figure| matches!(figure.statistic, OrderStatistic::Level(_)));
    page.heading("Proved bounds");
    page.add(html! { dl { @for figure in &whole {
        @if let Count::Bounds { lower, upper } = &figure.count {
            dt { (label(&figure.statistic)) }
            dd { div { "at least " (count(lower)) } div { "at most " (count(upper)) } }
        }
    } } });

    let statistics = DayFour::recorded()?.statistics;
    page.heading("Estimates from uniform draws, with 95% confidence intervals");
    page.add(html! { dl {
        @for figure in whole.iter().filter(|figure| matches!(figure.count, Count::Estimate(_))) {
            dt { (label(&figure.statistic)) } dd { (interval(&figure.count)) }
        }
        @for statistic in statistics.iter().filter(|statistic| statistic.name.contains("options")) {
            dt { (heading(&statistic.name)) }
            dd { (interval(&Count::Estimate(statistic.estimate))) }
        }
    } });

    let values = today.values.to_f64().unwrap_or(f64::INFINITY);
    let shares = levels.iter().filter_map(|figure| match figure.count {
        Count::Estimate(size) => Some(100.0 * size.value / values),
        _ => None,
    });
    let bar = |(bar, shares): (usize, &[f64])| Bar {
        label: (bar * LEVELS_IN_BAR).to_string(),
        height: shares.iter().sum(),
        address: None,
    };
    let bars = shares.collect_vec().chunks(LEVELS_IN_BAR).enumerate().map(bar).collect_vec();
    let title = "The values of day 4 by level";
    page.figure(
        "levels_day_4",
        figures::bars(title, ["level", "per cent"], &bars),
        &format!("{title}, {LEVELS_IN_BAR} levels to a bar: an estimate from uniform draws."),
    );
    Ok(())
}
