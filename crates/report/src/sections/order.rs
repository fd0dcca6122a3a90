//! The sections that picture a day's order.

use census::{Id, Order};
use itertools::Itertools;
use maud::{Markup, html};
use tables::{counted, grouped};

use crate::error::Result;
use crate::figures;
use crate::page::Page;
use crate::pictured::Pictured;

fn chooser() -> Markup {
    html! {
        div.controls hidden {
            @for (text, id) in [("First value ", "first"), ("Second value ", "second")] {
                label { (text) select id=(id) { option value="" { "choose" } } }
            }
        }
        p #bounds aria-live="polite" {
            span #prompt { "Choose two values, here or in the diagram." }
            span #answer hidden {
                "For " code #pair {} ", the join is " code #join {} " (solid ring) and the meet is "
                code #meet {} " (dashed ring)."
            }
        }
    }
}

pub(crate) fn diagram(page: &mut Page, pictured: &Pictured<'_>) {
    let Pictured { day, order, structure, .. } = pictured;
    let title = format!("The order of day {}", day.number());
    page.section("order", &title);
    page.paragraph(
        "Higher is better for Left. The join of two values is the least value of the day that is at \
         least both, and their meet is the greatest that is at most both.",
    );
    let table = |bound: fn(&Order, Id, Id) -> Option<Id>| {
        let row = |a| order.ids().map(|b| bound(order, a, b).map(Id::index)).collect_vec();
        order.ids().map(row).collect_vec()
    };
    let names = pictured.names();
    let data = serde_json::json!({ "names": names, "joins": table(Order::join), "meets": table(Order::meet) });
    page.add(html! { div #lattice-data hidden { (data) } (chooser()) });
    let caption =
        format!("Hasse diagram: {} values and {} covers.", day.len(), structure.covers().len());
    page.figure("hasse", figures::hasse(&title, structure, &names), &caption);
}

pub(crate) fn levels(
    page: &mut Page,
    Pictured { day, order, structure, .. }: &Pictured<'_>,
) -> Result<()> {
    let (number, levels) = (day.number(), structure.levels());
    let sizes = day.ids().map(|id| structure.rank(id)).sorted().dedup_with_count().collect_vec();
    page.section("levels", &format!("The {} of day {number}", counted(levels, "level")));
    page.paragraph(&format!(
        "A value's level is the length of the longest chain below it. The fullest level holds {} of \
         the {} values, and the widest antichain has {}.",
        sizes.iter().map(|&(size, _)| size).max().unwrap_or(0),
        grouped(day.len()),
        structure.widest_antichain().len(),
    ));
    let bars = sizes.iter().map(|&(size, rank)| (rank.to_string(), size as f64)).collect_vec();
    let title = format!("The values on each level of day {number}");
    page.figure("levels", figures::bars(&title, ["level", "values"], &bars), &format!("{title}."));
    let title = format!("The order matrix of day {number}");
    let caption =
        format!("{title}: a pixel for each pair, with the highest level at the top left.");
    page.figure("order_matrix", figures::order_matrix(&title, order, structure)?, &caption);
    Ok(())
}
