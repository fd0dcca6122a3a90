//! The Hasse diagram of some values: drawn, or as Graphviz source.

use itertools::Itertools;
use maud::{Markup, html};
use posets::{Order, Structure};
use tables::display_width;
use value_core::{Handle, Store};
use value_view::canvas::{Canvas, Label, Medium, quoted};
use value_view::svg::{Anchor, INK, Svg, label, linked, rounded};

use super::finished::checked;
use super::hasse_layout::{HasseLayout, levels};
use crate::error::Result;

const COVER_COLOUR: &str = "#8793a3";

/// A value with a longer name is given by its number.
const LONGEST_NAME: usize = 32;

/// The order among `values`, each taken once. A value whose name is long is given by its place among them.
pub fn hasse_diagram(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let mut distinct = Vec::new();
    let mut labels = Vec::new();
    for (row, &value) in (1..).zip(values).unique_by(|&(_, value)| value) {
        let name = Label::value(store, value, LONGEST_NAME);
        labels.push(name.unwrap_or_else(|| Label::words(&format!("row {row}"))));
        distinct.push(value);
    }
    let structure = Structure::of(&order_among(store, &distinct)?);
    if medium == Medium::Dot {
        let names = labels.iter().map(|label| label.plain.as_str()).collect_vec();
        return Ok(dot("order", &structure, &names));
    }

    let widest_name = labels.iter().map(Label::width).fold(32.0, f64::max);
    let layout = HasseLayout::new(&structure, labels.len(), widest_name);
    let mut canvas = Canvas::new(medium, (layout.width, layout.height), "Hasse diagram")?;
    for &(lower, upper) in structure.covers() {
        canvas.line(&layout.line(lower, upper), COVER_COLOUR, 1.2);
    }
    for (&centre, label) in layout.centres.iter().zip(&labels) {
        canvas.node(centre, label);
    }
    checked(canvas.finish(), medium)
}

/// The order of distinct `values`, whose ids are their places.
fn order_among(store: &Store, values: &[Handle]) -> Result<Order> {
    // A comparison can fail, so all are made before the order is built from them.
    let pairs = values.iter().cartesian_product(values);
    let is_leq: Vec<bool> = pairs.map(|(&a, &b)| store.leq(a, b)).try_collect()?;
    Ok(Order::from_fn(values.len(), |a, b| is_leq[a.index() * values.len() + b.index()]))
}

/// The name of a value, and the address to which a click on it leads.
pub struct LinkedName<'a> {
    pub name: &'a str,
    pub address: String,
}

/// The diagram for the page. The `nodes` are in the order of the ids, and each becomes a group of the class
/// `node`, by which the script finds it.
pub fn hasse(title: &str, structure: &Structure, nodes: &[LinkedName<'_>]) -> Markup {
    let widest = nodes.iter().map(|node| box_width(node.name)).fold(0.0, f64::max);
    let layout = HasseLayout::new(structure, nodes.len(), widest);
    let mut svg = Svg::new(layout.width, layout.height, title);
    for &(lower, upper) in structure.covers() {
        svg.line(&layout.line(lower, upper), COVER_COLOUR, 1.2);
    }
    for (node, &(x, y)) in nodes.iter().zip(&layout.centres) {
        let width = box_width(node.name);
        let name_in_box = html! {
            g.node {
                rect x=(rounded(x - width / 2.0)) y=(rounded(y - 14.0)) width=(width) height="28" rx="14"
                    fill="#fff" stroke=(INK) {}
                (label((x, y), Anchor::Middle, node.name))
            }
        };
        svg.add(linked(Some(&node.address), name_in_box));
    }
    svg.finish()
}

/// The width in pixels of the box around `name`.
fn box_width(name: &str) -> f64 {
    (8.0 * display_width(name) as f64 + 16.0).max(40.0)
}

/// The diagram as Graphviz source. The `names` are in the order of the ids.
pub fn dot(title: &str, structure: &Structure, names: &[&str]) -> String {
    let mut text = format!("digraph {} {{\n", quoted(title));
    text += "  rankdir=BT;\n  node [shape=plaintext];\n  edge [dir=none];\n";
    for (id, name) in names.iter().enumerate() {
        text += &format!("  {id} [label={}];\n", quoted(name));
    }
    for level in levels(structure, names.len()) {
        text += &format!("  {{ rank=same; {}; }}\n", level.iter().join("; "));
    }
    for (lower, upper) in structure.covers() {
        text += &format!("  {lower} -> {upper};\n");
    }
    text + "}\n"
}
