//! The Hasse diagram of a day: drawn for a small one, and as Graphviz source for any.

use itertools::Itertools;
use maud::{Markup, html};
use posets::{Order, Structure};
use tables::display_width;
use value_core::{Id, Store, Value};

use super::svg::{Anchor, INK, Svg, label, linked, rounded};
use crate::typeset;

const ROW_HEIGHT: f64 = 56.0;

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
        let arrangements = level.iter().copied().permutations(level.len()).take(tries);
        let best = arrangements.min_by(|a, b| slant(a).total_cmp(&slant(b))).unwrap_or_default();
        for (place, id) in best.into_iter().enumerate() {
            offsets[id.index()] = offset(place);
        }
    }
    offsets
}

/// As SVG, the order among `values`, each taken once.
pub fn hasse_diagram(store: &Store, values: &[Value]) -> Result<String, value_core::Error> {
    let values = values.iter().copied().unique().collect_vec();
    let pairs = values.iter().cartesian_product(&values);
    let leq: Vec<bool> = pairs.map(|(&a, &b)| store.leq(a, b)).try_collect()?;
    let order = Order::from_fn(values.len(), |a, b| leq[a.index() * values.len() + b.index()]);
    let node = |&value| typeset::value(store, value).map(|name| (name, None));
    let nodes: Vec<_> = values.iter().map(node).try_collect()?;
    Ok(hasse("Hasse diagram", &Structure::of(&order), &nodes).into())
}

/// Each id has a name and perhaps an address, and becomes a group of the class `node`.
pub fn hasse(title: &str, structure: &Structure, nodes: &[(String, Option<String>)]) -> Markup {
    let names = nodes.iter().map(|(name, _)| name.as_str()).collect_vec();
    let levels = levels(structure, names.len());
    let offsets = offsets(structure, &levels);
    let box_width = |name: &&str| (8.0 * display_width(name) as f64 + 16.0).max(40.0);
    let pitch = names.iter().map(box_width).fold(0.0, f64::max) + 16.0;
    let width = pitch * levels.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let height = ROW_HEIGHT * levels.len() as f64;
    let centre = |id: Id| {
        let y = height - ROW_HEIGHT * (f64::from(structure.rank(id)) + 0.5);
        (width / 2.0 + pitch * offsets[id.index()], y)
    };
    let mut svg = Svg::new(width, height, title);
    for &(lower, upper) in structure.covers() {
        svg.line(&[centre(lower), centre(upper)], "#8793a3", 1.2);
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
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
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
