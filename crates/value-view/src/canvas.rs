//! A drawing that can be written as SVG or as TikZ.

use std::path::Path;

use itertools::Itertools;
use maud::html;
use unicode_width::UnicodeWidthStr;
use value_core::{Dyadic, Handle, Spelling, Store};

use crate::error::{Error, Result};
use crate::svg::{Anchor, INK, Point, Svg, label, rounded};
use crate::typeset;

/// The width and the height of the text on a page of LaTeX's `article`, in points.
const PAGE: Point = (340.0, 520.0);
const POINTS_IN_A_PIXEL: f64 = 0.75;
/// TeX cannot place anything beside text that is smaller still.
const LEAST_SCALE: f64 = 0.03;

/// The language of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// For a screen.
    Svg,
    /// A `tikzpicture`, scaled to fit a page.
    Tikz,
    /// A graph, for Graphviz to lay out.
    Dot,
}

impl Medium {
    /// The one that the ending of `path` names.
    pub fn of_path(path: &Path) -> Result<Medium> {
        match path
            .extension()
            .and_then(|ending| ending.to_str())
            .map(str::to_ascii_lowercase)
            .as_deref()
        {
            Some("svg") => Ok(Medium::Svg),
            Some("tex") => Ok(Medium::Tikz),
            Some("dot") => Ok(Medium::Dot),
            _ => Err(Error::Ending(path.to_owned())),
        }
    }
}

/// The same words for a screen and for LaTeX.
#[derive(Clone, Default)]
pub struct Label {
    /// For a screen.
    pub plain: String,
    latex: String,
}

impl Label {
    /// Our own words, which hold no character that LaTeX takes for a command.
    pub fn words(text: &str) -> Label {
        let commands =
            [("←", r"$\leftarrow$"), ("→", r"$\rightarrow$"), ("·", r"$\cdot$"), ("…", r"\dots")];
        Label {
            plain: text.to_owned(),
            latex: commands
                .iter()
                .fold(text.to_owned(), |text, (sign, command)| text.replace(sign, command)),
        }
    }

    /// A number, typeset.
    pub fn number(number: Dyadic) -> Label {
        Label {
            plain: typeset::numbers(number),
            latex: format!("${}$", Spelling::Latex.number(number)),
        }
    }

    /// The name of `value`, if it has at most so many `characters`.
    pub fn value(store: &Store, value: Handle, characters: usize) -> Option<Label> {
        store.name_within(value, Spelling::Unicode, characters * size_of::<char>())?;
        let plain = typeset::value(store, value).ok().filter(|name| name.width() <= characters)?;
        Some(Label { plain, latex: format!("${}$", store.name(value, Spelling::Latex).ok()?) })
    }

    /// This one followed by `next`.
    pub fn then(self, next: &Label) -> Label {
        Label { plain: self.plain + &next.plain, latex: self.latex + &next.latex }
    }

    /// In pixels.
    pub fn width(&self) -> f64 {
        8.0 * self.plain.width() as f64
    }
}

/// A picture in the making.
#[allow(missing_docs, reason = "there is a variant for each `Medium` that is drawn")]
pub enum Canvas {
    Svg(Svg),
    Tikz { scale: f64, text: String },
}

impl Canvas {
    /// Sizes are in pixels, and y runs down. `title` is what a screen reader says.
    pub fn new(medium: Medium, (width, height): Point, title: &str) -> Result<Canvas> {
        let scale = (PAGE.0 / width).min(PAGE.1 / height).min(POINTS_IN_A_PIXEL);
        let text_scale = (scale / POINTS_IN_A_PIXEL).max(LEAST_SCALE);
        let opening = format!(
            "% This needs \\usepackage{{tikz}}.\n\\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, inner sep=2pt, every node/.style={{scale={text_scale:.3}}}]\n"
        );
        match medium {
            Medium::Svg => Ok(Canvas::Svg(Svg::new(width, height, title))),
            Medium::Tikz => Ok(Canvas::Tikz { scale, text: opening }),
            Medium::Dot => Err(Error::NoGraph),
        }
    }

    /// `colour` is as `#1f2933`.
    pub fn line(&mut self, corners: &[Point], colour: &str, width: f64) {
        match self {
            Canvas::Svg(svg) => svg.line(corners, colour, width),
            Canvas::Tikz { scale, text } => {
                let [_, red, green, blue] =
                    u32::from_str_radix(&colour[1..], 16).unwrap_or_default().to_be_bytes();
                let path = corners.iter().map(|&corner| place(corner, *scale)).join(" -- ");
                *text += &format!(
                    "\\draw[draw={{rgb,255:red,{red};green,{green};blue,{blue}}}, line width={:.2}pt] {path};\n",
                    (width * *scale * 0.75).max(0.02)
                );
            }
        }
    }

    /// Writes `words`.
    pub fn text(&mut self, at: Point, anchor: Anchor, words: &Label) {
        match self {
            Canvas::Svg(svg) => svg.text(at, anchor, &words.plain),
            Canvas::Tikz { scale, text } => {
                *text += &format!(
                    "\\node[anchor={}] at {} {{{}}};\n",
                    ["west", "center", "east"][anchor as usize],
                    place(at, *scale),
                    words.latex
                );
            }
        }
    }

    /// A name that hides the lines which end under it, or a dot if it is empty.
    pub fn node(&mut self, at @ (x, y): Point, name: &Label) {
        match self {
            Canvas::Svg(svg) => svg.add(html! {
                @if name.plain.is_empty() { circle cx=(rounded(x)) cy=(rounded(y)) r="3" fill=(INK) {} } @else {
                    rect x=(rounded(x - name.width() / 2.0 - 4.0)) y=(rounded(y - 11.0)) width=(name.width() + 8.0) height="22" rx="6" fill="#fff" {}
                    (label(at, Anchor::Middle, &name.plain))
                }
            }),
            Canvas::Tikz { scale, text } => {
                let style = if name.plain.is_empty() { "circle, fill, inner sep=1.2pt" } else { "fill=white" };
                *text += &format!("\\node[{style}] at {} {{{}}};\n", place(at, *scale), name.latex);
            }
        }
    }

    /// The text of its file.
    pub fn finish(self) -> String {
        match self {
            Canvas::Svg(svg) => svg.finish().into(),
            Canvas::Tikz { text, .. } => text + "\\end{tikzpicture}\n",
        }
    }
}

fn place((x, y): Point, scale: f64) -> String {
    format!("({:.2},{:.2})", x * scale, y * scale)
}

/// `text` as a string of Graphviz.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
