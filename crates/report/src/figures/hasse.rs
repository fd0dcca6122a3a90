//! The Hasse diagram of a day: drawn for a small one, and as Graphviz source for any.

use itertools::Itertools;
use maud::{Markup, html};
use posets::{Id, Order, Structure};
use tables::display_width;
use value_core::{Handle, Store};

use crate::error::Result;
use value_view::canvas::{Canvas, Label, Medium, quoted};
use value_view::svg::{Anchor, INK, Point, Svg, label, linked, rounded};

const ROW_HEIGHT: f64 = 56.0;
const COVER_COLOUR: &str = "#8793a3";
/// A value with a longer name is given by its number.
const LONGEST_NAME: usize = 32;

/// The ids of each rank, from the bottom up.
fn levels(structure: &Structure, count: usize) -> Vec<Vec<Id>> {
    let mut levels = vec![Vec::new(); structure.levels() as usize];
    Id::range(count).for_each(|id| levels[structure.rank(id) as usize].push(id));
    levels
}

/// Each value's offset from the centre line, in columns.
///
/// From the bottom up, each level takes the arrangement whose covers run straightest.
fn offsets(structure: &Structure, levels: &[Vec<Id>]) -> Vec<f64> {
    /// Wider levels have too many arrangements to try.
    const WIDEST_SEARCHED: usize = 6;
    let mut offsets = vec![0.0; levels.iter().map(Vec::len).sum()];
    for level in levels {
        let offset = |place: usize| place as f64 - (level.len() - 1) as f64 / 2.0;
        let covers =
            structure.covers().iter().filter(|cover| level.contains(&cover.1)).collect_vec();
        let slant = |arrangement: &Vec<Id>| -> f64 {
            let of_cover = |&&(lower, upper): &&(Id, Id)| {
                let place = arrangement.iter().position(|&id| id == upper)?;
                Some(f64::powi(offset(place) - offsets[lower.index()], 2))
            };
            covers.iter().filter_map(of_cover).sum()
        };
        let tries = if level.len() <= WIDEST_SEARCHED { usize::MAX } else { 1 };
        // The first arrangement puts each value above the middle of those that it covers.
        let middle = |id: &Id| {
            let below = covers
                .iter()
                .filter(|cover| cover.1 == *id)
                .map(|cover| offsets[cover.0.index()])
                .collect_vec();
            if tries > 1 { 0.0 } else { below.iter().sum::<f64>() / below.len().max(1) as f64 }
        };
        let sorted = level.iter().map(|id| (middle(id), *id)).sorted_by(|a, b| a.0.total_cmp(&b.0));
        let arrangements = sorted.map(|(_, id)| id).permutations(level.len()).take(tries);
        let best = arrangements.min_by(|a, b| slant(a).total_cmp(&slant(b))).unwrap_or_default();
        for (place, id) in best.into_iter().enumerate() {
            offsets[id.index()] = offset(place);
        }
    }
    offsets
}

/// The size of a diagram whose widest name has `widest` pixels, and the centre of each value.
fn layout(structure: &Structure, count: usize, widest: f64) -> (Point, Vec<Point>) {
    let levels = levels(structure, count);
    let (offsets, pitch) = (offsets(structure, &levels), widest + 16.0);
    let width = pitch * levels.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let row = ROW_HEIGHT.max(width / 2.0 / levels.len().max(6) as f64).round();
    let height = row * levels.len() as f64;
    let centre = |id: Id| {
        (
            width / 2.0 + pitch * offsets[id.index()],
            height - row * (f64::from(structure.rank(id)) + 0.5),
        )
    };
    ((width, height), Id::range(count).map(centre).collect())
}

/// The order among `values`, each taken once. One whose name is long is given by its place among them.
pub fn hasse_diagram(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let values = (1..).zip(values.iter().copied()).unique_by(|numbered| numbered.1).collect_vec();
    let pairs = values.iter().cartesian_product(&values);
    let leq: Vec<bool> = pairs.map(|(a, b)| store.leq(a.1, b.1)).try_collect()?;
    let structure = Structure::of(&Order::from_fn(values.len(), |a, b| {
        leq[a.index() * values.len() + b.index()]
    }));
    let named = |&(row, value): &(usize, Handle)| {
        Label::value(store, value, LONGEST_NAME)
            .unwrap_or_else(|| Label::words(&format!("row {row}")))
    };
    let labels = values.iter().map(named).collect_vec();
    if medium == Medium::Dot {
        return Ok(dot(
            "order",
            &structure,
            &labels.iter().map(|label| label.plain.as_str()).collect_vec(),
        ));
    }
    let (size, centres) =
        layout(&structure, labels.len(), labels.iter().map(Label::width).fold(32.0, f64::max));
    let mut canvas = Canvas::new(medium, size, "Hasse diagram")?;
    for (lower, upper) in structure.covers() {
        canvas.line(&[centres[lower.index()], centres[upper.index()]], COVER_COLOUR, 1.2);
    }
    centres.into_iter().zip(&labels).for_each(|(centre, label)| canvas.node(centre, label));
    Ok(canvas.finish())
}

/// Each id has a name and perhaps an address, and becomes a group of the class `node`.
pub fn hasse(title: &str, structure: &Structure, nodes: &[(String, Option<String>)]) -> Markup {
    let box_width = |name: &&str| (8.0 * display_width(name) as f64 + 16.0).max(40.0);
    let widest = nodes.iter().map(|(name, _)| box_width(&name.as_str())).fold(0.0, f64::max);
    let ((width, height), centres) = layout(structure, nodes.len(), widest);
    let centre = |id: Id| centres[id.index()];
    let mut svg = Svg::new(width, height, title);
    for &(lower, upper) in structure.covers() {
        svg.line(&[centre(lower), centre(upper)], COVER_COLOUR, 1.2);
    }
    for (id, (name, address)) in Id::range(nodes.len()).zip(nodes) {
        let ((x, y), size) = (centre(id), box_width(&name.as_str()));
        let node = html! {
            g.node {
                rect x=(rounded(x - size / 2.0)) y=(rounded(y - 14.0)) width=(size) height="28" rx="14"
                    fill="#fff" stroke=(INK) {}
                (label((x, y), Anchor::Middle, name))
            }
        };
        svg.add(linked(address.as_deref(), node));
    }
    svg.finish()
}

pub fn dot(title: &str, structure: &Structure, names: &[&str]) -> String {
    let nodes =
        names.iter().enumerate().map(|(id, name)| format!("  {id} [label={}];\n", quoted(name)));
    let ranks = levels(structure, names.len());
    let ranks =
        ranks.iter().map(|level| format!("  {{ rank=same; {}; }}\n", level.iter().join("; ")));
    let covers = structure.covers().iter().map(|(lower, upper)| format!("  {lower} -> {upper};\n"));
    format!(
        "digraph {} {{\n  rankdir=BT;\n  node [shape=plaintext];\n  edge [dir=none];\n{}}}\n",
        quoted(title),
        nodes.chain(ranks).chain(covers).collect::<String>()
    )
}
