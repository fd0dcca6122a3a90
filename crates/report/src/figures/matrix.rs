//! An order as a picture, one pixel for each pair.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;
use maud::{Markup, html};
use posets::{Id, Order, Structure};

use crate::error::Result;
use value_view::svg::{Anchor, INK, PLAYER_COLOURS, Svg};

const CONFUSED: &str = "#f3efe2";

/// Rows run down and columns run right from the greatest rank to the least.
pub fn order_matrix(title: &str, order: &Order, structure: &Structure) -> Result<Markup> {
    // Within a rank, values that are above the same irreducibles lie together.
    let irreducibles =
        structure.join_irreducibles().sorted_by_key(|&id| structure.rank(id)).collect_vec();
    let key = |&id: &Id| {
        let below = irreducibles.iter().map(|&irreducible| order.leq(irreducible, id));
        std::cmp::Reverse((structure.rank(id), below.collect_vec()))
    };
    let ids = order.ids().sorted_by_cached_key(key).collect_vec();
    let pixels = order.packed_relations(&ids);
    let colours = [CONFUSED, PLAYER_COLOURS[0], PLAYER_COLOURS[1], INK];
    let channels =
        colours.iter().flat_map(|hex| [1, 3, 5].map(|i| u8::from_str_radix(&hex[i..i + 2], 16)));

    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, ids.len() as u32, ids.len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(
        channels.map(|channel| channel.expect("a colour is in hexadecimal")).collect_vec(),
    );
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;

    let mut svg = Svg::new(440.0, 470.0, title);
    let rendering = if ids.len() < 440 { "pixelated" } else { "auto" };
    svg.add(html! {
            image xmlns:xlink="http://www.w3.org/1999/xlink" width="440" height="440"
                style={ "image-rendering:" (rendering) }
                xlink:href={ "data:image/png;base64," (STANDARD.encode(image)) } {}
    });
    for (x, colour, meaning) in [
        (4.0, colours[1], "row > column"),
        (160.0, colours[2], "row < column"),
        (316.0, colours[0], "confused"),
    ] {
        svg.line(&[(x, 457.0), (x + 16.0, 457.0)], colour, 14.0);
        svg.text((x + 22.0, 457.0), Anchor::Start, meaning);
    }
    Ok(svg.finish())
}
