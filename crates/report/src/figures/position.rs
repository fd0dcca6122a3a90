//! A position of a real game. Left's things are blue, Right's red, and shared ones green.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use itertools::Itertools;
use maud::{Markup, html};
use rulesets::{Diagram, Link, Square, Vertex, VertexState};
use tables::display_width;
use value_core::Player;
use value_view::svg::{Anchor, FAINT, INK, PLAYER_COLOURS, Point, Svg, label, points, rounded};

const SHARED: &str = "#23864b";
/// The side of a square, and the radius of a piece or a vertex.
const SQUARE: f64 = 28.0;
const RADIUS: f64 = 11.0;
/// The tokens of a heap that are drawn.
const MOST_TOKENS: u64 = 16;

/// A position as SVG, under `title`.
pub fn position(diagram: &Diagram, title: &str) -> String {
    let svg = match diagram {
        Diagram::Board(rows) if !rows.is_empty() => board(rows, title),
        Diagram::Heaps(sizes) if !sizes.is_empty() => heaps(sizes, title),
        Diagram::Graph { vertices, edges } if !vertices.is_empty() => graph(vertices, edges, title),
        Diagram::Grounded { heights, edges } => grounded(heights, edges, title),
        Diagram::Text(text) => lines(text, title),
        _ => lines("(empty)", title),
    };
    svg.finish().into()
}

/// The colour of a thing that belongs to `owner`, or to both players.
fn colour(owner: Option<Player>) -> &'static str {
    owner.map_or(SHARED, |side| PLAYER_COLOURS[side])
}

fn disc((x, y): Point, radius: f64, fill: &str) -> Markup {
    html! { circle cx=(rounded(x)) cy=(rounded(y)) r=(radius) fill=(fill) {} }
}

/// A disc with its name on it.
fn piece(at: Point, fill: &str, name: &str) -> Markup {
    html! { (disc(at, RADIUS, fill)) g fill="#fff" { (label(at, Anchor::Middle, name)) } }
}

/// The pixel at which a square starts, if so many `squares` come before it.
fn square_edge(squares: usize) -> f64 {
    1.0 + SQUARE * squares as f64
}

fn board(rows: &[Vec<Square>], title: &str) -> Svg {
    let mut svg = Svg::new(square_edge(rows[0].len()) + 1.0, square_edge(rows.len()) + 1.0, title);
    for (row, squares) in rows.iter().enumerate() {
        for (column, &square) in squares.iter().enumerate() {
            let x = square_edge(column);
            let y = square_edge(row);
            let fill = if square == Square::Hole { "#8793a3" } else { "#f8f5ec" };
            svg.add(html! { rect x=(x) y=(y) width=(SQUARE) height=(SQUARE) fill=(fill) stroke=(INK) {} });
            if let Square::Piece(letter, owner) = square {
                let centre = (x + SQUARE / 2.0, y + SQUARE / 2.0);
                svg.add(piece(centre, colour(owner), &letter.to_string()));
            }
        }
    }
    svg
}

/// Each heap is a row: its size, and then its tokens.
fn heaps(sizes: &[u64], title: &str) -> Svg {
    const SPACING: f64 = 14.0;
    const ROW: f64 = 20.0;
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let first_token = 18.0 + 9.0 * largest.to_string().len() as f64;
    let width = first_token + SPACING * (largest.min(MOST_TOKENS) + 1) as f64;
    let mut svg = Svg::new(width, ROW * sizes.len() as f64, title);
    for (row, &size) in sizes.iter().enumerate() {
        let y = ROW * (row as f64 + 0.5);
        svg.text((first_token - SPACING, y), Anchor::End, &size.to_string());
        for token in 0..size.min(MOST_TOKENS) {
            svg.add(disc((first_token + SPACING * token as f64, y), 5.5, INK));
        }
        if size > MOST_TOKENS {
            svg.text((first_token + SPACING * MOST_TOKENS as f64, y), Anchor::Middle, "…");
        }
    }
    svg
}

/// The vertices stand in a ring. A name that does not fit on its vertex stands under it.
fn graph(vertices: &[Vertex], edges: &[Link], title: &str) -> Svg {
    const LONGEST_NAME_ON_VERTEX: usize = 2;
    let longest = vertices.iter().map(|vertex| display_width(&vertex.name)).max().unwrap_or(0);
    let margin = if longest > LONGEST_NAME_ON_VERTEX {
        2.0 * RADIUS + 4.0 * longest as f64
    } else {
        RADIUS + 2.0
    };
    let ring_radius =
        if vertices.len() > 1 { (9.0 * vertices.len() as f64).max(32.0) } else { 0.0 };
    // The first vertex is at the top, and the others follow clockwise.
    let centres: Vec<Point> = (0..vertices.len())
        .map(|vertex| {
            let (across, up) = (TAU * vertex as f64 / vertices.len() as f64).sin_cos();
            (margin + ring_radius * (1.0 + across), margin + ring_radius * (1.0 - up))
        })
        .collect();
    let side = 2.0 * (margin + ring_radius);
    let mut svg = Svg::new(side, side, title);
    for edge in edges {
        let [from, to] = edge.ends.map(|vertex| centres[vertex]);
        svg.line(&[from, to], INK, 1.0);
        if edge.is_directed {
            svg.add(html! { polygon points=(points(arrowhead(from, to))) {} });
        }
    }
    for (vertex, (x, y)) in vertices.iter().zip(centres) {
        if display_width(&vertex.name) <= LONGEST_NAME_ON_VERTEX {
            svg.add(vertex_disc((x, y), vertex.state, &vertex.name));
        } else {
            svg.add(vertex_disc((x, y), vertex.state, ""));
            svg.text((x, y + RADIUS + 9.0), Anchor::Middle, &vertex.name);
        }
    }
    svg
}

/// A vertex with its name on it. It is white until it has an owner, and has a ring in the colour of
/// a player for whom it is reserved.
fn vertex_disc((x, y): Point, state: VertexState, name: &str) -> Markup {
    let (outline, width) = match state {
        VertexState::Owned(side) => return piece((x, y), PLAYER_COLOURS[side], name),
        VertexState::Reserved(side) => (PLAYER_COLOURS[side], 4),
        VertexState::Free => (INK, 1),
    };
    html! {
        circle cx=(rounded(x)) cy=(rounded(y)) r=(RADIUS) fill="#fff" stroke=(outline) stroke-width=(width) {}
        (label((x, y), Anchor::Middle, name))
    }
}

/// The angle of the line from the first point to the second.
fn direction((from_x, from_y): Point, (to_x, to_y): Point) -> f64 {
    (to_y - from_y).atan2(to_x - from_x)
}

/// The corners of the head of an arrow that comes from `from` and touches the vertex at `to`.
fn arrowhead(from: Point, to: Point) -> [Point; 3] {
    let (x, y) = to;
    let (sine, cosine) = direction(to, from).sin_cos();
    // Each corner lies some way back along the arrow, and some way to its side.
    [(RADIUS, 0.0), (RADIUS + 9.0, 3.5), (RADIUS + 9.0, -3.5)]
        .map(|(back, aside)| (x + back * cosine - aside * sine, y + back * sine + aside * cosine))
}

/// The vertices stand in rows by their heights. Edges between the same two vertices bend apart.
fn grounded(heights: &[u16], edges: &[Link], title: &str) -> Svg {
    const STEP: f64 = 34.0;
    const GROUND_VERTEX: usize = 0;
    let used = edges.iter().flat_map(|edge| edge.ends).chain([GROUND_VERTEX]).sorted().dedup();
    let rows = used.into_group_map_by(|&vertex| heights[vertex]);
    let widest = rows.values().map(Vec::len).max().unwrap_or(1);
    let width = STEP * (widest + 2) as f64;
    let ground = STEP * (rows.len() as f64 + 0.2);
    let mut centres = BTreeMap::new();
    for (&height, row) in &rows {
        for (place, &vertex) in row.iter().enumerate() {
            let x = width / 2.0 + STEP * from_middle(place, row.len());
            centres.insert(vertex, (x, ground - STEP * f64::from(height)));
        }
    }

    let mut svg = Svg::new(width, ground + 6.0, title);
    svg.line(&[(0.0, ground + 2.0), (width, ground + 2.0)], FAINT, 5.0);
    let edges = edges.iter().copied().sorted_by_key(ordered_ends).collect_vec();
    for parallel in edges.chunk_by(|edge, next| ordered_ends(edge) == ordered_ends(next)) {
        let [first, second] = ordered_ends(&parallel[0]);
        let from = centres[&first];
        let to = centres[&second];
        for (place, edge) in parallel.iter().enumerate() {
            let spread = from_middle(place, parallel.len());
            let [leaving, arriving] = if first == second {
                loop_controls(from, spread / parallel.len() as f64)
            } else {
                bend_controls(from, to, spread)
            };
            let curve = format!("M{}C{}", points([from]), points([leaving, arriving, to]));
            svg.add(html! { path d=(curve) fill="none" stroke=(colour(edge.owner)) stroke-width="3" {} });
        }
    }
    for &centre in centres.values() {
        svg.add(disc(centre, 3.5, INK));
    }
    svg
}

/// How far the thing at `place` stands from the middle of a row of `count` things.
fn from_middle(place: usize, count: usize) -> f64 {
    place as f64 - (count - 1) as f64 / 2.0
}

/// The two vertices of `edge`, the lesser first.
fn ordered_ends(edge: &Link) -> [usize; 2] {
    let [one, other] = edge.ends;
    [one.min(other), one.max(other)]
}

/// The control points of a curve that leaves the vertex at `(x, y)` and returns to it. Several such loops
/// fan out by their `spread`, which is between −½ and ½.
fn loop_controls((x, y): Point, spread: f64) -> [Point; 2] {
    const REACH: f64 = 42.0;
    let lean = 0.5 + 2.0 * spread;
    [lean - 0.45, lean + 0.45].map(|angle| (x + REACH * angle.sin(), y - REACH * angle.cos()))
}

/// The control points of a curve between two vertices, which bends `spread` steps to the side.
fn bend_controls(from: Point, to: Point, spread: f64) -> [Point; 2] {
    let aside = 16.0 * spread;
    let (sine, cosine) = direction(from, to).sin_cos();
    [from, to].map(|(x, y)| (x - aside * sine, y + aside * cosine))
}

/// A position that has no picture, as its `text` in a font of fixed width.
fn lines(text: &str, title: &str) -> Svg {
    let longest = text.lines().map(display_width).max().unwrap_or(0);
    let mut svg = Svg::new(8.0 * longest as f64 + 8.0, 18.0 * text.lines().count() as f64, title);
    for (row, line) in text.lines().enumerate() {
        let line =
            label((4.0, 9.0 + 18.0 * row as f64), Anchor::Start, &line.replace(' ', "\u{a0}"));
        svg.add(html! { g font-family="monospace" { (line) } });
    }
    svg
}
