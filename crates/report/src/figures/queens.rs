//! Wythoff's game as a queen that moves towards the corner of a board.

use maud::html;
use value_view::canvas::{Canvas, Label, Medium};
use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, label, rounded};

use super::finished::checked;
use crate::error::Result;

/// Lengths in pixels.
const SIDE: f64 = 600.0;
const MARGIN: f64 = 60.0;
const FAR_EDGE: f64 = MARGIN + SIDE;
const WHOLE: f64 = SIDE + 2.0 * MARGIN;

const LOST: &str = PLAYER_COLOURS[0];
const QUEEN: &str = PLAYER_COLOURS[1];
const TITLE: &str = "The losing squares of Wythoff's game";

/// The first heap, then the second.
type Square = [u64; 2];

/// A position of Wythoff's game. A square is the size of the first heap and that of the second.
#[derive(Clone, Copy, Debug)]
pub struct Queen<'a> {
    /// Where she stands.
    pub square: Square,
    /// The squares to which she can move and win.
    pub winning_moves: &'a [Square],
}

/// The board of the heaps up to `last` with its `lost` squares, and perhaps a `queen`. It is no graph, so
/// [`Medium::Dot`] is refused.
pub fn queens_diagram(
    last: u64,
    lost: &[Square],
    queen: Option<Queen<'_>>,
    medium: Medium,
) -> Result<String> {
    let board = Board { last };
    match medium {
        Medium::Svg => Ok(board.in_svg(lost, queen)),
        _ => checked(board.on_canvas(lost, queen, medium)?, medium),
    }
}

/// The board of the heaps up to `last`.
struct Board {
    last: u64,
}

/// A line of the empty board.
struct Rule {
    corners: Vec<Point>,
    colour: &'static str,
    width: f64,
}

/// Words beside the board.
struct Caption {
    at: Point,
    anchor: Anchor,
    text: String,
}

impl Board {
    /// The side of one square.
    fn square_side(&self) -> f64 {
        SIDE / (self.last + 1) as f64
    }

    /// The side of the mark on a lost square, which stays large enough to see.
    fn mark_side(&self) -> f64 {
        self.square_side().max(2.0)
    }

    fn centre(&self, [first, second]: Square) -> Point {
        let side = self.square_side();
        (MARGIN + (first as f64 + 0.5) * side, FAR_EDGE - (second as f64 + 0.5) * side)
    }

    /// The heaps that are written along the edges: a round step apart, and about 15 at most.
    fn numbered_heaps(&self) -> Vec<u64> {
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| self.last <= 15 * step);
        (0..=self.last).step_by(step.unwrap_or(100) as usize).collect()
    }

    /// The grid and the frame. Where the squares are tiny, only the numbered heaps have a line.
    fn rules(&self) -> Vec<Rule> {
        let side = self.square_side();
        let heaps = if side >= 5.0 { (0..=self.last).collect() } else { self.numbered_heaps() };
        let mut rules = Vec::new();
        for heap in heaps {
            let (x, y) = self.centre([heap, heap]);
            let left = x - side / 2.0;
            let bottom = y + side / 2.0;
            for ends in [[(left, MARGIN), (left, FAR_EDGE)], [(MARGIN, bottom), (FAR_EDGE, bottom)]]
            {
                rules.push(Rule { corners: ends.into(), colour: FAINT, width: 0.5 });
            }
        }
        let corners = vec![
            (MARGIN, MARGIN),
            (FAR_EDGE, MARGIN),
            (FAR_EDGE, FAR_EDGE),
            (MARGIN, FAR_EDGE),
            (MARGIN, MARGIN),
        ];
        rules.push(Rule { corners, colour: INK, width: 1.0 });
        rules
    }

    /// The heading, the name of the first heap, and the numbers along both edges.
    fn captions(&self) -> Vec<Caption> {
        let heading = "Wythoff's game: whoever moves from a blue square loses";
        let mut captions = Vec::new();
        for (y, text) in [(MARGIN / 2.0, heading), (FAR_EDGE + 38.0, "first heap")] {
            captions.push(Caption {
                at: (WHOLE / 2.0, y),
                anchor: Anchor::Middle,
                text: text.to_owned(),
            });
        }
        for heap in self.numbered_heaps() {
            let (x, y) = self.centre([heap, heap]);
            for (at, anchor) in
                [((x, FAR_EDGE + 14.0), Anchor::Middle), ((MARGIN - 6.0, y), Anchor::End)]
            {
                captions.push(Caption { at, anchor, text: heap.to_string() });
            }
        }
        captions
    }

    /// The picture for a screen, on which each mark names its square.
    fn in_svg(&self, lost: &[Square], queen: Option<Queen<'_>>) -> String {
        let mut svg = Svg::new(WHOLE, WHOLE, TITLE);
        for rule in self.rules() {
            svg.line(&rule.corners, rule.colour, rule.width);
        }
        for caption in self.captions() {
            svg.text(caption.at, caption.anchor, &caption.text);
        }
        let second_heap = label((-WHOLE / 2.0, 12.0), Anchor::Middle, "second heap");
        svg.add(html! { g transform="rotate(-90)" { (second_heap) } });

        let side = self.mark_side();
        for &[first, second] in lost {
            let (x, y) = self.centre([first, second]);
            svg.add(html! {
                rect x=(rounded(x - side / 2.0)) y=(rounded(y - side / 2.0)) width=(rounded(side))
                    height=(rounded(side)) fill=(LOST) { title { "(" (first) "," (second) ")" } }
            });
        }
        if let Some(queen) = queen {
            let (x, y) = self.centre(queen.square);
            for &target in queen.winning_moves {
                svg.line(&[(x, y), self.centre(target)], QUEEN, 2.0);
            }
            let radius = (0.35 * self.square_side()).max(4.0);
            svg.add(html! {
                circle cx=(rounded(x)) cy=(rounded(y)) r=(rounded(radius)) fill=(QUEEN) { title { "the queen" } }
            });
        }
        svg.finish().into()
    }

    /// The picture for a paper, made of lines and words alone.
    fn on_canvas(
        &self,
        lost: &[Square],
        queen: Option<Queen<'_>>,
        medium: Medium,
    ) -> Result<String> {
        let mut canvas = Canvas::new(medium, (WHOLE, WHOLE), TITLE)?;
        for rule in self.rules() {
            canvas.line(&rule.corners, rule.colour, rule.width);
        }
        for caption in self.captions() {
            canvas.text(caption.at, caption.anchor, &Label::words(&caption.text));
        }
        canvas.text((0.0, MARGIN - 12.0), Anchor::Start, &Label::words("second heap"));

        // A short, thick line makes a square, since lines are set at three quarters of their width.
        let side = self.mark_side();
        for &square in lost {
            let (x, y) = self.centre(square);
            canvas.line(&[(x - side / 2.0, y), (x + side / 2.0, y)], LOST, side / 0.75);
        }
        if let Some(queen) = queen {
            for &target in queen.winning_moves {
                canvas.line(&[self.centre(queen.square), self.centre(target)], QUEEN, 2.0);
            }
            canvas.node(self.centre(queen.square), &Label::words("Q"));
        }
        Ok(canvas.finish())
    }
}
