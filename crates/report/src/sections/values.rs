//! The sections that pick values out: by temperature and mean, and the self-negatives.

use itertools::Itertools;
use maud::html;
use tables::{counted, grouped};
use value_core::Dyadic;
use value_view::typeset::{listed, numbers};

use crate::figures::{self, Axes, Bar, Disc};
use crate::page::Page;
use crate::pictured::{Pictured, PicturedValue};

/// So many of the hottest values are named.
const MOST_NAMED: usize = 12;

/// The address of the table of the values that have `temperature`.
fn with_temperature(temperature: Dyadic) -> String {
    format!("#values?temperature={}", temperature.decimal())
}

/// Adds the section on temperatures and means.
pub(crate) fn temperatures(page: &mut Page, pictured: &Pictured<'_>) {
    let Pictured { day, values, .. } = pictured;
    page.section("temperatures", "Temperatures and means");
    let hot = values.iter().filter(|row| row.temperature > Dyadic::ZERO).collect_vec();
    page.paragraph(&format!(
        "The mean is what a game is worth on average, and the temperature is how urgent it is to move \
         in it. A number has a temperature below 0, and a hot value above. Day {} has {}.",
        day.number(),
        if hot.is_empty() { "no hot value".to_owned() } else { counted(hot.len(), "hot value") },
    ));
    let hottest = hot.into_iter().max_set_by_key(|row| row.temperature);
    if let Some(PicturedValue { temperature, .. }) = hottest.first() {
        page.add(html! { p #hottest {
            "The highest temperature of day " (day.number()) " is " (numbers(temperature)) ", that of "
            @for (place, entry) in hottest.iter().take(MOST_NAMED).enumerate() {
                @if place > 0 { ", " } (entry.link())
            }
            @if hottest.len() > MOST_NAMED { " and " a href=(with_temperature(*temperature)) { "others" } }
            "."
        } });
    }
    temperature_chart(page, pictured);
    mean_chart(page, pictured);
}

/// Adds the chart with a bar for each temperature.
fn temperature_chart(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    let mut bars = Vec::new();
    for (count, temperature) in values.iter().map(|row| row.temperature).sorted().dedup_with_count()
    {
        bars.push(Bar::of_count(temperature, count, Some(with_temperature(temperature))));
    }
    let title = format!("The values of day {} at each temperature", day.number());
    let svg = figures::bars(&title, Axes { horizontal: "temperature", vertical: "values" }, &bars);
    page.figure("temperatures", svg, &format!("{title} that occurs. Click a bar for its values."));
}

/// Adds the chart with a disc for each mean and temperature that occur together.
fn mean_chart(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    let points = values.iter().map(|row| (row.mean, row.temperature));
    let mut discs = Vec::new();
    for (count, (mean, temperature)) in points.sorted().dedup_with_count() {
        let how_many = counted(count, "value");
        discs.push(Disc {
            x: mean.to_f64(),
            y: temperature.to_f64(),
            weight: count as f64,
            label: numbers(format_args!("mean {mean} and temperature {temperature}: {how_many}")),
            address: Some(format!("{}&mean={}", with_temperature(temperature), mean.decimal())),
        });
    }
    let title = format!("The values of day {} by mean and temperature", day.number());
    let svg =
        figures::bubbles(&title, Axes { horizontal: "mean", vertical: "temperature" }, &discs);
    page.figure(
        "means",
        svg,
        &format!("{title}. A larger disc holds more values; click it for them."),
    );
}

/// Adds the section that lists the self-negatives by birthday.
pub(crate) fn self_negatives(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    let found = values.iter().filter(|row| day.negative(row.id) == Some(row.id)).collect_vec();
    page.section("self-negatives", "Self-negatives");
    page.paragraph(&format!(
        "A value is its own negative when two copies of it add up to 0. Day {} has {}.",
        day.number(),
        grouped(found.len())
    ));
    let by_day = found.into_iter().chunk_by(|row| day.birthday(row.id));
    page.add(html! { dl { @for (birthday, rows) in &by_day {
        dt { "born on day " (birthday) } dd { (listed(rows.map(PicturedValue::link))) }
    } } });
}
