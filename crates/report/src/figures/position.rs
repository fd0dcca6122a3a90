//! A position of a real game. Left's things are blue, Right's red, and shared ones green.

use std::f64::consts::TAU;

use itertools::Itertools;
use maud::{Markup, html};
use rulesets::{Diagram, Link, Square};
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

/// How to read the picture of `diagram`.
pub fn legend(diagram: &Diagram) -> &'static str {
    match diagram {
        Diagram::Board(_) => {
            "Blue pieces are Left's, red ones Right's and green ones shared. Dark squares are out of play."
        }
        Diagram::Heaps(_) => "Each row is a heap, with its size.",
        Diagram::Graph { edges, .. } if edges.iter().any(|edge| edge.is_directed) => {
            "Blue vertices are Left's and red ones Right's. An arrow leads from a vertex to an out-neighbour, and a plain line leads both ways."
        }
        Diagram::Graph { .. } => {
            "Blue vertices are Left's, red ones Right's and grey ones free. A line joins two neighbours, each an out-neighbour of the other."
        }
        Diagram::Grounded { .. } => {
            "Blue edges are Left's, red ones Right's and green ones shared. The grey line is the ground."
        }
        _ => "It is shown as it is typed.",
    }
}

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

fn board(rows: &[Vec<Square>], title: &str) -> Svg {
    let edge = |squares: usize| 1.0 + SQUARE * squares as f64;
    let mut svg = Svg::new(edge(rows[0].len()) + 1.0, edge(rows.len()) + 1.0, title);
    for (row, squares) in rows.iter().enumerate() {
        for (column, &square) in squares.iter().enumerate() {
            let (x, y) = (edge(column), edge(row));
            let fill = if square == Square::Hole { "#8793a3" } else { "#f8f5ec" };
            svg.add(html! { rect x=(x) y=(y) width=(SQUARE) height=(SQUARE) fill=(fill) stroke=(INK) {} });
            if let Square::Piece(letter, owner) = square {
                svg.add(piece(
                    (x + SQUARE / 2.0, y + SQUARE / 2.0),
                    colour(owner),
                    &letter.to_string(),
                ));
            }
        }
    }
    svg
}

fn heaps(sizes: &[u64], title: &str) -> Svg {
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let start = 18.0 + 9.0 * largest.to_string().len() as f64;
    let across = |token: u64| start + 14.0 * token as f64;
    let mut svg = Svg::new(across(largest.min(MOST_TOKENS) + 1), 20.0 * sizes.len() as f64, title);
    for (row, &size) in sizes.iter().enumerate() {
        let y = 10.0 + 20.0 * row as f64;
        svg.text((start - 14.0, y), Anchor::End, &size.to_string());
        (0..size.min(MOST_TOKENS)).for_each(|token| svg.add(disc((across(token), y), 5.5, INK)));
        if size > MOST_TOKENS {
            svg.text((across(MOST_TOKENS), y), Anchor::Middle, "…");
        }
    }
    svg
}

/// The vertices stand in a ring. A name that does not fit on its vertex stands under it.
fn graph(vertices: &[(String, Option<Player>)], edges: &[Link], title: &str) -> Svg {
    let longest = vertices.iter().map(|(name, _)| display_width(name)).max().unwrap_or(0);
    let margin = if longest > 2 { 2.0 * RADIUS + 4.0 * longest as f64 } else { RADIUS + 2.0 };
    let ring = if vertices.len() > 1 { (9.0 * vertices.len() as f64).max(32.0) } else { 0.0 };
    let centre = |vertex: usize| {
        let (across, up) = (TAU * vertex as f64 / vertices.len() as f64).sin_cos();
        (margin + ring * (1.0 + across), margin + ring * (1.0 - up))
    };
    let mut svg = Svg::new(2.0 * (margin + ring), 2.0 * (margin + ring), title);
    for edge in edges {
        let [from, to] = edge.ends.map(centre);
        svg.line(&[from, to], INK, 1.0);
        if edge.is_directed {
            svg.add(html! { polygon points=(points(arrowhead(from, to))) {} });
        }
    }
    for (vertex, (name, owner)) in vertices.iter().enumerate() {
        let ((x, y), fill) = (centre(vertex), owner.map_or("#556170", |side| PLAYER_COLOURS[side]));
        let fits = display_width(name) <= 2;
        svg.add(piece((x, y), fill, if fits { name } else { "" }));
        if !fits {
            svg.text((x, y + RADIUS + 9.0), Anchor::Middle, name);
        }
    }
    svg
}

fn arrowhead(from: Point, to: Point) -> [Point; 3] {
    let (sine, cosine) = (from.1 - to.1).atan2(from.0 - to.0).sin_cos();
    [(RADIUS, 0.0), (RADIUS + 9.0, 3.5), (RADIUS + 9.0, -3.5)].map(|(back, aside)| {
        (to.0 + back * cosine - aside * sine, to.1 + back * sine + aside * cosine)
    })
}

/// The vertices stand in rows by their heights. Edges between the same two bend apart.
fn grounded(heights: &[u16], edges: &[Link], title: &str) -> Svg {
    const STEP: f64 = 34.0;
    let used = edges.iter().flat_map(|edge| edge.ends).chain([0]).sorted().dedup();
    let rows = used.into_group_map_by(|&vertex| heights[vertex]);
    let widest = rows.values().map(Vec::len).max().unwrap_or(1);
    let (width, ground) = (STEP * (widest + 2) as f64, STEP * (rows.len() as f64 + 0.2));
    let centre = |vertex: usize| {
        let row = &rows[&heights[vertex]];
        let place =
            row.partition_point(|&other| other < vertex) as f64 - (row.len() - 1) as f64 / 2.0;
        (width / 2.0 + STEP * place, ground - STEP * f64::from(heights[vertex]))
    };
    let mut svg = Svg::new(width, ground + 6.0, title);
    svg.line(&[(0.0, ground + 2.0), (width, ground + 2.0)], FAINT, 5.0);
    let ends = |edge: &&Link| [edge.ends[0].min(edge.ends[1]), edge.ends[0].max(edge.ends[1])];
    for (ends, twins) in &edges.iter().sorted_by_key(ends).chunk_by(ends) {
        let (twins, [from, to]) = (twins.collect_vec(), ends.map(centre));
        for (place, edge) in twins.iter().enumerate() {
            let spread = place as f64 - (twins.len() - 1) as f64 / 2.0;
            let (sine, cosine) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
            let guides = if ends[0] == ends[1] {
                let lean = 0.5 + 2.0 * spread / twins.len() as f64;
                [lean - 0.45, lean + 0.45]
                    .map(|angle| (from.0 + 42.0 * angle.sin(), from.1 - 42.0 * angle.cos()))
            } else {
                [from, to].map(|(x, y)| (x - 16.0 * spread * sine, y + 16.0 * spread * cosine))
            };
            let curve = format!("M{}C{}", points([from]), points([guides[0], guides[1], to]));
            svg.add(html! { path d=(curve) fill="none" stroke=(colour(edge.owner)) stroke-width="3" {} });
        }
    }
    rows.values().flatten().sorted().for_each(|&vertex| svg.add(disc(centre(vertex), 3.5, INK)));
    svg
}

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
