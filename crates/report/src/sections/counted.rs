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

use super::lookup;
use super::shares::{self, ShareRow, size};
use crate::error::Result;
use crate::figures::{self, Bar, Disc};
use crate::page::Page;
use crate::page::cells::count;
use crate::pictured::link;

/// The levels that make one bar of the chart, at most.
const LEVELS_IN_BAR: usize = 50;

const DRAWS: usize = 4;
const SEED: u64 = 0;

type Rows = Vec<(String, ShareRow)>;

/// The page of the counted day of `census`.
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

    let [temperatures, means] = temperatures(page, census);
    let stops = stops(page, census);
    self_negatives(page, census, &temperatures);
    page.section("levels", &format!("The order of day {day}"));
    let levels = levels(page, census);
    order(page, census);
    draws(page, day, progress)?;
    method(page, census);
    let exact = [outcomes, temperatures, means, stops].into_iter().flatten().map(|row| row.1);
    page.file(&Table::new("shares", exact.chain(levels).collect()));
    Ok(())
}

/// A section on the page of an earlier day.
pub(crate) fn preview(page: &mut Page, census: &NormalCensus) {
    let day = census.today().day;
    page.section("counted", &format!("Day {day}"));
    total(page, census);
    page.add(
        html! { p { code { "daybook census --day " (day) " --report" } " writes its own page." } },
    );
    order(page, census);
}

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

fn outcomes(census: &NormalCensus) -> Rows {
    let all = census.today().values;
    let row = |outcome: Outcome| {
        let tally = Tally { values: census.values_with(outcome)?, ..Tally::default() };
        let row = ShareRow::exact(
            "outcome",
            [Cell::Text(outcome.letter().into()), Cell::Empty],
            &tally,
            &all,
        );
        Some((who_wins(outcome).to_owned(), ShareRow { self_negatives: None, ..row }))
    };
    Outcome::ALL.into_iter().filter_map(row).collect()
}

fn divided(census: &NormalCensus, by: &'static str, key: fn(&Thermal) -> Dyadic) -> Rows {
    let all = census.today().values;
    let row = |(at, tally): (Dyadic, Tally)| {
        (numbers(at), ShareRow::exact(by, [Cell::Dyadic(at), Cell::Empty], &tally, &all))
    };
    shares::by(census, key).into_iter().map(row).collect()
}

fn folded(page: &mut Page, summary: &str, heading: &str, rows: &Rows) {
    page.add(html! { details { summary { (summary) } (shares::table(heading, rows)) } });
}

/// Draws the values by the two numbers of `key`.
fn discs(
    page: &mut Page,
    census: &NormalCensus,
    name: &str,
    axes: [&str; 2],
    key: fn(&Thermal) -> [Dyadic; 2],
) {
    let disc = |([x, y], tally): ([Dyadic; 2], Tally)| Disc {
        at: (x.to_f64(), y.to_f64()),
        weight: size(&tally.values).log10().powi(2),
        label: numbers(format_args!(
            "{} {x} and {} {y}: {}",
            axes[0],
            axes[1],
            counted(&tally.values, "value")
        )),
        address: None,
    };
    let title = format!("The values of day {} by {} and {}", census.today().day, axes[0], axes[1]);
    let svg = figures::bubbles(
        &title,
        axes,
        &shares::by(census, key).into_iter().map(disc).collect_vec(),
    );
    page.figure(
        name,
        svg,
        &format!("{title}. A disc grows with the number of digits in its count."),
    );
}

fn temperatures(page: &mut Page, census: &NormalCensus) -> [Rows; 2] {
    let day = census.today().day;
    let (temperatures, means) = (
        divided(census, "temperature", |it| it.temperature),
        divided(census, "mean", |it| it.mean),
    );
    let commonest = |rows: &Rows| {
        let rows = rows.iter().sorted_by_key(|row| &row.1.values).rev().take(3);
        rows.map(|(label, row)| format!("{label} ({})", row.share())).join(", ")
    };
    page.section("temperatures", &format!("Temperatures and means of day {day}"));
    page.add(html! {
        p #hottest {
            "Day " (day) " has " (counted(temperatures.len(), "temperature")) ". The highest temperature is "
            (temperatures.last().map_or("", |row| &row.0)) ". The commonest are " (commonest(&temperatures)) "."
        }
        p { "Its commonest " (term("mean", "means")) " are " (commonest(&means)) "." }
    });
    let bar = |(label, row): &(String, ShareRow)| {
        let is_common = matches!(row.per_cent, Cell::Real(share, _) if share >= 0.01);
        let figure = if is_common { row.share() } else { String::new() };
        Bar {
            label: label.clone(),
            height: row.values.as_ref().map_or(0.0, size),
            figure,
            address: None,
        }
    };
    let title = format!("The values of day {day} at each temperature");
    let bars = temperatures.iter().rev().map(bar).collect_vec();
    let svg = figures::logarithmic_bars(&title, ["values", "temperature"], &bars);
    page.figure("temperatures", svg, &format!("{title}, on a logarithmic scale."));
    discs(page, census, "means", ["mean", "temperature"], |it| [it.mean, it.temperature]);
    folded(page, &format!("Every temperature of day {day}"), "temperature", &temperatures);
    folded(page, &format!("Every mean of day {day}"), "mean", &means);
    [temperatures, means]
}

fn stops(page: &mut Page, census: &NormalCensus) -> Rows {
    let (today, key) = (census.today(), |it: &Thermal| [it.left_stop, it.right_stop]);
    let row = |(stops, tally): ([Dyadic; 2], Tally)| {
        (
            stops.map(numbers).join(" and "),
            ShareRow::exact("stops", stops.map(Cell::Dyadic), &tally, &today.values),
        )
    };
    let rows = shares::by(census, key).into_iter().map(row).collect_vec();
    let commonest = rows.iter().sorted_by_key(|row| &row.1.values).rev().take(4);
    page.section("stops", &format!("Stops of day {}", today.day));
    page.add(html! { p {
        "The commonest Left and Right " (term("stop", "stops")) " of day " (today.day) " are "
        (commonest.map(|(label, row)| format!("{label} ({})", row.share())).join("; ")) "."
    } });
    discs(page, census, "stops", ["Left stop", "Right stop"], key);
    folded(
        page,
        &format!("Every pair of stops of day {}", today.day),
        "Left and Right stop",
        &rows,
    );
    rows
}

fn self_negatives(page: &mut Page, census: &NormalCensus, temperatures: &Rows) {
    let today = census.today();
    let own = temperatures.iter().filter_map(|(label, row)| {
        Some((label, row.self_negatives.as_ref().filter(|&it| size(it) > 0.0)?))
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

fn levels(page: &mut Page, census: &NormalCensus) -> Vec<ShareRow> {
    let today = census.today();
    let shares = census.order_figures().iter().filter_map(|figure| {
        match (&figure.statistic, &figure.count) {
            (OrderStatistic::Level(_), Count::Estimate(level)) => {
                Some(100.0 * level.value / size(&today.values))
            }
            _ => None,
        }
    });
    let shares = shares.collect_vec();
    let width = if shares.len() > LEVELS_IN_BAR { LEVELS_IN_BAR } else { 1 };
    let (mut rows, mut bars) = (Vec::new(), Vec::new());
    for (first, shares) in (0_u64..).step_by(width).zip(shares.chunks(width)) {
        let share: f64 = shares.iter().sum();
        bars.push(Bar {
            figure: format!("{}%", scientific(Cell::Real(share, 3))),
            ..Bar::of_share(first, share)
        });
        rows.push(ShareRow {
            by: "levels",
            first: Cell::Natural(first),
            second: Cell::Natural(first + shares.len() as u64 - 1),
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
    let svg = figures::bars(&title, ["level", "per cent of the values"], &bars);
    let caption =
        format!("{title}, {} to a bar: an estimate from uniform draws.", counted(width, "level"));
    page.figure(&format!("levels_day_{}", today.day), svg, &caption);
    rows
}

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
    page.heading(&format!("Proved bounds on day {day}"));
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

fn interval(count: &Count) -> Markup {
    let [estimate, lower, upper] = count.cells().1.map(scientific);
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

fn draws(page: &mut Page, day: u32, progress: Progress<'_>) -> Result<()> {
    let (store, sampler, mut rows) = (&Store::new(), Sampler::all(day)?, Vec::new());
    page.section("draws", &format!("Typical values of day {day}"));
    page.paragraph(&format!(
        "These were drawn so that each value of day {day} had the same chance."
    ));
    for value in sampler.values(store, &sampler.draw(DRAWS, SEED, progress)?, progress)? {
        let [left, right] =
            [store.options(value, Player::Left)?.len(), store.options(value, Player::Right)?.len()];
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

fn method(page: &mut Page, census: &NormalCensus) {
    let (day, shadows) = (census.today().day, grouped(census.shadows().len()));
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
            code { "daybook census --day " (day) " --recompute" } " does all the work again."
        }
    });
}
