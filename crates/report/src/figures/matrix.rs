//! An order as a picture, one pixel for each pair.

use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use maud::{Markup, html};
use posets::{Id, Order, Structure};
use value_view::svg::{Anchor, INK, PLAYER_COLOURS, Svg};

use crate::error::Result;

const CONFUSED: &str = "#f3efe2";
const GREATER: &str = PLAYER_COLOURS[0];
const LESS: &str = PLAYER_COLOURS[1];

/// The colour for each number that [`Order::packed_relations`] gives a pair. The last is for equal values.
const PALETTE: [&str; 4] = [CONFUSED, GREATER, LESS, INK];

/// The side of the matrix on the page, in pixels.
const SIDE: usize = 440;

/// The matrix of `order`. Its rows run down, and its columns to the right, from the greatest rank to the least.
pub fn order_matrix(title: &str, order: &Order, structure: &Structure) -> Result<Markup> {
    let ids = from_the_top(order, structure);
    let image = STANDARD.encode(png_of(order, &ids)?);
    let mut svg = Svg::new(SIDE as f64, SIDE as f64 + 30.0, title);
    // A small image is enlarged, and its squares should stay sharp.
    let rendering = if ids.len() < SIDE { "pixelated" } else { "auto" };
    svg.add(html! {
        image xmlns:xlink="http://www.w3.org/1999/xlink" width=(SIDE) height=(SIDE)
            style={ "image-rendering:" (rendering) } xlink:href={ "data:image/png;base64," (image) } {}
    });
    let y = SIDE as f64 + 17.0;
    for (x, colour, meaning) in [
        (4.0, GREATER, "row > column"),
        (160.0, LESS, "row < column"),
        (316.0, CONFUSED, "confused"),
    ] {
        svg.line(&[(x, y), (x + 16.0, y)], colour, 14.0);
        svg.text((x + 22.0, y), Anchor::Start, meaning);
    }
    Ok(svg.finish())
}

/// The ids from the greatest rank to the least. Within a rank, values that are above the same
/// join-irreducibles lie together, which shows the pattern of the order.
fn from_the_top(order: &Order, structure: &Structure) -> Vec<Id> {
    let irreducibles =
        structure.join_irreducibles().sorted_by_key(|&id| structure.rank(id)).collect_vec();
    let mut ids = order.ids().collect_vec();
    ids.sort_by_cached_key(|&id| {
        let is_above = irreducibles.iter().map(|&irreducible| order.leq(irreducible, id));
        Reverse((structure.rank(id), is_above.collect_vec()))
    });
    ids
}

/// A PNG image with a row and a column for each of `ids`.
fn png_of(order: &Order, ids: &[Id]) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, ids.len() as u32, ids.len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(PALETTE.map(red_green_blue).concat());
    // A filter predicts shades from their neighbours, which is of no use for places in a palette.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&order.packed_relations(ids))?;
    writer.finish()?;
    Ok(image)
}

/// The channels of a `colour` such as `#1f2933`.
fn red_green_blue(colour: &str) -> [u8; 3] {
    let number = u32::from_str_radix(&colour[1..], 16).expect("a colour is in hexadecimal");
    let [_, red, green, blue] = number.to_be_bytes();
    [red, green, blue]
}
