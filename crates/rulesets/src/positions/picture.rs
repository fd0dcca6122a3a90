//! Hackenbush pictures: coloured edges that stand on the ground, which is vertex 0.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::diagram::{Diagram, Link};
use super::edge_list::{Colour, EdgeList};
use super::grid::Grid;
use super::isomorphism::LabelledDigraph;
use super::position::{Position, Visit};
use super::{distinct_images, spilled_bytes};
use crate::error::{Result, at_most};
use crate::limits;

const GROUND: u16 = 0;
const GROUND_NAME: &str = "0";

/// The height of a vertex that no path joins to the ground. It is above any real height, and leaves
/// room to add 1.
const UNREACHED: u16 = u16::MAX - 1;

/// A number for each vertex.
type PerVertex = SmallVec<[u16; 16]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Edge {
    ends: [u16; 2],
    pub(crate) colour: Colour,
}

/// Edges that each have a path to the ground. Loops and parallel edges are allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Picture {
    pub(crate) edges: SmallVec<[Edge; 8]>,
    /// The names that the vertices were typed with, so that the options print the same way.
    names: Option<Arc<Vec<String>>>,
}

/// The letter that an edge of this colour is printed with.
fn letter(colour: Colour) -> u8 {
    match colour {
        Colour::Left => b'b',
        Colour::Right => b'r',
        _ => b'g',
    }
}

impl Picture {
    /// Reads a stalk such as `brg`, or a list of edges such as `0-a:b,a-b:r`.
    pub(crate) fn read(text: &str, colours: &[Colour]) -> Result<Picture> {
        if text.contains(['-', '>', '<', ',', ':']) {
            Picture::read_edges(text, colours)
        } else {
            Picture::read_stalk(text, colours)
        }
    }

    fn read_stalk(text: &str, colours: &[Colour]) -> Result<Picture> {
        let letters = colours.iter().copied().map(letter).collect_vec();
        let stalk = Grid::read_strip(text, &letters)?;
        let mut picture = Picture::default();
        for (foot, symbol) in (0..).zip(stalk.squares()) {
            let index = letters.iter().position(|letter| letter == symbol);
            let colour = colours[index.expect("a strip holds only its symbols")];
            picture.edges.push(Edge { ends: [foot, foot + 1], colour });
        }
        Ok(picture)
    }

    /// Reads a list of edges. In a game with only one colour, an edge need not name it.
    fn read_edges(text: &str, colours: &[Colour]) -> Result<Picture> {
        let list = EdgeList::read(text, "-", colours)?;
        let edge_count = list.mentions.iter().filter(|mention| mention.step.is_some()).count();
        at_most(edge_count, limits::SQUARES, "edges")?;

        // The ground comes first, wherever it is mentioned. `numbers` has the new number of each vertex.
        let mut names = vec![GROUND_NAME.to_owned()];
        let mut numbers = Vec::new();
        for name in &list.names {
            if name == GROUND_NAME {
                numbers.push(GROUND);
            } else {
                at_most(names.len(), limits::SQUARES, "vertices")?;
                numbers.push(names.len() as u16);
                names.push(name.clone());
            }
        }

        let mut starts_of_walks = list.mentions.iter().filter(|mention| mention.step.is_none());
        if let Some(mention) = starts_of_walks.find(|mention| mention.colour != Colour::Plain) {
            let complaint = "colours a vertex; a colour follows an edge, as in 0-1:b";
            return Err(list.fault_at(mention, complaint));
        }
        let mut picture = Picture { edges: SmallVec::new(), names: Some(Arc::new(names)) };
        for mention in &list.mentions {
            let Some(step) = mention.step else { continue };
            let colour = match (mention.colour, colours) {
                (Colour::Plain, &[only_colour]) => only_colour,
                (Colour::Plain, _) => {
                    let complaint = "ends an edge with no colour; add :b, :r or :g";
                    return Err(list.fault_at(mention, complaint));
                }
                (colour, _) => colour,
            };
            let ends = [numbers[step.previous], numbers[mention.vertex]];
            picture.edges.push(Edge { ends, colour });
        }

        let roots = picture.roots(|_| true);
        for mention in &list.mentions {
            if roots.get(usize::from(numbers[mention.vertex])) != Some(&GROUND) {
                return Err(list.fault_at(mention, "has no path to the ground, which is vertex 0"));
            }
        }
        Ok(picture)
    }

    /// One more than the greatest number of a vertex.
    fn vertex_count(&self) -> usize {
        1 + usize::from(self.edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(GROUND))
    }

    /// For each vertex, the least vertex that a path of the edges that `may_use` accepts joins it to.
    fn roots(&self, may_use: impl Fn(&Edge) -> bool) -> PerVertex {
        // A union-find forest, in which a parent is never greater than its child.
        let mut parents: PerVertex = (0..self.vertex_count() as u16).collect();
        for edge in self.edges.iter().filter(|edge| may_use(edge)) {
            let [first, second] = edge.ends.map(|end| find_root(&mut parents, end));
            parents[usize::from(first.max(second))] = first.min(second);
        }
        // In this order each parent already points at its root.
        for vertex in 0..parents.len() {
            parents[vertex] = parents[usize::from(parents[vertex])];
        }
        parents
    }

    /// What still stands after the edge at `index` is cut.
    pub(crate) fn cut(&self, index: usize) -> Picture {
        let mut rest = self.clone();
        rest.edges.remove(index);
        let roots = rest.roots(|_| true);
        rest.edges.retain(|&mut Edge { ends: [end, _], .. }| roots[usize::from(end)] == GROUND);
        rest
    }

    /// Lists the pictures that meet only at the ground.
    pub(crate) fn parts(&self, visit: Visit<Picture>) -> Result<()> {
        let roots = self.roots(|edge| !edge.ends.contains(&GROUND));
        for (vertex, &root) in (0..).zip(&roots) {
            if vertex != root {
                continue;
            }
            // An edge at the ground belongs to the part of its other end.
            let mut edges = SmallVec::new();
            for &edge in &self.edges {
                let [first, second] = edge.ends;
                if roots[usize::from(first.max(second))] == root {
                    edges.push(edge);
                }
            }
            if !edges.is_empty() {
                visit(Picture { edges, names: None })?;
            }
        }
        Ok(())
    }

    /// The picture without names, its vertices numbered in the order in which its edges mention them.
    pub(crate) fn renumbered(mut self) -> Picture {
        let mut numbers: SmallVec<[Option<u16>; 16]> = smallvec![None; self.vertex_count()];
        numbers[usize::from(GROUND)] = Some(GROUND);
        let mut last_number = GROUND;
        for edge in &mut self.edges {
            for end in &mut edge.ends {
                *end = *numbers[usize::from(*end)].get_or_insert_with(|| {
                    last_number += 1;
                    last_number
                });
            }
        }
        Picture { edges: self.edges, names: None }
    }

    /// Every picture of `size` edges, up to isomorphism.
    pub(crate) fn all(size: usize, colours: &[Colour]) -> Vec<Picture> {
        // Every picture has an edge that holds up no other, so pictures grow an edge at a time.
        let mut pictures = vec![Picture::default()];
        for _ in 0..size {
            pictures =
                distinct_images(&pictures, |picture| picture.extensions(colours), Picture::cmp);
        }
        // Stalks come first, since they are the easiest to read.
        let (mut stalks, others): (Vec<_>, Vec<_>) =
            pictures.into_iter().partition(Picture::is_stalk);
        stalks.extend(others);
        stalks
    }

    /// The canonical pictures with one more edge, which joins an old vertex to an old or a new vertex.
    fn extensions(&self, colours: &[Colour]) -> Vec<Picture> {
        let new_vertex = self.vertex_count() as u16;
        let mut extensions = Vec::new();
        for low in 0..new_vertex {
            for (high, &colour) in (low..=new_vertex).cartesian_product(colours) {
                let mut picture = self.clone();
                picture.edges.push(Edge { ends: [low, high], colour });
                extensions.push(picture.canonical());
            }
        }
        extensions
    }

    /// The same picture for all that are isomorphic, numbered upwards from the ground.
    fn canonical(mut self) -> Picture {
        let heights = self.heights();
        let mut order = self.labelled().canonical_order();
        order.sort_by_key(|&vertex| heights[vertex]);

        let mut numbers: PerVertex = smallvec![GROUND; order.len()];
        for (number, &vertex) in (0..).zip(&order) {
            numbers[vertex] = number;
        }
        for edge in &mut self.edges {
            edge.ends = edge.ends.map(|end| numbers[usize::from(end)]);
            edge.ends.sort_unstable();
        }
        self.edges.sort_unstable();
        self
    }

    /// The picture as a table of labels. A label counts the edges between two vertices, in one byte
    /// for each colour, and its top bit marks the ground.
    fn labelled(&self) -> LabelledDigraph {
        let count = self.vertex_count();
        let mut labels: SmallVec<[u64; 64]> = smallvec![0; count * count];
        labels[usize::from(GROUND)] = 1 << 63;
        for edge in &self.edges {
            let [first, second] = edge.ends.map(usize::from);
            let one_of_its_colour = 1 << (8 * edge.colour as u32);
            labels[first * count + second] += one_of_its_colour;
            labels[second * count + first] += one_of_its_colour;
        }
        LabelledDigraph::new(count, |from, to| labels[from * count + to])
    }

    /// Each vertex's distance from the ground.
    fn heights(&self) -> PerVertex {
        let mut heights: PerVertex = smallvec![UNREACHED; self.vertex_count()];
        heights[usize::from(GROUND)] = 0;
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for edge in &self.edges {
                let [first, second] = edge.ends.map(usize::from);
                for (from, to) in [(first, second), (second, first)] {
                    if heights[from] + 1 < heights[to] {
                        heights[to] = heights[from] + 1;
                        has_changed = true;
                    }
                }
            }
        }
        heights
    }

    /// Whether the picture is one path up from the ground, and prints as a row of letters.
    fn is_stalk(&self) -> bool {
        self.names.is_none()
            && (0..).zip(&self.edges).all(|(foot, edge)| edge.ends == [foot, foot + 1])
    }

    fn vertex_name(&self, vertex: u16) -> String {
        match &self.names {
            Some(names) => names[usize::from(vertex)].clone(),
            None => vertex.to_string(),
        }
    }

    fn edge_name(&self, edge: &Edge) -> String {
        let [first, second] = edge.ends.map(|end| self.vertex_name(end));
        format!("{first}-{second}:{}", char::from(letter(edge.colour)))
    }
}

/// The root of `vertex` in a union-find forest. The path to the root is halved on the way.
fn find_root(parents: &mut [u16], mut vertex: u16) -> u16 {
    loop {
        let parent = parents[usize::from(vertex)];
        if parent == vertex {
            return vertex;
        }
        let grandparent = parents[usize::from(parent)];
        parents[usize::from(vertex)] = grandparent;
        vertex = grandparent;
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_stalk() {
            let letters = self.edges.iter().map(|edge| letter(edge.colour)).collect_vec();
            return Grid::strip(&letters).fmt(f);
        }
        write!(f, "[{}]", self.edges.iter().map(|edge| self.edge_name(edge)).format(","))
    }
}

impl Position for Picture {
    /// One line for the edges that start at each height, above a line for the ground.
    fn draw(&self) -> String {
        let heights = self.heights();
        let is_stalk = self.is_stalk();
        let mut levels = vec![Vec::new(); heights.len()];
        for edge in &self.edges {
            let [first, second] = edge.ends.map(|end| heights[usize::from(end)]);
            let name = if is_stalk {
                format!(" {}", char::from(letter(edge.colour)))
            } else {
                self.edge_name(edge)
            };
            levels[usize::from(first.min(second))].push(name);
        }
        levels.retain(|names| !names.is_empty());

        let mut lines = levels.iter().rev().map(|names| names.join("  ")).collect_vec();
        let width = lines.iter().map(|line| line.chars().count()).fold(3, usize::max);
        lines.push("=".repeat(width));
        lines.join("\n")
    }

    fn diagram(&self) -> Diagram {
        let edges = self.edges.iter().map(|edge| Link {
            ends: edge.ends.map(usize::from),
            is_directed: false,
            owner: edge.colour.owner(),
        });
        Diagram::Grounded { heights: self.heights().to_vec(), edges: edges.collect() }
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.edges)
    }
}
