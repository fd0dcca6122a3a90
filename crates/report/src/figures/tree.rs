//! The game tree of a canonical form. Left's moves slant down to the left, and Right's to the right.

use value_core::{Handle, Player, Store};

use super::MOST_VALUES;
use crate::error::{Error, Result};
use value_view::canvas::{Canvas, Label, Medium, quoted};
use value_view::svg::PLAYER_COLOURS;

/// A tree goes down to its numbers, or as deep as it has at most so many nodes. Its first moves always show.
const MOST_NODES: usize = 48;
/// The longest names at the end of a branch, and within the tree.
const LEAF_NAME: usize = 24;
const INNER_NAME: usize = 10;
const ROW_HEIGHT: f64 = 64.0;
const GAP: f64 = 12.0;

struct Node {
    label: Label,
    depth: usize,
    x: f64,
    /// The places of each player's options.
    options: [Vec<usize>; 2],
}

#[derive(Default)]
struct Forest {
    nodes: Vec<Node>,
    /// For each depth, the width that is taken.
    widths: Vec<f64>,
}

/// The trees of `values`, side by side.
pub fn trees(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let mut forest = Forest::default();
    for &value in values {
        forest.grow(store, value, 0, depth(store, value)?)?;
        let width = forest.width() + 2.0 * GAP;
        forest.widths.fill(width);
    }
    let Forest { nodes, widths } = &forest;
    let edges = nodes.iter().enumerate().flat_map(|(from, node)| {
        Player::BOTH
            .into_iter()
            .flat_map(move |side| node.options[side].iter().map(move |&to| (from, to, side)))
    });
    if medium == Medium::Dot {
        let shape = |label: &Label| {
            if label.plain.is_empty() {
                "shape=point".to_owned()
            } else {
                format!("label={}", quoted(&label.plain))
            }
        };
        let nodes = nodes
            .iter()
            .enumerate()
            .map(|(place, node)| format!("  {place} [{}];\n", shape(&node.label)));
        let edges = edges.map(|(from, to, side)| {
            format!(
                "  {from} -> {to} [color=\"{}\", label={}];\n",
                PLAYER_COLOURS[side],
                ["L", "R"][side]
            )
        });
        return Ok(format!(
            "digraph tree {{\n  ordering=out;\n  node [shape=plaintext];\n{}}}\n",
            String::from_iter(nodes.chain(edges))
        ));
    }
    // A wide tree is taller too, so that its edges keep some slope.
    let row = ROW_HEIGHT.max(forest.width() / 16.0).round();
    let point = |node: &Node| (node.x + GAP, 20.0 + row * node.depth as f64);
    let mut canvas = Canvas::new(
        medium,
        (forest.width(), 40.0 + row * (widths.len().max(1) - 1) as f64),
        "Game tree",
    )?;
    edges.for_each(|(from, to, side)| {
        canvas.line(&[point(&nodes[from]), point(&nodes[to])], PLAYER_COLOURS[side], 1.5)
    });
    nodes.iter().for_each(|node| canvas.node(point(node), &node.label));
    Ok(canvas.finish())
}

fn depth(store: &Store, root: Handle) -> Result<usize> {
    let (mut level, mut nodes) = (vec![root], 1);
    for depth in 0.. {
        let mut next = Vec::new();
        for &value in level.iter().filter(|&&value| depth == 0 || store.as_number(value).is_none())
        {
            next.extend(
                [store.options(value, Player::Left)?, store.options(value, Player::Right)?]
                    .concat(),
            );
        }
        nodes += next.len();
        if depth == 0 && nodes > MOST_VALUES {
            return Err(Error::TooMany(nodes));
        } else if next.is_empty() || depth > 0 && nodes > MOST_NODES {
            return Ok(depth);
        }
        level = next;
    }
    Ok(0)
}

impl Forest {
    fn width(&self) -> f64 {
        self.widths.iter().copied().fold(0.0, f64::max)
    }

    /// Each node comes to the right of its Left options and of all that is on its level, and to the left of
    /// its Right options.
    fn grow(
        &mut self,
        store: &Store,
        value: Handle,
        depth: usize,
        deepest: usize,
    ) -> Result<usize> {
        let is_leaf = depth == deepest || depth > 0 && store.as_number(value).is_some();
        let label = match is_leaf || depth == 0 {
            true => Label::value(store, value, LEAF_NAME).or(is_leaf.then(|| Label::words("…"))),
            false => Label::value(store, value, INNER_NAME),
        };
        if self.widths.len() <= depth + usize::from(!is_leaf) {
            self.widths.resize(
                depth + 1 + usize::from(!is_leaf),
                self.widths.last().copied().unwrap_or_default(),
            );
        }
        let (label, mut options, mut x) =
            (label.unwrap_or_default(), [Vec::new(), Vec::new()], 0.0);
        let half = (label.width() + GAP) / 2.0;
        for side in Player::BOTH {
            if side == Player::Right {
                let beyond_options = options[Player::Left]
                    .last()
                    .map_or(0.0, |&last: &usize| self.nodes[last].x + 2.0 * GAP);
                x = beyond_options.max(self.widths[depth] + half);
                self.widths[depth] = x + half;
                self.widths
                    .iter_mut()
                    .skip(depth + 1)
                    .for_each(|width| *width = width.max(x + GAP));
            }
            for &option in if is_leaf { &[] } else { store.options(value, side)? } {
                options[side].push(self.grow(store, option, depth + 1, deepest)?);
            }
        }
        self.nodes.push(Node { label, depth, x, options });
        Ok(self.nodes.len() - 1)
    }
}
