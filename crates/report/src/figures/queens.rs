//! Wythoff's game as a queen that moves towards the corner of a board.

use maud::html;

use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, label, rounded};

const BOARD: f64 = 600.0;
const MARGIN: f64 = 60.0;
const LOST: &str = PLAYER_COLOURS[0];
const QUEEN: &str = PLAYER_COLOURS[1];

/// The first heap, then the second.
type Square = [u64; 2];

/// As SVG, the board of the heaps up to `last` with its `lost` squares, and perhaps a queen with her winning
/// moves.
pub fn queens_board(last: u64, lost: &[Square], queen: Option<(Square, &[Square])>) -> String {
    let (whole, far) = (BOARD + 2.0 * MARGIN, MARGIN + BOARD);
    let size = BOARD / (last + 1) as f64;
    let centre = |[a, b]: Square| -> Point {
        (MARGIN + (a as f64 + 0.5) * size, far - (b as f64 + 0.5) * size)
    };
    let mut svg = Svg::new(whole, whole, "The losing squares of Wythoff's game");
    let heading = "Wythoff's game: whoever moves from a blue square loses";
    svg.text((whole / 2.0, MARGIN / 2.0), Anchor::Middle, heading);

    let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| last <= 15 * step).unwrap_or(100);
    for heap in (0..=last).filter(|heap| size >= 5.0 || heap % step == 0) {
        let (x, y) = centre([heap, heap]);
        svg.line(&[(x - size / 2.0, MARGIN), (x - size / 2.0, far)], FAINT, 0.5);
        svg.line(&[(MARGIN, y + size / 2.0), (far, y + size / 2.0)], FAINT, 0.5);
        if heap % step == 0 {
            svg.text((x, far + 14.0), Anchor::Middle, &heap.to_string());
            svg.text((MARGIN - 6.0, y), Anchor::End, &heap.to_string());
        }
    }
    let corners = [(MARGIN, MARGIN), (far, MARGIN), (far, far), (MARGIN, far), (MARGIN, MARGIN)];
    svg.line(&corners, INK, 1.0);
    svg.text((whole / 2.0, far + 38.0), Anchor::Middle, "first heap");
    let heading = label((-whole / 2.0, 12.0), Anchor::Middle, "second heap");
    svg.add(html! { g transform="rotate(-90)" { (heading) } });

    for &[a, b] in lost {
        let (side, (x, y)) = (size.max(2.0), centre([a, b]));
        svg.add(html! {
            rect x=(rounded(x - side / 2.0)) y=(rounded(y - side / 2.0)) width=(rounded(side))
                height=(rounded(side)) fill=(LOST) { title { "(" (a) "," (b) ")" } }
});
    }
    if let Some((square, targets)) = queen {
        targets.iter().for_each(|&to| svg.line(&[centre(square), centre(to)], QUEEN, 2.0));
        let (radius, (x, y)) = ((0.35 * size).max(4.0), centre(square));
        svg.add(html! {
                    circle cx=(rounded(x)) cy=(rounded(y)) r=(rounded(radius)) fill=(QUEEN) {
                        title { "the queen" }
                    }
        });
    }
    svg.finish().into()
}
