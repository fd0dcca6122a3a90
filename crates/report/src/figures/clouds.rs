//! The shape of a day whose values crowd into two clouds.

use maud::{Markup, html};
use tables::grouped;
use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, points};

const WIDTH: f64 = 460.0;
const HEIGHT: f64 = 340.0;
/// The heights of the highest level and of the lowest.
const TOP: f64 = 14.0;
const BOTTOM: f64 = HEIGHT - 14.0;
/// The line about which the clouds are drawn, and how far the fullest band reaches to each side.
const AXIS: f64 = 165.0;
const REACH: f64 = 75.0;
/// Where the names of the levels end, and where the remarks start.
const NAMES: f64 = 78.0;
const REMARKS: f64 = 255.0;
const LINE_HEIGHT: f64 = 15.0;

/// The levels that make one band of a cloud. Single levels would show the noise of the draws.
const LEVELS_IN_BAND: usize = 20;

/// The day with its levels from the bottom up, each as wide as its entry in `sizes`.
pub fn clouds(title: &str, sizes: &[f64]) -> Markup {
    let mut svg = Svg::new(WIDTH, HEIGHT, title);
    let last = sizes.len() - 1;
    let middle = last / 2;
    for level in [0, middle, last] {
        let y = height(level, last);
        svg.line(&[(NAMES + 6.0, y), (AXIS + REACH, y)], FAINT, 0.6);
        svg.text((NAMES, y), Anchor::End, &format!("level {}", grouped(level)));
    }
    svg.line(&[(AXIS, TOP), (AXIS, BOTTOM)], FAINT, 0.6);

    let bands = bands(sizes);
    let (low, high) = bands.split_at(bands.len() / 2);
    let [blue, red] = PLAYER_COLOURS;
    let high_centre = cloud(&mut svg, high, blue, "The high cloud: few of");
    let low_centre = cloud(&mut svg, low, red, "The low cloud: few of");

    // The arrow spans the middle half of the way from one centre to the other.
    let gap = (low_centre - high_centre) / 4.0;
    let tip = high_centre + gap;
    svg.line(&[(AXIS, low_centre - gap), (AXIS, tip)], INK, 1.5);
    svg.line(&[(AXIS - 5.0, tip + 8.0), (AXIS, tip), (AXIS + 5.0, tip + 8.0)], INK, 1.5);
    remark(
        &mut svg,
        height(middle, last),
        ["Nearly every low value is", "below nearly every high one."],
    );
    svg.finish()
}

/// Some neighbouring levels, in pixels.
struct Band {
    y: f64,
    half_width: f64,
}

/// The pixel of `level`, if the highest level is `last`.
fn height(level: usize, last: usize) -> f64 {
    BOTTOM - (BOTTOM - TOP) * level as f64 / last as f64
}

/// The bands of the levels with these `sizes`, from the bottom up.
fn bands(sizes: &[f64]) -> Vec<Band> {
    let totals: Vec<f64> = sizes.chunks(LEVELS_IN_BAND).map(|band| band.iter().sum()).collect();
    let fullest = totals.iter().copied().fold(0.0, f64::max);
    let middles = (LEVELS_IN_BAND / 2..).step_by(LEVELS_IN_BAND);
    let bands = middles.zip(totals).map(|(level, total)| Band {
        y: height(level, sizes.len() - 1),
        half_width: REACH * total / fullest,
    });
    bands.collect()
}

/// Draws the cloud of `bands` with a remark that has this `opening`, and returns the height of its
/// widest band.
fn cloud(svg: &mut Svg, bands: &[Band], colour: &str, opening: &str) -> f64 {
    let right = bands.iter().map(|band| (AXIS + band.half_width, band.y));
    let left = bands.iter().rev().map(|band| (AXIS - band.half_width, band.y));
    let outline: Vec<Point> = right.chain(left).collect();
    svg.add(html! { polygon points=(points(outline)) fill=(colour) {} });
    let widest = bands.iter().max_by(|a, b| a.half_width.total_cmp(&b.half_width));
    let centre = widest.map_or(TOP, |band| band.y);
    remark(svg, centre, [opening, "its pairs are comparable."]);
    centre
}

/// Writes two `lines` beside the clouds, around the height `y`.
fn remark(svg: &mut Svg, y: f64, lines: [&str; 2]) {
    svg.text((REMARKS, y - LINE_HEIGHT / 2.0), Anchor::Start, lines[0]);
    svg.text((REMARKS, y + LINE_HEIGHT / 2.0), Anchor::Start, lines[1]);
}
