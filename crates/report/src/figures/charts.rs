//! Bar and bubble charts.

use std::fmt::Display;

use itertools::Itertools;
use maud::{Markup, html};
use tables::display_width;

use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, linked, rounded};
use value_view::typeset;

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 290.0;
/// The edges of the plot.
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 14.0;
const TOP: f64 = 34.0;
const BOTTOM: f64 = HEIGHT - 48.0;

/// One bar, which may lead to the values that it counts.
pub struct Bar {
    pub label: String,
    pub height: f64,
    /// The height in words.
    pub figure: String,
    pub address: Option<String>,
}

impl Bar {
    pub fn of_count(label: impl Display, count: usize, address: Option<String>) -> Bar {
        Bar {
            label: typeset::numbers(label),
            height: count as f64,
            figure: tables::grouped(count),
            address,
        }
    }

    pub fn of_share(label: impl Display, per_cent: f64) -> Bar {
        Bar {
            label: typeset::numbers(label),
            height: per_cent,
            figure: format!("{per_cent:.1}%"),
            address: None,
        }
    }
}

/// The values at one point, which `label` describes.
pub struct Disc {
    pub at: Point,
    pub weight: f64,
    pub label: String,
    pub address: Option<String>,
}

/// Whole numbers that cover a range, in at most six steps.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let span = (high - low).max(1.0);
    let unit = 10_f64.powf((span / 6.0).log10().floor()).max(1.0);
    let step =
        [1.0, 2.0, 5.0, 10.0].into_iter().find(|m| span / (m * unit) <= 6.0).unwrap_or(10.0) * unit;
    let (first, last) = ((low / step).floor() as i64, ((low + span) / step).ceil() as i64);
    (first..=last).map(|i| i as f64 * step).collect()
}

/// Where `value` falls between two edges that the `ticks` span.
fn place(value: f64, ticks: &[f64], from: f64, to: f64) -> f64 {
    from + (to - from) * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0])
}

fn frame(title: &str, [across, up]: [&str; 2], y_ticks: &[f64]) -> Svg {
    let mut svg = Svg::new(WIDTH, HEIGHT, title);
    for &tick in y_ticks {
        let y = place(tick, y_ticks, BOTTOM, TOP);
        svg.line(&[(LEFT, y), (RIGHT, y)], FAINT, 0.6);
        svg.text((LEFT - 6.0, y), Anchor::End, &typeset::numbers(tick));
    }
    svg.text((6.0, 12.0), Anchor::Start, up);
    svg.text(((LEFT + RIGHT) / 2.0, HEIGHT - 12.0), Anchor::Middle, across);
    svg
}

/// A bar for each label. `axes` names what runs across and what runs up.
pub fn bars(title: &str, axes: [&str; 2], bars: &[Bar]) -> Markup {
    let y_ticks = ticks(0.0, bars.iter().map(|bar| bar.height).fold(0.0, f64::max));
    let mut svg = frame(title, axes, &y_ticks);
    let pitch = (RIGHT - LEFT) / bars.len() as f64;
    let longest_label = bars.iter().map(|bar| display_width(&bar.label)).max().unwrap_or(1);
    let every = ((8.0 * longest_label as f64 + 6.0) / pitch).ceil() as usize;
    for (index, Bar { label, height, figure, address }) in bars.iter().enumerate() {
        let (x, y) = (LEFT + pitch * (index as f64 + 0.5), place(*height, &y_ticks, BOTTOM, TOP));
        let width = (0.8 * pitch).min(48.0);
        let column =
            |top: f64| format!("M{:.2},{BOTTOM}V{top:.1}h{width:.2}V{BOTTOM}", x - width / 2.0);
        // The whole column can be clicked, however low its bar.
        let bar = html! { g {
            title { (axes[0]) " " (label) ": " (figure) }
            path d=(column(TOP)) fill-opacity="0" {}
            path d=(column(y)) fill=(PLAYER_COLOURS[0]) {}
        } };
        svg.add(linked(address.as_deref(), bar));
        if index % every == 0 {
            svg.text((x, BOTTOM + 13.0), Anchor::Middle, label);
        }
        if pitch > 32.0 {
            svg.text((x, y - 10.0), Anchor::Middle, figure);
        }
    }
    svg.line(&[(LEFT, BOTTOM), (RIGHT, BOTTOM)], INK, 1.0);
    svg.finish()
}

/// A bar across for each label, whose length is the logarithm of its height.
pub fn logarithmic_bars(title: &str, [across, down]: [&str; 2], bars: &[Bar]) -> Markup {
    const ROW: f64 = 19.0;
    let (left, right, bottom) = (64.0, WIDTH - 50.0, TOP + ROW * bars.len() as f64);
    let powers = ticks(0.0, bars.iter().map(|bar| bar.height.log10()).fold(0.0, f64::max));
    let mut svg = Svg::new(WIDTH, bottom + 48.0, title);
    for &power in &powers {
        let x = place(power, &powers, left, right);
        svg.line(&[(x, TOP), (x, bottom)], FAINT, 0.6);
        let label = typeset::scientific(format!("1e{power}"));
        svg.text(
            (x, bottom + 13.0),
            Anchor::Middle,
            label.rsplit('\u{a0}').next().unwrap_or_default(),
        );
    }
    for (index, Bar { label, height, figure, .. }) in bars.iter().enumerate() {
        let (end, y) =
            (place(height.log10(), &powers, left, right), TOP + ROW * (index as f64 + 0.5));
        svg.line(&[(left - 2.0, y), (end, y)], PLAYER_COLOURS[0], 0.7 * ROW);
        svg.text((left - 8.0, y), Anchor::End, label);
        svg.text((end + 5.0, y), Anchor::Start, figure);
    }
    svg.text((6.0, 12.0), Anchor::Start, down);
    svg.text(((left + right) / 2.0, bottom + 36.0), Anchor::Middle, across);
    svg.finish()
}

/// A disc at each point, whose area grows with the weight.
pub fn bubbles(title: &str, axes: [&str; 2], discs: &[Disc]) -> Markup {
    let range = |coordinate: fn(&Point) -> f64| {
        let extremes = discs.iter().map(|disc| coordinate(&disc.at)).minmax().into_option();
        extremes.map_or_else(|| ticks(0.0, 1.0), |(low, high)| ticks(low, high))
    };
    let (x_ticks, y_ticks) = (range(|point| point.0), range(|point| point.1));
    let mut svg = frame(title, axes, &y_ticks);
    for &tick in &x_ticks {
        svg.text(
            (place(tick, &x_ticks, LEFT, RIGHT), BOTTOM + 13.0),
            Anchor::Middle,
            &typeset::numbers(tick),
        );
    }
    let most = discs.iter().map(|disc| disc.weight).fold(1.0, f64::max);
    let centre = |disc: &Disc| {
        (place(disc.at.0, &x_ticks, LEFT, RIGHT), place(disc.at.1, &y_ticks, BOTTOM, TOP))
    };
    // No disc reaches the centre of another, and the small ones lie on top, so each can be clicked.
    let gaps =
        discs.iter().map(centre).tuple_combinations().map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1));
    let largest = gaps.fold(14.0, f64::min).max(7.0) - 1.0;
    for disc in discs.iter().sorted_by(|a, b| b.weight.total_cmp(&a.weight)) {
        let ((cx, cy), radius) =
            (centre(disc), 1.5 + (largest - 1.5) * (disc.weight / most).sqrt());
        let circle = html! {
            circle cx=(rounded(cx)) cy=(rounded(cy)) r=(rounded(radius)) fill=(PLAYER_COLOURS[0])
                fill-opacity="0.55" { title { (disc.label) } }
        };
        svg.add(linked(disc.address.as_deref(), circle));
    }
    svg.finish()
}
