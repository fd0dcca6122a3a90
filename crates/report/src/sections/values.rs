//! The sections about single values.

use itertools::Itertools;
use maud::{Markup, html};
use tables::{Cell, grouped};
use value_core::{Dyadic, Field, FieldType, Outcome, Player, Spelling, Thermograph};

use crate::error::Result;
use crate::figures::{self, PLAYER_COLOURS, points};
use crate::page::{Page, shown};
use crate::pictured::{Pictured, Shown};

pub(crate) fn temperatures(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    page.section("temperatures", "Temperatures and means");
    let hot = values.iter().filter(|row| row.temperature > Dyadic::ZERO).count();
    page.paragraph(&format!(
        "The mean is what a game is worth on average, and the temperature is how urgent it is to move \
         in it. Numbers are below 0. Of the {} values of day {}, {} are hot: above 0.",
        grouped(day.len()),
        day.number(),
        grouped(hot),
    ));
    let bars = values.iter().map(|row| row.temperature).sorted().dedup_with_count();
    let bars =
        bars.map(|(count, temperature)| (temperature.to_string(), count as f64)).collect_vec();
    let title = "The values at each temperature";
    page.figure(
        "temperatures",
        figures::bars(title, ["temperature", "values"], &bars),
        &format!("{title} that occurs."),
    );
    let discs = values.iter().map(|row| (row.mean, row.temperature)).sorted().dedup_with_count();
    let discs = discs.map(|(count, (mean, t))| ((mean.to_f64(), t.to_f64()), count)).collect_vec();
    let title = "Mean against temperature";
    let caption = format!("{title}. A larger disc holds more values.");
    page.figure("means", figures::bubbles(title, ["mean", "temperature"], &discs), &caption);
}

pub(crate) fn self_negatives(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    let found = values.iter().filter(|row| day.negative(row.id) == Some(row.id)).collect_vec();
    page.section("self-negatives", "Self-negatives");
    page.paragraph(&format!(
        "A value is its own negative when two copies of it add up to 0. Day {} has {}.",
        day.number(),
        found.len()
    ));
    for (birthday, rows) in &found.into_iter().chunk_by(|row| day.birthday(row.id)) {
        page.heading(&format!("Born on day {birthday}"));
        page.add(html! { ul.names { @for row in rows { li.name { (row.name) } } } });
    }
}

/// The fields in the table of values after its pictures, each with its heading.
const FIELDS: [(&str, &str); 6] = [
    ("birthday", "day"),
    ("outcome", "outcome"),
    ("left_stop", "Left stop"),
    ("right_stop", "Right stop"),
    ("mean", "mean"),
    ("temperature", "temperature"),
];

fn search() -> Markup {
    html! {
        div.controls hidden {
            label {
                "Search "
                input #search type="search" placeholder="part of a name, or #id"
                    autocapitalize="off" autocorrect="off" spellcheck="false";
            }
            label {
                "Outcome "
                select #outcome {
                    option value="" { "any" }
                    @for outcome in Outcome::ALL { option { (outcome) } }
                }
            }
            button #show-all type="button" { "Show all matches" }
        }
        p #matches aria-live="polite" {}
    }
}

pub(crate) fn all(
    page: &mut Page,
    Pictured { store, day, values, .. }: &Pictured<'_>,
) -> Result<()> {
    page.section("values", &format!("All values of day {}", day.number()));
    page.paragraph(
        "The thermographs share one scale. Temperature runs upwards, greater values lie to the left, \
         and the grey tick marks 0. Left's wall is blue and Right's is red.",
    );
    let stops = values.iter().map(|row| store.stop(row.value, Player::Left));
    let reach = stops.map(|stop| stop.to_f64().abs()).fold(1.0, f64::max);
    let hottest = values.iter().map(|row| row.temperature.to_f64()).fold(1.0, f64::max);
    let fields =
        FIELDS.map(|(name, heading)| (Field::named(name).expect("it is a field"), heading));
    // Few thermographs differ, so each is drawn once and used by reference.
    let (mut thermographs, mut rows) = (Vec::new(), Vec::new());
    for Shown { id, value, name, .. } in values {
        let thermograph = store.thermograph(*value)?;
        let place =
            thermographs.iter().position(|known| *known == thermograph).unwrap_or_else(|| {
                thermographs.push(thermograph);
                thermographs.len() - 1
            });
        rows.push(html! {
            tr data-braced=[Some(name.in_csv()).filter(|&braced| braced != name.short())] {
                td.number { (id) }
                td.name { (name) }
                td { svg viewBox="0 0 84 34" { use href={ "#t" (place) } {} } }
                @for (field, _) in fields {
                    @let (class, content) = shown(Cell::of_field(field, store, *value, Spelling::Ascii)?);
                    td class=(class) { (content) }
                }
            }
        });
    }
    page.add(html! {
        (search())
        div.scroll { table #value-table {
            thead { tr {
                th.number { "id" } th { "value" } th { "thermograph" }
                @for (field, heading) in fields {
                    th.number[field.field_type != FieldType::Outcome] title=(field.meaning) { (heading) }
                }
            } }
            tbody { @for row in rows { (row) "
" } }
        } }
        svg width="0" height="0" aria-hidden="true" { defs {
            @for (place, thermograph) in thermographs.iter().enumerate() {
                g id={ "t" (place) } fill="none" { (sketch(thermograph, reach, hottest)) } "
"
            }
        } }
    });
    Ok(())
}

/// A thermograph in a box of 84 by 34, which spans the values up to `reach` on either side of 0.
fn sketch(thermograph: &Thermograph, reach: f64, hottest: f64) -> Markup {
    let point = |(t, x): (Dyadic, Dyadic)| {
        (42.0 - 40.0 * x.to_f64() / reach, 30.0 - 24.0 * t.to_f64() / hottest)
    };
    let foot = point((thermograph.temperature().max(Dyadic::ZERO), thermograph.mean()));
    html! {
        path d="M0,30H84M42,30V34" stroke="#aab3bf" {}
        @for side in Player::BOTH {
            polyline points=(points(thermograph.wall(side).into_iter().map(point)))
                stroke=(PLAYER_COLOURS[side]) stroke-width="1.5" {}
        }
        path d={ "M" (points([foot])) "V0" } stroke="#1f2933" stroke-width="1.5" {}
    }
}
