//! A drawing surface.

use itertools::Itertools;
use maud::{Markup, html};

/// The colour of text and lines.
pub const INK: &str = "#1f2933";
/// The colour of a grid.
pub const FAINT: &str = "#c5ccd6";
/// Left is blue and Right is red, as in the literature.
pub const PLAYER_COLOURS: [&str; 2] = ["#1f63b5", "#c4392d"];

/// Pixels across and down.
pub type Point = (f64, f64);

/// The part of a text that stands at its point.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// The left end.
    Start,
    /// The middle.
    Middle,
    /// The right end.
    End,
}

/// `length` with one decimal, which is finer than any screen or printer.
pub fn rounded(length: f64) -> String {
    format!("{length:.1}")
}

/// The `points` attribute of a line.
pub fn points(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ")
}

/// `text` with the middle of its height at the point.
pub fn label((x, y): Point, anchor: Anchor, text: &str) -> Markup {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    // SVG places the baseline, which lies a little below the middle.
    html! { text x=(rounded(x)) y=(rounded(y + 4.5)) text-anchor=(anchor) { (printable(text)) } }
}

/// `content`, as a link if there is an `address`.
pub fn linked(address: Option<&str>, content: Markup) -> Markup {
    html! { @if let Some(address) = address { a href=(address) { (content) } } @else { (content) } }
}

/// `text` without its control characters, most of which XML has no way to write.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A white surface.
#[derive(Debug)]
pub struct Svg {
    width: f64,
    height: f64,
    title: String,
    elements: Vec<Markup>,
}

impl Svg {
    /// An empty surface of this size in pixels. `title` is what a screen reader says.
    pub fn new(width: f64, height: f64, title: &str) -> Svg {
        Svg { width, height, title: printable(title), elements: Vec::new() }
    }

    /// Adds `element` on top of all that is drawn so far.
    pub fn add(&mut self, element: Markup) {
        self.elements.push(element);
    }

    /// Adds a line through `corners`.
    pub fn line(&mut self, corners: &[Point], colour: &str, width: f64) {
        self.add(html! {
            polyline points=(points(corners.iter().copied())) fill="none" stroke=(colour)
                stroke-width=(width) stroke-linejoin="round" {}
        });
    }

    /// Adds a [`label`].
    pub fn text(&mut self, at: Point, anchor: Anchor, text: &str) {
        self.add(label(at, anchor, text));
    }

    /// The `svg` element.
    pub fn finish(self) -> Markup {
        let Svg { width, height, title, elements } = self;
        html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
                width=(width) height=(height) font-size="13" fill=(INK)
                font-family="'DejaVu Sans',Verdana,sans-serif" {
                title { (title) } "\n"
                rect width=(width) height=(height) fill="#fff" {} "\n"
                @for element in elements { (element) "\n" }
            }
            "\n"
        }
    }
}
