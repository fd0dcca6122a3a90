//! A thermograph in the usual way: temperature upwards, and greater values to the left.

use value_core::{Dyadic, Player, Thermograph};

use super::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg};

const LONGEST_TITLE: usize = 48;

/// A thermograph as SVG, under `title`.
pub fn thermograph(thermograph: &Thermograph, title: &str) -> String {
    let (mean, temperature) = (thermograph.mean(), thermograph.temperature());
    let walls = Player::BOTH.map(|side| thermograph.wall(side));
    // A wall falls no faster than the temperature rises, so this scale fits both axes.
    let scale = if temperature > Dyadic::ZERO { 180.0 / temperature.to_f64() } else { 0.0 };
    let (centre, ground, top, axis) = (310.0, 310.0, 70.0, 100.0);
    let point = |&(t, x): &(Dyadic, Dyadic)| -> Point {
        let offset = x.minus(mean).map_or(x.to_f64() - mean.to_f64(), Dyadic::to_f64);
        (centre - scale * offset, ground - scale * t.to_f64())
    };
    let mut svg = Svg::new(560.0, 370.0, &format!("Thermograph of {title}"));
    let cut = if title.chars().count() > LONGEST_TITLE { "…" } else { "" };
    let heading: String = title.chars().take(LONGEST_TITLE).collect();
    svg.text((280.0, 20.0), Anchor::Middle, &format!("{heading}{cut}"));
    svg.text((280.0, 42.0), Anchor::Middle, &format!("mean {mean}, temperature {temperature}"));

    // The mast's foot and the stops come first, so that only lesser corners lose a crowded label.
    let ends = walls.iter().flat_map(|wall| [wall[wall.len() - 1], wall[0]]);
    let (mut heights, mut places): (Vec<f64>, Vec<(f64, f64)>) = (Vec::new(), Vec::new());
    for corner in ends.chain(walls.iter().flatten().copied()) {
        let (x, y) = point(&corner);
        svg.line(&[(axis, y), (x, y), (x, ground)], FAINT, 1.0);
        if heights.iter().all(|other| (other - y).abs() > 14.0) {
            heights.push(y);
            svg.text((axis - 8.0, y), Anchor::End, &corner.0.to_string());
        }
        let label = corner.1.to_string();
        let reach = 4.5 * label.len() as f64 + 3.0;
        if places.iter().all(|(other, room)| (other - x).abs() > room + reach) {
            places.push((x, reach));
            svg.text((x, ground + 16.0), Anchor::Middle, &label);
        }
    }
    svg.line(&[(axis, top), (axis, ground), (520.0, ground)], INK, 1.0);
    svg.text((axis + 6.0, top + 4.0), Anchor::Start, "temperature");
    svg.text(
        (centre, ground + 42.0),
        Anchor::Middle,
        "← better for Left · value · better for Right →",
    );
    for side in Player::BOTH {
        svg.line(&walls[side].iter().map(point).collect::<Vec<_>>(), PLAYER_COLOURS[side], 2.5);
    }
    svg.line(&[(centre, ground - scale * temperature.to_f64()), (centre, top)], INK, 2.5);
    svg.finish().into()
}
