//! Day 4: what is exact, and apart from that, what is estimated.

use census::counting::{Count, CountRow, DayFour, Figure, StatisticRow, Subject};
use tables::Table;
use tables::grouped;

use crate::error::Result;
use crate::page::Page;

pub(crate) fn section(page: &mut Page) -> Result<()> {
    let DayFour { figures, statistics, .. } = DayFour::recorded()?;
    page.section("day-four", "Day four");
    page.paragraph(
        "Day 4 is too large to list. These figures were recorded by Daybook in longer runs, which \
         “daybook count” and “daybook sample” repeat.",
    );
    let subject = |figure: &Figure| match figure.subject {
        Subject::Antichains => format!("Antichains of day {}", figure.day),
        Subject::SelfNegatives => format!("Self-negatives born by day {}", figure.day),
        _ => format!("Values born by day {}", figure.day),
    };
    page.heading("Exact");
    for figure in &figures {
        if let Count::Exact(count) = &figure.count {
            page.fact(&subject(figure), &grouped(count));
        }
    }
    page.heading("Proved bounds, from a short run");
    for figure in &figures {
        if let Count::Bounds { lower, upper } = &figure.count {
            page.fact(&format!("{}, at least", subject(figure)), &grouped(lower));
            page.fact(&format!("{}, at most", subject(figure)), &grouped(upper));
        }
    }
    page.heading("Estimates, with 95% confidence intervals");
    for figure in figures.iter().filter(|figure| matches!(figure.count, Count::Estimate(_))) {
        let CountRow { count, lower, upper, .. } = CountRow::from(figure);
        page.fact(&subject(figure), &format!("about {count}, from {lower} to {upper}"));
    }
    page.paragraph("The table is estimated from a uniform random sample of day 4.");
    let in_words =
        |row: StatisticRow| StatisticRow { statistic: row.statistic.replace('_', " "), ..row };
    page.table(&Table::new("", statistics.iter().map(StatisticRow::from).map(in_words).collect()));
    Ok(())
}
