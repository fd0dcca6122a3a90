//! A day that is counted and not listed: what is exact, and apart from that, what is bounded or estimated.

use census::{Count, NormalCensus, OrderStatistic, Source, Tally, Thermal};
use counting::Sampler;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use tables::{Cell, Name, Table, counted, grouped};
use value_core::{Dyadic, Outcome, Player, Spelling, Store};
use value_view::canvas::Medium;
use value_view::term;
use value_view::typeset::{numbers, scientific, who_wins};
use work::Progress;

use super::shares::{self, Share, ShareRow, size};
use super::{clouds, lookup};
use crate::error::Result;
use crate::figures::{self, Axes, Bar, Disc};
use crate::page::Page;
use crate::page::cells::count;
use crate::pictured::link;

/// The levels that make one bar of the chart, at most.
const LEVELS_IN_BAR: usize = 50;

/// How many typical values are shown, and the seed with which they are drawn.
const DRAWS: usize = 4;
const SEED: u64 = 0;

/// Adds the sections on the counted day of `census`.
pub(crate) fn sections(
    page: &mut Page,
    census: &NormalCensus,
    progress: Progress<'_>,
) -> Result<()> {
    let day = census.today().day;
    page.section("counted", &format!("The count of day {day}"));
    total(page, census);
    page.heading(&format!("Who wins on day {day}"));
    let outcomes = outcomes(census);
    page.add(shares::table("outcome", &outcomes));
    page.section("values", "Any value");
    lookup::add(page);

    let temperatures = divided(census, "temperature", |class| class.temperature);
    let means = divided(census, "mean", |class| class.mean);
    temperatures_and_means(page, census, &temperatures, &means);
    let stops = stops(page, census);
    self_negatives(page, census, &temperatures);
    page.section("levels", &format!("The order of day {day}"));
    let levels = levels(page, census);
    order(page, census);
    clouds::section(page, census);
    draws(page, day, progress)?;
    method(page, census);
    let exact = [outcomes, temperatures, means, stops].into_iter().flatten().map(|share| share.row);
    page.file(&Table::new("shares", exact.chain(levels).collect()));
    Ok(())
}

/// Adds a short section on the counted day of `census` to the page of an earlier day.
pub(crate) fn preview(page: &mut Page, census: &NormalCensus) {
    let day = census.today().day;
    page.section("counted", &format!("Day {day}"));
    total(page, census);
    page.add(
        html! { p { code { "daybook census --day " (day) " --report" } " writes its own page." } },
    );
    order(page, census);
}

/// Adds the number of values.
fn total(page: &mut Page, census: &NormalCensus) {
    let today = census.today();
    page.add(html! {
        p #total { "Exactly " b { (count(&today.values)) } " values are born by day " (today.day) "." }
        p {
            "They are counted, not listed. The figures of day " (today.day)
            @if today.source == Source::Recorded { " are " (term("recorded", "recorded")) "." } @else { " were computed by this run." }
        }
    });
}

/// The values of the day by who wins them.
fn outcomes(census: &NormalCensus) -> Vec<Share> {
    let all = census.today().values;
    let mut shares = Vec::new();
    for outcome in Outcome::ALL {
        let Some(values) = census.values_with(outcome) else { continue };
        let tally = Tally { values, ..Tally::default() };
        let letter = Cell::Text(outcome.letter().into());
        let mut row = ShareRow::exact("outcome", letter, Cell::Empty, &tally, &all);
        row.self_negatives = None;
        shares.push(Share { label: who_wins(outcome).to_owned(), row });
    }
    shares
}

/// The values of the day by the number `key`, which is called `name`.
fn divided(census: &NormalCensus, name: &'static str, key: fn(&Thermal) -> Dyadic) -> Vec<Share> {
    let all = census.today().values;
    let mut shares = Vec::new();
    for (number, tally) in shares::by(census, key) {
        let row = ShareRow::exact(name, Cell::Dyadic(number), Cell::Empty, &tally, &all);
        shares.push(Share { label: numbers(number), row });
    }
    shares
}

/// Adds the table of `shares`, folded away under `summary`.
fn folded(page: &mut Page, summary: &str, heading: &str, shares: &[Share]) {
    page.add(html! { details { summary { (summary) } (shares::table(heading, shares)) } });
}

/// Adds the figure `name`, which has a disc for each pair of numbers that `key` gives.
fn discs(
    page: &mut Page,
    census: &NormalCensus,
    name: &str,
    axes: Axes<'_>,
    key: fn(&Thermal) -> [Dyadic; 2],
) {
    let Axes { horizontal, vertical } = axes;
    let mut discs = Vec::new();
    for ([x, y], tally) in shares::by(census, key) {
        let values = counted(&tally.values, "value");
        discs.push(Disc {
            x: x.to_f64(),
            y: y.to_f64(),
            // The radius is the root of the weight, and so grows as the number of digits does.
            weight: size(&tally.values).log10().powi(2),
            label: numbers(format_args!("{horizontal} {x} and {vertical} {y}: {values}")),
            address: None,
        });
    }
    let title = format!("The values of day {} by {horizontal} and {vertical}", census.today().day);
    let caption = format!("{title}. A disc grows with the number of digits in its count.");
    page.figure(name, figures::bubbles(&title, axes, &discs), &caption);
}

/// Adds the section on the `temperatures` and the `means`, which are both in increasing order.
fn temperatures_and_means(
    page: &mut Page,
    census: &NormalCensus,
    temperatures: &[Share],
    means: &[Share],
) {
    let day = census.today().day;
    let highest = temperatures.last().map_or("", |share| &share.label);
    page.section("temperatures", &format!("Temperatures and means of day {day}"));
    page.add(html! {
        p #hottest {
            "Day " (day) " has " (counted(temperatures.len(), "temperature")) ". The highest temperature is "
            (highest) ". The commonest are " (shares::commonest(temperatures, 3).join(", ")) "."
        }
        p { "Its commonest " (term("mean", "means")) " are " (shares::commonest(means, 3).join(", ")) "." }
    });
    let title = format!("The values of day {day} at each temperature");
    let bars = temperatures.iter().rev().map(bar).collect_vec();
    let axes = Axes { horizontal: "values", vertical: "temperature" };
    let svg = figures::logarithmic_bars(&title, axes, &bars);
    page.figure("temperatures", svg, &format!("{title}, on a logarithmic scale."));
    let axes = Axes { horizontal: "mean", vertical: "temperature" };
    discs(page, census, "means", axes, |class| [class.mean, class.temperature]);
    folded(page, &format!("Every temperature of day {day}"), "temperature", temperatures);
    folded(page, &format!("Every mean of day {day}"), "mean", means);
}

/// The bar for `share`. A tiny share gets no figure beside its bar.
fn bar(Share { label, row }: &Share) -> Bar {
    let is_common = matches!(row.per_cent, Cell::Real(per_cent, _) if per_cent >= 0.01);
    Bar {
        label: label.clone(),
        height: row.values.as_ref().map_or(0.0, size),
        figure: if is_common { row.percentage() } else { String::new() },
        address: None,
    }
}

fn both_stops(class: &Thermal) -> [Dyadic; 2] {
    [class.left_stop, class.right_stop]
}

/// Adds the section on the stops, and returns the values of the day by their stops.
fn stops(page: &mut Page, census: &NormalCensus) -> Vec<Share> {
    let today = census.today();
    let day = today.day;
    let mut shares = Vec::new();
    for ([left, right], tally) in shares::by(census, both_stops) {
        shares.push(Share {
            label: format!("{} and {}", numbers(left), numbers(right)),
            row: ShareRow::exact(
                "stops",
                Cell::Dyadic(left),
                Cell::Dyadic(right),
                &tally,
                &today.values,
            ),
        });
    }
    page.section("stops", &format!("Stops of day {day}"));
    page.add(html! { p {
        "The commonest Left and Right " (term("stop", "stops")) " of day " (day) " are "
        (shares::commonest(&shares, 4).join("; ")) "."
    } });
    discs(
        page,
        census,
        "stops",
        Axes { horizontal: "Left stop", vertical: "Right stop" },
        both_stops,
    );
    folded(page, &format!("Every pair of stops of day {day}"), "Left and Right stop", &shares);
    shares
}

/// Adds the section on the self-negatives, with their number at each of the `temperatures` that has any.
fn self_negatives(page: &mut Page, census: &NormalCensus, temperatures: &[Share]) {
    let today = census.today();
    let own = temperatures.iter().filter_map(|share| match &share.row.self_negatives {
        Some(count) if size(count) > 0.0 => Some((&share.label, count)),
        _ => None,
    });
    page.section("self-negatives", &format!("Self-negatives of day {}", today.day));
    page.add(html! {
        p {
            "A value is its own negative when two copies of it add up to 0. Day " (today.day) " has exactly "
            (count(&today.self_negatives.unwrap_or_default())) "."
        }
        div.scroll { table {
            thead { tr { th { "temperature" } th.number { "self-negatives, exactly" } } }
            tbody { @for (label, own) in own { tr { th scope="row" { (label) } td.number { (count(own)) } } } }
        } }
    });
}

/// Adds the chart of the estimated sizes of the levels, and returns a row for each of its bars.
fn levels(page: &mut Page, census: &NormalCensus) -> Vec<ShareRow> {
    let today = census.today();
    // The percentage of the day that lies in each level.
    let mut shares = Vec::new();
    for figure in census.order_figures() {
        if let OrderStatistic::Level(_) = figure.statistic
            && let Count::Estimate(level) = &figure.count
        {
            shares.push(100.0 * level.value / size(&today.values));
        }
    }
    let width = if shares.len() > LEVELS_IN_BAR { LEVELS_IN_BAR } else { 1 };
    let mut rows = Vec::new();
    let mut bars = Vec::new();
    for (first, shares) in (0_u64..).step_by(width).zip(shares.chunks(width)) {
        let share: f64 = shares.iter().sum();
        let last = first + shares.len() as u64 - 1;
        let label = if first == last { first.to_string() } else { format!("{first}–{last}") };
        bars.push(Bar {
            figure: format!("{}%", scientific(Cell::Real(share, 3))),
            ..Bar::of_share(label, share)
        });
        rows.push(ShareRow {
            by: "levels",
            first: Cell::Natural(first),
            second: Cell::Natural(last),
            kind: "estimate",
            values: None,
            self_negatives: None,
            per_cent: Cell::Real(share, 3),
        });
    }
    page.add(html! { p {
        "Day " (today.day) " has exactly " (grouped(shares.len())) " " (term("level", "levels"))
        ". Their sizes, its " (term("comparable", "comparable")) " pairs and its " (term("width", "width")) " are not known exactly."
    } });
    let title = format!("The values of day {} by level", today.day);
    let svg = figures::bars(
        &title,
        Axes { horizontal: "levels", vertical: "per cent of the values" },
        &bars,
    );
    let caption =
        format!("{title}, {} to a bar: an estimate from uniform draws.", counted(width, "level"));
    page.figure(&format!("levels_day_{}", today.day), svg, &caption);
    rows
}

/// Adds the bounds on the figures of the order, and then their estimates.
fn order(page: &mut Page, census: &NormalCensus) {
    let labelled = census.order_figures().iter().filter_map(|figure| {
        let label = match figure.statistic {
            OrderStatistic::ComparablePairs => "comparable pairs",
            OrderStatistic::Width => "width",
            OrderStatistic::FullestLevel => "values in the fullest level",
            OrderStatistic::MiddleLevel => "values in the middle level",
            OrderStatistic::Level(_) => return None,
        };
        Some((label, &figure.count))
    });
    let day = census.today().day;
    page.add(html! { h3 #proved-bounds { "Proved bounds on day " (day) } });
    page.add(html! { dl { @for (label, figure) in labelled.clone() {
        @if let Count::Bounds { lower, upper } = figure {
            dt { (label) } dd { div { "at least " (count(lower)) } div { "at most " (count(upper)) } }
        }
    } } });
    page.heading(&format!("Estimates for day {day}, with 95% confidence intervals"));
    page.add(html! { dl { @for (label, figure) in labelled {
        @if matches!(figure, Count::Estimate(_)) { dt { (label) } dd { (interval(figure)) } }
    } } });
}

/// An estimated `count` with its confidence interval, in words.
fn interval(count: &Count) -> Markup {
    let (_, cells) = count.cells();
    let [estimate, lower, upper] = cells.map(scientific);
    if matches!(count, Count::Estimate(estimate) if estimate.value == 0.0) {
        return html! { "none was drawn: under " (upper) };
    }
    html! { "about " (estimate) ", from " (lower) " to " (upper) }
}

tables::row! {
    struct DrawRow {
        /// A value that was drawn uniformly.
        value: Name,
        /// Its Left options.
        left_option_count: usize,
        /// Its Right options.
        right_option_count: usize,
        /// Its mean.
        mean: Dyadic,
        /// Its temperature.
        temperature: Dyadic,
    }
}

/// Adds the section on typical values, and their table as a file.
fn draws(page: &mut Page, day: u32, progress: Progress<'_>) -> Result<()> {
    let store = &Store::new();
    let sampler = Sampler::all(day)?;
    let draws = sampler.draw(DRAWS, SEED, progress)?;
    let mut rows = Vec::new();
    page.section("draws", &format!("Typical values of day {day}"));
    page.paragraph(&format!(
        "These were drawn so that each value of day {day} had the same chance."
    ));
    for value in sampler.values(store, &draws, progress)? {
        let left = store.options(value, Player::Left)?.len();
        let right = store.options(value, Player::Right)?.len();
        page.add(html! { figure {
            (PreEscaped(value_view::thermographs(store, &[value], Medium::Svg)?))
            figcaption {
                (link(store, value, &format!("A value of day {day}"))?) " with " (counted(left, "Left option"))
                " and " (counted(right, "Right option")) "; " (who_wins(store.outcome(value))) "."
            }
        } });
        rows.push(DrawRow {
            value: Name::new(store, value, Spelling::Ascii)?,
            left_option_count: left,
            right_option_count: right,
            mean: store.mean(value)?,
            temperature: store.temperature(value)?,
        });
    }
    page.file(&Table::new("typical_values", rows));
    Ok(())
}

/// Adds the section on how the day was counted.
fn method(page: &mut Page, census: &NormalCensus) {
    let day = census.today().day;
    let shadows = grouped(census.shadows().len());
    page.section("method", &format!("How day {day} was counted and checked"));
    page.add(html! {
        p {
            "A value of day " (day) " is fixed by the older values that lie below it and above it. Sort the values by their "
            (term("shadow", "shadow")) ", which is one of the " (shadows) " values of the day before. Given the shadow, what lies below and \
            what lies above can be chosen independently, and each choice is an " (term("antichain", "antichain"))
            " in a part of the day before. Those antichains are counted layer by layer, in whole numbers. The products add up to the count, and "
            code { "shadows.csv" } " has every term."
        }
        p {
            "The same method gives the counts of the days that can be listed. A second program, which shares no code with \
            Daybook, has counted every term again modulo a prime, and agrees. The manual's page " em { "Day four" }
            " has the proofs, and says which check stands behind each figure. "
            code { "daybook census --day " (day) " --recompute" } " does that work again, and "
            code { "daybook count comparable-pairs" } " bounds or estimates the comparable pairs."
        }
    });
}
