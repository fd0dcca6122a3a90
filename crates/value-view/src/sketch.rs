//! A thermograph that is small enough for a row of a table.

use maud::{Markup, html};
use value_core::{Breakpoint, Dyadic, Player, Thermograph};

use crate::svg::{INK, PLAYER_COLOURS, Point, points};

/// The lines of a thermograph in a box of 84 by 34, which spans the values up to `reach` on either
/// side of 0 and the temperatures up to `hottest`.
pub fn sketch(thermograph: &Thermograph, reach: f64, hottest: f64) -> Markup {
    let walls = Player::BOTH.map(|side| {
        points(thermograph.breakpoints(side).map(|breakpoint| place(breakpoint, reach, hottest)))
    });
    let foot = place(foot_of_mast(thermograph), reach, hottest);
    html! {
        path d="M0,30H84M42,30V34" stroke="#aab3bf" {}
        @for side in Player::BOTH {
            polyline points=(walls[side]) stroke=(PLAYER_COLOURS[side]) stroke-width="1.5" {}
        }
        path d={ "M" (points([foot])) "V0" } stroke=(INK) stroke-width="1.5" {}
    }
}

/// Where the mast begins, or where it leaves the ground if it begins below.
pub(crate) fn foot_of_mast(thermograph: &Thermograph) -> Breakpoint {
    Breakpoint {
        temperature: thermograph.temperature().max(Dyadic::ZERO),
        stop: thermograph.mean(),
    }
}

/// The place of `breakpoint` in the box, where the value 0 at the temperature 0 lies at (42, 30).
fn place(breakpoint: Breakpoint, reach: f64, hottest: f64) -> Point {
    let x = 42.0 - 40.0 * breakpoint.stop.to_f64() / reach;
    let y = 30.0 - 24.0 * breakpoint.temperature.to_f64() / hottest;
    (x, y)
}
