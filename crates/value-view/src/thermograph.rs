//! A thermograph in the usual way: temperature upwards, and greater values to the left.

use itertools::Itertools;
use value_core::{Breakpoint, Dyadic, Handle, Player, Store, Thermograph};

use crate::canvas::{Canvas, Label, Medium};
use crate::error::Result;
use crate::sketch::foot_of_mast;
use crate::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point};

/// The most characters of a name that is the title of the picture. In a legend a name has half as many.
const LONGEST_TITLE: usize = 48;

/// The colours of several thermographs, which readers of every kind can tell apart (Okabe and Ito).
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

// The layout, in pixels.
const WIDTH: f64 = 560.0;
/// The x of the temperature's axis.
const AXIS: f64 = 100.0;
/// The x at which the value's axis ends.
const AXIS_END: f64 = 520.0;
/// The x on which the walls are centred.
const CENTRE: f64 = 310.0;
/// How far the walls reach upwards, or to either side of the centre, whichever is farther.
const REACH: f64 = 180.0;
/// The height of the temperature's axis.
const AXIS_HEIGHT: f64 = 240.0;
/// The y of the first line of the title or the legend.
const FIRST_LINE: f64 = 20.0;
const LINE_HEIGHT: f64 = 22.0;
/// The least distance between two labels of temperatures.
const LABEL_HEIGHT: f64 = 14.0;

/// A thermograph with the name of its game.
struct Titled {
    thermograph: Thermograph,
    title: Label,
}

impl Titled {
    /// The breakpoints of Left's wall and of Right's.
    fn walls(&self) -> [Vec<Breakpoint>; 2] {
        Player::BOTH.map(|side| self.thermograph.breakpoints(side).collect())
    }

    /// What a screen reader says.
    fn description(&self) -> String {
        let mean = self.thermograph.mean();
        let temperature = self.thermograph.temperature();
        format!("{}: mean {mean}, temperature {temperature}", self.title.plain)
    }

    /// The mean and the temperature, typeset.
    fn figures(&self) -> Label {
        Label::words("mean ")
            .then(&Label::number(self.thermograph.mean()))
            .then(&Label::words(", temperature "))
            .then(&Label::number(self.thermograph.temperature()))
    }
}

/// The thermographs of `values` on the same axes, each in its own colour. A value whose name is long is
/// given by its place among them.
pub fn thermographs(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let games = titled(store, values)?;
    let axes = Axes::around(&games);
    let description = games.iter().map(Titled::description).join("; ");
    let size = (WIDTH, axes.ground + 60.0);
    let mut canvas = Canvas::new(medium, size, &format!("Thermograph of {description}"))?;

    draw_grid(&mut canvas, &axes, &games);
    draw_axes(&mut canvas, &axes);
    for (place, game) in games.iter().enumerate() {
        let pen = if games.len() == 1 {
            draw_title(&mut canvas, game);
            Pen { walls: PLAYER_COLOURS, mast: INK, width: 2.5 }
        } else {
            let colour = COLOURS[place % COLOURS.len()];
            draw_legend_line(&mut canvas, game, place, colour);
            // Earlier lines are wider, so that they show where later lines run along them.
            let later_games = games.len() - 1 - place;
            Pen { walls: [colour; 2], mast: colour, width: 2.5 + later_games.min(3) as f64 }
        };
        draw_thermograph(&mut canvas, &axes, game, pen);
    }
    Ok(canvas.finish())
}

fn titled(store: &Store, values: &[Handle]) -> Result<Vec<Titled>> {
    let mut games = Vec::new();
    for (number, &value) in (1..).zip(values) {
        let title = if values.len() == 1 {
            Label::value(store, value, LONGEST_TITLE).unwrap_or_else(|| Label::words("this game"))
        } else {
            let name = Label::value(store, value, LONGEST_TITLE / 2);
            name.unwrap_or_else(|| Label::words(&format!("game no. {number}")))
        };
        games.push(Titled { thermograph: store.thermograph(value)?, title });
    }
    Ok(games)
}

/// Where stops and temperatures lie in the picture. Both have the same scale, so walls lean at 45°.
struct Axes {
    /// The number from which stops are measured.
    origin: Dyadic,
    /// The distance from the origin to the stop that lies at [`CENTRE`].
    middle: f64,
    /// The pixels for one unit.
    scale: f64,
    /// The y at which the masts end.
    top: f64,
    /// The y of the temperature 0.
    ground: f64,
}

impl Axes {
    /// The axes that just hold the thermographs of `games`, below a line of text for each.
    fn around(games: &[Titled]) -> Axes {
        let breakpoints = games.iter().flat_map(|game| game.walls().concat()).collect_vec();
        let origin = games.first().map_or(Dyadic::ZERO, |first| first.thermograph.mean());
        let distances = breakpoints.iter().map(|point| distance(origin, point.stop));
        let (low, high) = distances.minmax().into_option().unwrap_or_default();
        let hottest =
            breakpoints.iter().map(|point| point.temperature.to_f64()).fold(0.0, f64::max);
        let reach = hottest.max((high - low) / 2.0);
        let scale = if reach > 0.0 { REACH / reach } else { 0.0 };
        let top = 48.0 + LINE_HEIGHT * games.len() as f64;
        Axes { origin, middle: (low + high) / 2.0, scale, top, ground: top + AXIS_HEIGHT }
    }

    fn place(&self, breakpoint: Breakpoint) -> Point {
        let x = CENTRE - self.scale * (distance(self.origin, breakpoint.stop) - self.middle);
        let y = self.ground - self.scale * breakpoint.temperature.to_f64();
        (x, y)
    }
}

/// `stop − origin`. The two may be too large for floating point to tell apart, so the difference is
/// taken exactly where it is in range.
fn distance(origin: Dyadic, stop: Dyadic) -> f64 {
    stop.minus(origin).map_or(stop.to_f64() - origin.to_f64(), Dyadic::to_f64)
}

/// The room that the label of a stop takes under the value's axis.
struct LabelRoom {
    x: f64,
    half_width: f64,
}

/// Draws faint lines from each breakpoint to both axes, and labels their ends where there is room.
fn draw_grid(canvas: &mut Canvas, axes: &Axes, games: &[Titled]) {
    let walls = games.iter().flat_map(Titled::walls).collect_vec();
    // The mast's foot and the stops come first, so that only lesser breakpoints lose a crowded label.
    let ends = walls.iter().flat_map(|wall| [wall[wall.len() - 1], wall[0]]);
    let mut labelled_heights: Vec<f64> = Vec::new();
    let mut labelled_stops: Vec<LabelRoom> = Vec::new();
    for breakpoint in ends.chain(walls.concat()) {
        let (x, y) = axes.place(breakpoint);
        canvas.line(&[(AXIS, y), (x, y), (x, axes.ground)], FAINT, 1.0);
        if labelled_heights.iter().all(|other| (other - y).abs() > LABEL_HEIGHT) {
            labelled_heights.push(y);
            canvas.text((AXIS - 8.0, y), Anchor::End, &Label::number(breakpoint.temperature));
        }
        let label = Label::number(breakpoint.stop);
        let half_width = 4.5 * label.plain.chars().count() as f64 + 3.0;
        if labelled_stops.iter().all(|other| (other.x - x).abs() > other.half_width + half_width) {
            labelled_stops.push(LabelRoom { x, half_width });
            canvas.text((x, axes.ground + 16.0), Anchor::Middle, &label);
        }
    }
}

fn draw_axes(canvas: &mut Canvas, axes: &Axes) {
    canvas.line(&[(AXIS, axes.top), (AXIS, axes.ground), (AXIS_END, axes.ground)], INK, 1.0);
    canvas.text((AXIS + 6.0, axes.top + 4.0), Anchor::Start, &Label::words("temperature"));
    let caption = Label::words("← better for Left · value · better for Right →");
    canvas.text((CENTRE, axes.ground + 42.0), Anchor::Middle, &caption);
}

/// Writes the name and the figures of the only game above the picture.
fn draw_title(canvas: &mut Canvas, game: &Titled) {
    canvas.text((WIDTH / 2.0, FIRST_LINE), Anchor::Middle, &game.title);
    canvas.text((WIDTH / 2.0, FIRST_LINE + LINE_HEIGHT), Anchor::Middle, &game.figures());
}

/// Writes the colour, the name and the figures of the game that has this `place` among several.
fn draw_legend_line(canvas: &mut Canvas, game: &Titled, place: usize, colour: &str) {
    let y = FIRST_LINE + LINE_HEIGHT * place as f64;
    canvas.line(&[(20.0, y), (44.0, y)], colour, 4.0);
    let words = game.title.clone().then(&Label::words(": ")).then(&game.figures());
    canvas.text((52.0, y), Anchor::Start, &words);
}

/// The colours and the width of the lines of one thermograph.
struct Pen {
    /// The colours of Left's wall and of Right's.
    walls: [&'static str; 2],
    mast: &'static str,
    width: f64,
}

fn draw_thermograph(canvas: &mut Canvas, axes: &Axes, game: &Titled, pen: Pen) {
    for side in Player::BOTH {
        let wall = game.thermograph.breakpoints(side).map(|point| axes.place(point)).collect_vec();
        canvas.line(&wall, pen.walls[side], pen.width);
    }
    let (x, y) = axes.place(foot_of_mast(&game.thermograph));
    canvas.line(&[(x, y), (x, axes.top)], pen.mast, pen.width);
}
