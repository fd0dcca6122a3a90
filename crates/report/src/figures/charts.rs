//! Bar and bubble charts.

use std::fmt::Display;
use std::ops::RangeInclusive;

use itertools::Itertools;
use maud::{Markup, html};
use tables::display_width;
use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, linked, rounded};
use value_view::typeset;

const COLOUR: &str = PLAYER_COLOURS[0];
const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 290.0;
/// The edges of the plot.
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 14.0;
const TOP: f64 = 34.0;
const BOTTOM: f64 = HEIGHT - 48.0;

/// What the axes of a chart measure.
#[derive(Clone, Copy)]
pub struct Axes<'a> {
    pub horizontal: &'a str,
    pub vertical: &'a str,
}

/// One bar, which may lead to the values that it counts.
pub struct Bar {
    pub label: String,
    pub height: f64,
    /// The height in words.
    pub figure: String,
    pub address: Option<String>,
}

impl Bar {
    /// A bar whose height is a number of values.
    pub fn of_count(label: impl Display, count: usize, address: Option<String>) -> Bar {
        Bar {
            label: typeset::numbers(label),
            height: count as f64,
            figure: tables::grouped(count),
            address,
        }
    }

    /// A bar whose height is a percentage.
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
    pub x: f64,
    pub y: f64,
    pub weight: f64,
    pub label: String,
    pub address: Option<String>,
}

/// The ticks of an axis, and the pixels at which the first tick and the last stand.
struct Scale {
    ticks: Vec<f64>,
    pixels: RangeInclusive<f64>,
}

impl Scale {
    /// An axis whose ticks are whole numbers that cover `values` in about six steps.
    fn new(values: RangeInclusive<f64>, pixels: RangeInclusive<f64>) -> Scale {
        const STEPS: f64 = 6.0;
        let (low, high) = values.into_inner();
        let span = (high - low).max(1.0);
        // A step is 1, 2, 5 or 10 times a power of ten.
        let power = 10_f64.powf((span / STEPS).log10().floor()).max(1.0);
        let multiple =
            [1.0, 2.0, 5.0].into_iter().find(|multiple| span / (multiple * power) <= STEPS);
        let step = multiple.unwrap_or(10.0) * power;
        let first = (low / step).floor() as i64;
        let last = ((low + span) / step).ceil() as i64;
        Scale { ticks: (first..=last).map(|steps| steps as f64 * step).collect(), pixels }
    }

    /// The pixel at which `value` stands.
    fn pixel(&self, value: f64) -> f64 {
        let (from, to) = self.pixels.clone().into_inner();
        let first = self.ticks[0];
        let last = self.ticks[self.ticks.len() - 1];
        from + (to - from) * (value - first) / (last - first)
    }
}

/// The range from the least of `values` to the greatest.
fn extent(values: impl Iterator<Item = f64>) -> RangeInclusive<f64> {
    values.minmax().into_option().map_or(0.0..=1.0, |(low, high)| low..=high)
}

/// An empty chart, with the names of its axes and a line across for each tick of `y_scale`.
fn frame(title: &str, axes: Axes<'_>, y_scale: &Scale) -> Svg {
    let mut svg = Svg::new(WIDTH, HEIGHT, title);
    for &tick in &y_scale.ticks {
        let y = y_scale.pixel(tick);
        svg.line(&[(LEFT, y), (RIGHT, y)], FAINT, 0.6);
        svg.text((LEFT - 6.0, y), Anchor::End, &typeset::numbers(tick));
    }
    svg.text((6.0, 12.0), Anchor::Start, axes.vertical);
    svg.text(((LEFT + RIGHT) / 2.0, HEIGHT - 12.0), Anchor::Middle, axes.horizontal);
    svg
}

/// A chart of upright bars.
pub fn bars(title: &str, axes: Axes<'_>, bars: &[Bar]) -> Markup {
    let highest = bars.iter().map(|bar| bar.height).fold(0.0, f64::max);
    let y_scale = Scale::new(0.0..=highest, BOTTOM..=TOP);
    let mut svg = frame(title, axes, &y_scale);
    let spacing = (RIGHT - LEFT) / bars.len() as f64;
    let width = (0.8 * spacing).min(48.0);
    // Where the labels would touch, only some bars get one.
    let longest_label = bars.iter().map(|bar| display_width(&bar.label)).max().unwrap_or(1);
    let bars_per_label = ((8.0 * longest_label as f64 + 6.0) / spacing).ceil() as usize;
    let has_room_for_figures = spacing > 32.0;
    for (index, Bar { label, height, figure, address }) in bars.iter().enumerate() {
        let x = LEFT + spacing * (index as f64 + 0.5);
        let y = y_scale.pixel(*height);
        // An unseen bar of the full height can be clicked, however low the real bar is.
        let bar = html! { g {
            title { (axes.horizontal) " " (label) ": " (figure) }
            path d=(bar_outline(x, width, TOP)) fill-opacity="0" {}
            path d=(bar_outline(x, width, y)) fill=(COLOUR) {}
        } };
        svg.add(linked(address.as_deref(), bar));
        if index % bars_per_label == 0 {
            svg.text((x, BOTTOM + 13.0), Anchor::Middle, label);
        }
        if has_room_for_figures {
            svg.text((x, y - 10.0), Anchor::Middle, figure);
        }
    }
    svg.line(&[(LEFT, BOTTOM), (RIGHT, BOTTOM)], INK, 1.0);
    svg.finish()
}

/// The SVG path of a bar that stands on the axis at `centre`, and reaches up to `top`.
fn bar_outline(centre: f64, width: f64, top: f64) -> String {
    format!("M{:.2},{BOTTOM}V{top:.1}h{width:.2}V{BOTTOM}", centre - width / 2.0)
}

/// A chart of bars that lie across. The length of each is the logarithm of its height.
pub fn logarithmic_bars(title: &str, axes: Axes<'_>, bars: &[Bar]) -> Markup {
    const ROW: f64 = 19.0;
    let left = 64.0;
    let right = WIDTH - 50.0;
    let bottom = TOP + ROW * bars.len() as f64;
    let longest = bars.iter().map(|bar| bar.height.log10()).fold(0.0, f64::max);
    let powers = Scale::new(0.0..=longest, left..=right);
    let mut svg = Svg::new(WIDTH, bottom + 48.0, title);
    for &power in &powers.ticks {
        let x = powers.pixel(power);
        svg.line(&[(x, TOP), (x, bottom)], FAINT, 0.6);
        // Of `1 × 10⁵`, only the last word is shown.
        let in_full = typeset::scientific(format!("1e{power}"));
        let label = in_full.rsplit(char::is_whitespace).next().unwrap_or_default();
        svg.text((x, bottom + 13.0), Anchor::Middle, label);
    }
    for (index, Bar { label, height, figure, .. }) in bars.iter().enumerate() {
        let end = powers.pixel(height.log10());
        let y = TOP + ROW * (index as f64 + 0.5);
        svg.line(&[(left - 2.0, y), (end, y)], COLOUR, 0.7 * ROW);
        svg.text((left - 8.0, y), Anchor::End, label);
        svg.text((end + 5.0, y), Anchor::Start, figure);
    }
    svg.text((6.0, 12.0), Anchor::Start, axes.vertical);
    svg.text(((left + right) / 2.0, bottom + 36.0), Anchor::Middle, axes.horizontal);
    svg.finish()
}

/// A chart of discs, whose areas grow with their weights.
pub fn bubbles(title: &str, axes: Axes<'_>, discs: &[Disc]) -> Markup {
    const LEAST_RADIUS: f64 = 1.5;
    let x_scale = Scale::new(extent(discs.iter().map(|disc| disc.x)), LEFT..=RIGHT);
    let y_scale = Scale::new(extent(discs.iter().map(|disc| disc.y)), BOTTOM..=TOP);
    let mut svg = frame(title, axes, &y_scale);
    for &tick in &x_scale.ticks {
        svg.text((x_scale.pixel(tick), BOTTOM + 13.0), Anchor::Middle, &typeset::numbers(tick));
    }
    // No disc reaches the centre of another, and the small ones lie on top, so each can be clicked.
    let discs =
        discs.iter().sorted_by(|disc, other| other.weight.total_cmp(&disc.weight)).collect_vec();
    let centres =
        discs.iter().map(|disc| (x_scale.pixel(disc.x), y_scale.pixel(disc.y))).collect_vec();
    let largest_radius = least_distance(&centres).clamp(7.0, 14.0) - 1.0;
    let heaviest = discs.iter().map(|disc| disc.weight).fold(1.0, f64::max);
    for (disc, (x, y)) in discs.into_iter().zip(centres) {
        let radius =
            LEAST_RADIUS + (largest_radius - LEAST_RADIUS) * (disc.weight / heaviest).sqrt();
        let circle = html! {
            circle cx=(rounded(x)) cy=(rounded(y)) r=(rounded(radius)) fill=(COLOUR)
                fill-opacity="0.55" { title { (disc.label) } }
        };
        svg.add(linked(disc.address.as_deref(), circle));
    }
    svg.finish()
}

/// The distance between the two nearest of `points`. It is infinite if there are not two.
fn least_distance(points: &[Point]) -> f64 {
    let pairs = points.iter().tuple_combinations();
    let distances = pairs.map(|((x, y), (other_x, other_y))| (x - other_x).hypot(y - other_y));
    distances.fold(f64::INFINITY, f64::min)
}
