//! The sections that picture a day's order.

use itertools::Itertools;
use maud::{Markup, html};
use serde_json::json;
use tables::counted;

use super::lookup::value_input;
use crate::error::Result;
use crate::figures::{self, Axes, Bar, LinkedName};
use crate::page::Page;
use crate::pictured::Pictured;

/// The controls by which two values are chosen, and the place for their join and meet.
fn chooser() -> Markup {
    html! {
        div.controls hidden {
            label { "First value" (value_input("a", "such as 0")) }
            label { "Second value" (value_input("b", "such as *")) }
            button #clear type="button" { "Clear" }
        }
        div #bounds aria-live="polite" {}
    }
}

/// Adds the diagram of the day `drawn`, and what the script needs for joins and meets on any day up to `last`.
pub(crate) fn diagram(page: &mut Page, drawn: &Pictured<'_>, last: &Pictured<'_>) {
    page.section("order", "Order, joins and meets");
    page.paragraph(
        "Higher is better for Left. The join of two values is the least value of a day that is at \
         least both, and their meet is the greatest that is at most both.",
    );
    let covers =
        last.structure.covers().iter().map(|(lower, upper)| [lower.index(), upper.index()]);
    let sizes = (0..=last.day.number())
        .map(|day| last.day.ids().filter(|&id| last.day.birthday(id) <= day).count())
        .collect_vec();
    let day = drawn.day.number();
    page.data("order", json!({ "covers": covers.collect_vec(), "sizes": sizes, "drawnDay": day }));
    page.add(chooser());
    let nodes =
        drawn.values.iter().map(|entry| LinkedName { name: &entry.name, address: entry.address() });
    let title = format!("The order of day {day}");
    let caption = format!(
        "{title}: {} and {}. The join of the chosen values has a solid ring, and their meet a dashed one.",
        counted(drawn.day.len(), "value"),
        counted(drawn.structure.covers().len(), "cover"),
    );
    page.figure("hasse", figures::hasse(&title, drawn.structure, &nodes.collect_vec()), &caption);
}

/// Adds the section with the sizes of the levels and the order matrix.
pub(crate) fn levels(
    page: &mut Page,
    Pictured { day, order, structure, .. }: &Pictured<'_>,
) -> Result<()> {
    let number = day.number();
    let sizes = day.ids().map(|id| structure.rank(id)).sorted().dedup_with_count().collect_vec();
    page.section("levels", &format!("Levels of day {number}"));
    page.paragraph(&format!(
        "A value's level is the length of the longest chain below it. Day {number} has {}. The \
         fullest holds {}, and the widest antichain has {}.",
        counted(structure.levels(), "level"),
        counted(sizes.iter().map(|&(size, _)| size).max().unwrap_or(0), "value"),
        structure.widest_antichain().len(),
    ));
    let bars = sizes
        .into_iter()
        .map(|(size, level)| Bar::of_count(level, size, Some(format!("#values?level={level}"))))
        .collect_vec();
    let title = format!("The values on each level of day {number}");
    let svg = figures::bars(&title, Axes { horizontal: "level", vertical: "values" }, &bars);
    page.figure("levels", svg, &format!("{title}. Click a bar for its values."));
    let title = format!("The order matrix of day {number}");
    let caption =
        format!("{title}: a pixel for each pair, with the highest level at the top left.");
    page.figure("order_matrix", figures::order_matrix(&title, order, structure)?, &caption);
    Ok(())
}
