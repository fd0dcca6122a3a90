//! The game tree of a canonical form. Left's moves slant down to the left, and Right's to the right.

use value_core::{Handle, Player, Store};
use value_view::canvas::{Canvas, Label, Medium, quoted};
use value_view::svg::{PLAYER_COLOURS, Point};

use super::finished::checked;
use crate::error::{Error, Result};
use crate::limits::MOST_VALUES;

/// A tree goes down to its numbers, or as deep as it has at most so many nodes. Its first moves always show.
const MOST_NODES: usize = 48;

/// The longest name at the root or at the end of a branch.
const LONGEST_OUTER_NAME: usize = 24;

/// The longest name within the tree.
const LONGEST_INNER_NAME: usize = 10;

const LEAST_ROW_HEIGHT: f64 = 64.0;
const GAP: f64 = 12.0;

/// One position of a tree.
struct TreeNode {
    label: Label,
    depth: usize,
    x: f64,
    /// The places in the forest of each player's options.
    options: [Vec<usize>; 2],
}

/// A move, between the places of two nodes in the forest.
struct Edge {
    from: usize,
    to: usize,
    mover: Player,
}

/// Trees that stand side by side, laid out from left to right.
#[derive(Default)]
struct Forest {
    nodes: Vec<TreeNode>,
    /// For each depth, how far to the right its row is taken.
    taken: Vec<f64>,
}

/// The trees of `values`, side by side.
pub fn trees(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    let mut forest = Forest::default();
    for &value in values {
        forest.add_subtree(store, value, 0, drawn_depth(store, value)?)?;
        // The next tree starts to the right of the whole of this one.
        let start_of_next = forest.width() + 2.0 * GAP;
        forest.taken.fill(start_of_next);
    }
    match medium {
        Medium::Dot => Ok(forest.in_dot()),
        _ => checked(forest.on_canvas(medium)?, medium),
    }
}

/// How many moves deep the tree of `root` is drawn.
fn drawn_depth(store: &Store, root: Handle) -> Result<usize> {
    let mut level = all_options(store, &[root])?;
    let mut nodes = 1 + level.len();
    if nodes > MOST_VALUES {
        return Err(Error::TooMany(nodes));
    }
    if level.is_empty() {
        return Ok(0);
    }
    let mut depth = 1;
    loop {
        // Below the root, a number ends its branch.
        level.retain(|&value| store.as_number(value).is_none());
        level = all_options(store, &level)?;
        nodes += level.len();
        if level.is_empty() || nodes > MOST_NODES {
            return Ok(depth);
        }
        depth += 1;
    }
}

/// Both players' options of each of `values`, with repeats.
fn all_options(store: &Store, values: &[Handle]) -> Result<Vec<Handle>> {
    let mut options = Vec::new();
    for &value in values {
        for side in Player::BOTH {
            options.extend(store.options(value, side)?);
        }
    }
    Ok(options)
}

impl Forest {
    fn width(&self) -> f64 {
        self.taken.iter().copied().fold(0.0, f64::max)
    }

    /// Adds `value` at `depth`, with its options down to the depth `deepest`, and returns its place.
    ///
    /// Its Left options are laid out first, then the value itself, and then its Right options. So Left's
    /// moves slant to the left and Right's to the right.
    fn add_subtree(
        &mut self,
        store: &Store,
        value: Handle,
        depth: usize,
        deepest: usize,
    ) -> Result<usize> {
        let is_root = depth == 0;
        let is_leaf = depth == deepest || !is_root && store.as_number(value).is_some();
        let longest_name = if is_root || is_leaf { LONGEST_OUTER_NAME } else { LONGEST_INNER_NAME };
        let label = match Label::value(store, value, longest_name) {
            Some(name) => name,
            None if is_leaf => Label::words("…"),
            // An empty label is drawn as a dot.
            None => Label::default(),
        };
        self.open_rows_to(if is_leaf { depth } else { depth + 1 });

        let mut left = Vec::new();
        if !is_leaf {
            left =
                self.add_options(store, store.options(value, Player::Left)?, depth + 1, deepest)?;
        }
        let x = self.take_room(&label, depth, left.last().copied());
        let mut right = Vec::new();
        if !is_leaf {
            right =
                self.add_options(store, store.options(value, Player::Right)?, depth + 1, deepest)?;
        }
        self.nodes.push(TreeNode { label, depth, x, options: [left, right] });
        Ok(self.nodes.len() - 1)
    }

    /// Adds the subtree of each of `options` at `depth`, and returns their places.
    fn add_options(
        &mut self,
        store: &Store,
        options: &[Handle],
        depth: usize,
        deepest: usize,
    ) -> Result<Vec<usize>> {
        options.iter().map(|&option| self.add_subtree(store, option, depth, deepest)).collect()
    }

    /// Makes sure that there is a row at `depth`. A new row starts where the row above it has come to.
    fn open_rows_to(&mut self, depth: usize) {
        if self.taken.len() <= depth {
            let start = self.taken.last().copied().unwrap_or_default();
            self.taken.resize(depth + 1, start);
        }
    }

    /// Puts `label` in the row at `depth`, to the right of all that is there and of its own
    /// `last_left_option`, and returns its x. Whatever is added below it later comes to its right.
    fn take_room(&mut self, label: &Label, depth: usize, last_left_option: Option<usize>) -> f64 {
        let half_width = (label.width() + GAP) / 2.0;
        let beyond_options = last_left_option.map_or(0.0, |place| self.nodes[place].x + 2.0 * GAP);
        let x = beyond_options.max(self.taken[depth] + half_width);
        self.taken[depth] = x + half_width;
        for taken in &mut self.taken[depth + 1..] {
            *taken = taken.max(x + GAP);
        }
        x
    }

    fn edges(&self) -> Vec<Edge> {
        let mut edges = Vec::new();
        for (from, node) in self.nodes.iter().enumerate() {
            for mover in Player::BOTH {
                edges.extend(node.options[mover].iter().map(|&to| Edge { from, to, mover }));
            }
        }
        edges
    }

    /// The trees as Graphviz source.
    fn in_dot(&self) -> String {
        let mut text = "digraph tree {\n  ordering=out;\n  node [shape=plaintext];\n".to_owned();
        for (place, node) in self.nodes.iter().enumerate() {
            text += &match node.label.plain.as_str() {
                "" => format!("  {place} [shape=point];\n"),
                name => format!("  {place} [label={}];\n", quoted(name)),
            };
        }
        for Edge { from, to, mover } in self.edges() {
            let colour = PLAYER_COLOURS[mover];
            let letter = ["L", "R"][mover];
            text += &format!("  {from} -> {to} [color=\"{colour}\", label={letter}];\n");
        }
        text + "}\n"
    }

    /// The trees drawn in `medium`.
    fn on_canvas(&self, medium: Medium) -> Result<String> {
        const MARGIN: f64 = 20.0;
        // A wide tree is taller too, so that its edges keep some slope.
        let row_height = LEAST_ROW_HEIGHT.max(self.width() / 16.0).round();
        let height = 2.0 * MARGIN + row_height * self.taken.len().saturating_sub(1) as f64;
        let points: Vec<Point> = self
            .nodes
            .iter()
            .map(|node| (node.x + GAP, MARGIN + row_height * node.depth as f64))
            .collect();
        let mut canvas = Canvas::new(medium, (self.width(), height), "Game tree")?;
        for Edge { from, to, mover } in self.edges() {
            canvas.line(&[points[from], points[to]], PLAYER_COLOURS[mover], 1.5);
        }
        for (node, &point) in self.nodes.iter().zip(&points) {
            canvas.node(point, &node.label);
        }
        Ok(canvas.finish())
    }
}
