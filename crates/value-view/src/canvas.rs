//! A drawing that can be written as SVG or as TikZ.

use std::path::Path;

use itertools::Itertools;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;
use value_core::{Dyadic, Handle, Spelling, Store};

use crate::error::{Error, Result};
use crate::svg::{Anchor, INK, Point, Svg, label, rounded};
use crate::typeset;

/// The width of the text on a page of LaTeX's `article`, in points.
const PAGE_WIDTH: f64 = 340.0;
/// The height of that text.
const PAGE_HEIGHT: f64 = 520.0;
const POINTS_IN_A_PIXEL: f64 = 0.75;
/// The smallest scale of text. TeX cannot place anything beside text that is smaller still.
const LEAST_TEXT_SCALE: f64 = 0.03;
/// The thinnest line that is drawn, in points.
const LEAST_LINE_WIDTH: f64 = 0.02;

/// The signs in our own words that LaTeX writes as commands.
const LATEX_COMMANDS: [(&str, &str); 4] =
    [("←", r"$\leftarrow$"), ("→", r"$\rightarrow$"), ("·", r"$\cdot$"), ("…", r"\dots")];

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
    /// The medium that the ending of `path` names.
    pub fn of_path(path: &Path) -> Result<Medium> {
        let ending = path.extension().and_then(|ending| ending.to_str());
        match ending.map(str::to_ascii_lowercase).as_deref() {
            Some("svg") => Ok(Medium::Svg),
            Some("tex") => Ok(Medium::Tikz),
            Some("dot") => Ok(Medium::Dot),
            _ => Err(Error::Ending(path.to_owned())),
        }
    }
}

/// The same words for a screen and for LaTeX.
#[derive(Clone, Debug, Default)]
pub struct Label {
    /// The words for a screen.
    pub plain: String,
    latex: String,
}

impl Label {
    /// Our own words, which hold no character that LaTeX takes for a command.
    pub fn words(text: &str) -> Label {
        let mut latex = text.to_owned();
        for (sign, command) in LATEX_COMMANDS {
            latex = latex.replace(sign, command);
        }
        Label { plain: text.to_owned(), latex }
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
        // This first test is cheap even if the name is very long.
        store.name_within(value, Spelling::Unicode, characters * size_of::<char>())?;
        let plain = typeset::value(store, value).ok().filter(|name| name.width() <= characters)?;
        let latex = store.name(value, Spelling::Latex).ok()?;
        Some(Label { plain, latex: format!("${latex}$") })
    }

    /// This label followed by `next`.
    pub fn then(self, next: &Label) -> Label {
        Label { plain: self.plain + &next.plain, latex: self.latex + &next.latex }
    }

    /// Roughly how wide the label is, in pixels.
    pub fn width(&self) -> f64 {
        8.0 * self.plain.width() as f64
    }
}

/// A picture in the making. Sizes are in pixels, and y runs down.
#[derive(Debug)]
pub enum Canvas {
    /// A picture for a screen.
    Svg(Svg),
    /// A picture for LaTeX.
    Tikz {
        /// The points of the page for each pixel of the picture.
        scale: f64,
        /// The commands so far.
        text: String,
    },
}

impl Canvas {
    /// An empty picture of this width and height. `title` is what a screen reader says.
    pub fn new(medium: Medium, (width, height): Point, title: &str) -> Result<Canvas> {
        match medium {
            Medium::Svg => Ok(Canvas::Svg(Svg::new(width, height, title))),
            Medium::Tikz => {
                let scale = (PAGE_WIDTH / width).min(PAGE_HEIGHT / height).min(POINTS_IN_A_PIXEL);
                Ok(Canvas::Tikz { scale, text: tikz_opening(scale) })
            }
            Medium::Dot => Err(Error::NoGraph),
        }
    }

    /// Draws a line through `corners`. `colour` is written as `#1f2933` is.
    pub fn line(&mut self, corners: &[Point], colour: &str, width: f64) {
        match self {
            Canvas::Svg(svg) => svg.line(corners, colour, width),
            Canvas::Tikz { scale, text } => {
                let colour = tikz_colour(colour);
                let width = (width * *scale * POINTS_IN_A_PIXEL).max(LEAST_LINE_WIDTH);
                let path = corners.iter().map(|&corner| tikz_point(corner, *scale)).join(" -- ");
                *text += &format!("\\draw[draw={colour}, line width={width:.2}pt] {path};\n");
            }
        }
    }

    /// Writes `words`, with their `anchor` at the point `at`.
    pub fn text(&mut self, at: Point, anchor: Anchor, words: &Label) {
        match self {
            Canvas::Svg(svg) => svg.text(at, anchor, &words.plain),
            Canvas::Tikz { scale, text } => {
                let style = match anchor {
                    Anchor::Start => "anchor=west",
                    Anchor::Middle => "anchor=center",
                    Anchor::End => "anchor=east",
                };
                *text += &tikz_node(style, at, *scale, words);
            }
        }
    }

    /// Draws a name that hides the lines which end under it, or a dot if the name is empty.
    pub fn node(&mut self, at: Point, name: &Label) {
        match self {
            Canvas::Svg(svg) => svg.add(svg_node(at, name)),
            Canvas::Tikz { scale, text } => {
                let style = if name.plain.is_empty() {
                    "circle, fill, inner sep=1.2pt"
                } else {
                    "fill=white"
                };
                *text += &tikz_node(style, at, *scale, name);
            }
        }
    }

    /// The text of the picture's file.
    pub fn finish(self) -> String {
        match self {
            Canvas::Svg(svg) => svg.finish().into(),
            Canvas::Tikz { text, .. } => text + "\\end{tikzpicture}\n",
        }
    }
}

/// `name` on a white box, or a dot if it is empty.
fn svg_node((x, y): Point, name: &Label) -> Markup {
    if name.plain.is_empty() {
        return html! { circle cx=(rounded(x)) cy=(rounded(y)) r="3" fill=(INK) {} };
    }
    let width = name.width() + 8.0;
    html! {
        rect x=(rounded(x - name.width() / 2.0 - 4.0)) y=(rounded(y - 11.0))
            width=(width) height="22" rx="6" fill="#fff" {}
        (label((x, y), Anchor::Middle, &name.plain))
    }
}

/// The start of a `tikzpicture` whose text shrinks with the picture.
fn tikz_opening(scale: f64) -> String {
    let text_scale = (scale / POINTS_IN_A_PIXEL).max(LEAST_TEXT_SCALE);
    format!(
        "% This needs \\usepackage{{tikz}}.\n\
         \\begin{{tikzpicture}}[x=1pt, y=-1pt, line join=round, inner sep=2pt, \
         every node/.style={{scale={text_scale:.3}}}]\n"
    )
}

fn tikz_node(style: &str, at: Point, scale: f64, words: &Label) -> String {
    format!("\\node[{style}] at {} {{{}}};\n", tikz_point(at, scale), words.latex)
}

fn tikz_point((x, y): Point, scale: f64) -> String {
    format!("({:.2},{:.2})", x * scale, y * scale)
}

/// A colour such as `#1f2933`, as TikZ writes it.
fn tikz_colour(colour: &str) -> String {
    let number = u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or_default();
    let [_, red, green, blue] = number.to_be_bytes();
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

/// `text` as a string of Graphviz.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
