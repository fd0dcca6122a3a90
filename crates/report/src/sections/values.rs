//! The sections that pick values out: by temperature and mean, and the self-negatives.

use itertools::Itertools;
use maud::html;
use tables::{counted, grouped};
use value_core::Dyadic;

use crate::figures::{self, Bar, Disc};
use crate::page::Page;
use crate::pictured::{Pictured, Shown};
use value_view::typeset::{listed, numbers};

/// So many of the hottest values are named.
const MOST_NAMED: usize = 12;

fn with_temperature(temperature: Dyadic) -> String {
    format!("#values?temperature={}", temperature.decimal())
}

pub(crate) fn temperatures(page: &mut Page, Pictured { day, values, .. }: &Pictured<'_>) {
    page.section("temperatures", "Temperatures and means");
    let hot = values.iter().filter(|row| row.temperature > Dyadic::ZERO).collect_vec();
    page.paragraph(&format!(
        "The mean is what a game is worth on average, and the temperature is how urgent it is to move \
         in it. A number has a temperature below 0, and a hot value above. Day {} has {}.",
        day.number(),
        if hot.is_empty() { "no hot value".to_owned() } else { counted(hot.len(), "hot value") },
    ));
    let hottest = hot.into_iter().max_set_by_key(|row| row.temperature);
    if let Some(Shown { temperature, .. }) = hottest.first() {
        page.add(html! { p #hottest {
            "The highest temperature of day " (day.number()) " is " (numbers(temperature)) ", that of "
            @for (place, shown) in hottest.iter().take(MOST_NAMED).enumerate() {
                @if place > 0 { ", " } (shown.link())
            }
            @if hottest.len() > MOST_NAMED { " and " a href=(with_temperature(*temperature)) { "others" } }
            "."
        } });
    }

    let bar = |(count, temperature): (usize, Dyadic)| {
        Bar::of_count(temperature, count, Some(with_temperature(temperature)))
    };
    let bars = values.iter().map(|row| row.temperature).sorted().dedup_with_count().map(bar);
    let title = format!("The values of day {} at each temperature", day.number());
    let svg = figures::bars(&title, ["temperature", "values"], &bars.collect_vec());
    page.figure("temperatures", svg, &format!("{title} that occurs. Click a bar for its values."));

    let disc = |(count, (mean, temperature)): (usize, (Dyadic, Dyadic))| Disc {
        at: (mean.to_f64(), temperature.to_f64()),
        weight: count as f64,
        label: numbers(format_args!(
            "mean {mean} and temperature {temperature}: {}",
            counted(count, "value")
        )),
        address: Some(format!("{}&mean={}", with_temperature(temperature), mean.decimal())),
    };
    let discs = values.iter().map(|row| (row.mean, row.temperature)).sorted().dedup_with_count();
    let title = format!("The values of day {} by mean and temperature", day.number());
    let svg = figures::bubbles(&title, ["mean", "temperature"], &discs.map(disc).collect_vec());
    page.figure(
        "means",
        svg,
        &format!("{title}. A larger disc holds more values; click it for them."),
    );
}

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
        dt { "born on day " (birthday) } dd { (listed(rows.map(Shown::link))) }
    } } });
}
