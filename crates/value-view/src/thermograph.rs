//! A thermograph in the usual way: temperature upwards, and greater values to the left.

use itertools::Itertools;
use maud::{Markup, html};
use value_core::{Dyadic, Handle, Player, Store, Thermograph};

use crate::canvas::{Canvas, Label, Medium};
use crate::error::Result;
use crate::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, points};

const LONGEST_TITLE: usize = 48;

/// The colours of several thermographs, which readers of every kind can tell apart (Okabe and Ito).
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/// The thermographs of `values` on the same axes, each in its own colour. A value whose name is long is
/// given by its place among them.
pub fn thermographs(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let mut titled = Vec::new();
    for (place, &value) in (1..).zip(values) {
        let name = Label::value(store, value, LONGEST_TITLE / values.len().min(2));
        let unnamed =
            if values.len() > 1 { format!("game no. {place}") } else { "this game".to_owned() };
        titled.push((store.thermograph(value)?, name.unwrap_or_else(|| Label::words(&unnamed))));
    }
    let walls = |thermograph: &Thermograph| Player::BOTH.map(|side| thermograph.wall(side));
    let corners =
        titled.iter().flat_map(|(thermograph, _)| walls(thermograph).concat()).collect_vec();
    // Differences are taken exactly, as the values may be too large for floating point to tell apart.
    let origin = titled.first().map_or(Dyadic::ZERO, |(first, _)| first.mean());
    let offset = |x: Dyadic| x.minus(origin).map_or(x.to_f64() - origin.to_f64(), Dyadic::to_f64);
    let (low, high) =
        corners.iter().map(|&(_, x)| offset(x)).minmax().into_option().unwrap_or_default();
    let hottest = corners.iter().map(|(t, _)| t.to_f64()).fold(0.0, f64::max);
    let reach = hottest.max((high - low) / 2.0);
    let scale = if reach > 0.0 { 180.0 / reach } else { 0.0 };
    let (centre, axis, top) = (310.0, 100.0, 48.0 + 22.0 * titled.len() as f64);
    let ground = top + 240.0;
    let point = |&(t, x): &(Dyadic, Dyadic)| -> Point {
        (centre - scale * (offset(x) - (low + high) / 2.0), ground - scale * t.to_f64())
    };
    let figures =
        |of: &Thermograph| format!("mean {}, temperature {}", of.mean(), of.temperature());
    let mut described =
        titled.iter().map(|(of, title)| format!("{}: {}", title.plain, figures(of)));
    let mut canvas = Canvas::new(
        medium,
        (560.0, ground + 60.0),
        &format!("Thermograph of {}", described.join("; ")),
    )?;

    // The mast's foot and the stops come first, so that only lesser corners lose a crowded label.
    let ends = titled
        .iter()
        .flat_map(|(thermograph, _)| walls(thermograph))
        .flat_map(|wall| [wall[wall.len() - 1], wall[0]]);
    let (mut heights, mut places): (Vec<f64>, Vec<(f64, f64)>) = (Vec::new(), Vec::new());
    for corner in ends.chain(corners.iter().copied()) {
        let (x, y) = point(&corner);
        canvas.line(&[(axis, y), (x, y), (x, ground)], FAINT, 1.0);
        if heights.iter().all(|other| (other - y).abs() > 14.0) {
            heights.push(y);
            canvas.text((axis - 8.0, y), Anchor::End, &Label::number(corner.0));
        }
        let label = Label::number(corner.1);
        let reach = 4.5 * label.plain.chars().count() as f64 + 3.0;
        if places.iter().all(|(other, room)| (other - x).abs() > room + reach) {
            places.push((x, reach));
            canvas.text((x, ground + 16.0), Anchor::Middle, &label);
        }
    }
    canvas.line(&[(axis, top), (axis, ground), (520.0, ground)], INK, 1.0);
    canvas.text((axis + 6.0, top + 4.0), Anchor::Start, &Label::words("temperature"));
    canvas.text(
        (centre, ground + 42.0),
        Anchor::Middle,
        &Label::words("← better for Left · value · better for Right →"),
    );
    for (place, (thermograph, title)) in titled.iter().enumerate() {
        let (mean, temperature) = (thermograph.mean(), thermograph.temperature());
        let figures = Label::words("mean ")
            .then(&Label::number(mean))
            .then(&Label::words(", temperature "))
            .then(&Label::number(temperature));
        let own = (titled.len() > 1).then(|| COLOURS[place % COLOURS.len()]);
        if let Some(colour) = own {
            let y = 20.0 + 22.0 * place as f64;
            canvas.line(&[(20.0, y), (44.0, y)], colour, 4.0);
            canvas.text(
                (52.0, y),
                Anchor::Start,
                &title.clone().then(&Label::words(": ")).then(&figures),
            );
        } else {
            canvas.text((280.0, 20.0), Anchor::Middle, title);
            canvas.text((280.0, 42.0), Anchor::Middle, &figures);
        }
        // Earlier lines are wider, so that they show where later ones run along them.
        let width = 2.5 + (titled.len() - 1 - place).min(3) as f64;
        for side in Player::BOTH {
            canvas.line(
                &thermograph.wall(side).iter().map(point).collect_vec(),
                own.unwrap_or(PLAYER_COLOURS[side]),
                width,
            );
        }
        let foot = point(&(temperature.max(Dyadic::ZERO), mean));
        canvas.line(&[foot, (foot.0, top)], own.unwrap_or(INK), width);
    }
    Ok(canvas.finish())
}

/// The lines of a thermograph in a box of 84 by 34, which spans the values up to `reach` on either
/// side of 0 and the temperatures up to `hottest`.
pub fn sketch(thermograph: &Thermograph, reach: f64, hottest: f64) -> Markup {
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
        path d={ "M" (points([foot])) "V0" } stroke=(INK) stroke-width="1.5" {}
    }
}
