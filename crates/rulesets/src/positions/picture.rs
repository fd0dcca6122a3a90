//! Hackenbush pictures: coloured edges that stand on the ground, which is vertex 0.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::edge_list::{Colour, EdgeList};
use super::grid::Grid;
use super::isomorphism::Labels;
use super::spilled_bytes;
use crate::error::{Result, at_most};
use crate::limits;
use crate::positions::diagram::{Diagram, Link};
use crate::positions::position::{Position, Visit};

const GROUND: u16 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Edge {
    ends: [u16; 2],
    pub(crate) colour: Colour,
}

/// Every edge has a path to the ground. Loops and parallel edges are allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Picture {
    pub(crate) edges: SmallVec<[Edge; 8]>,
    names: Option<Arc<Vec<String>>>,
}

fn letter(colour: Colour) -> u8 {
    match colour {
        Colour::Left => b'b',
        Colour::Right => b'r',
        _ => b'g',
    }
}

impl Picture {
    /// Reads a stalk or a list of edges. Where there is only one colour, an edge need not name it.
    pub(crate) fn read(text: &str, colours: &[Colour]) -> Result<Picture> {
        if !text.contains(['-', '>', '<', ',', ':']) {
            let letters = colours.iter().map(|&colour| letter(colour)).collect_vec();
            let stalk = Grid::read_strip(text, &letters)?;
            let edges = (0..).zip(stalk.squares()).filter_map(|(foot, &symbol)| {
                let colour = *colours.iter().find(|&&colour| letter(colour) == symbol)?;
                Some(Edge { ends: [foot, foot + 1], colour })
            });
            return Ok(Picture { edges: edges.collect(), names: None });
        }
        let list = EdgeList::read(text, "-", colours)?;
        let links = || list.stops.iter().filter_map(|stop| Some((stop.link?.0, stop)));
        at_most(links().count(), limits::SQUARES, "edges")?;
        let mut names = vec!["0".to_owned()];
        names.extend(list.names.iter().filter(|&name| name != "0").cloned());
        at_most(names.len() - 1, limits::SQUARES, "vertices")?;
        let ground = list.names.iter().position(|name| name == "0").unwrap_or(usize::MAX);
        let number =
            |v: usize| if v == ground { GROUND } else { (v + usize::from(v < ground)) as u16 };
        if let Some(stop) =
            list.stops.iter().find(|s| s.link.is_none() && s.colour != Colour::Plain)
        {
            return Err(
                list.error_at(stop, "colours a vertex; a colour follows an edge, as in 0-1:b")
            );
        }
        let mut picture = Picture::default();
        for (from, stop) in links() {
            let colour = match (stop.colour, colours) {
                (Colour::Plain, &[only]) => only,
                (Colour::Plain, _) => {
                    return Err(
                        list.error_at(stop, "ends an edge with no colour; add :b, :r or :g")
                    );
                }
                (colour, _) => colour,
            };
            picture.edges.push(Edge { ends: [number(from), number(stop.vertex)], colour });
        }
        let roots = picture.roots(true);
        let floats = |v: usize| roots.get(usize::from(number(v))) != Some(&GROUND);
        if let Some(stop) = list.stops.iter().find(|stop| floats(stop.vertex)) {
            return Err(list.error_at(stop, "has no path to the ground, which is vertex 0"));
        }
        Ok(Picture { names: Some(Arc::new(names)), ..picture })
    }

    fn order(&self) -> usize {
        1 + usize::from(self.edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(GROUND))
    }

    /// For each vertex, the least that a path joins it to.
    fn roots(&self, through_ground: bool) -> SmallVec<[u16; 16]> {
        let mut parents: SmallVec<[u16; 16]> = (0..self.order() as u16).collect();
        for edge in self.edges.iter().filter(|e| through_ground || !e.ends.contains(&GROUND)) {
            let [a, b] = edge.ends.map(|mut vertex| {
                while parents[usize::from(vertex)] != vertex {
                    let grandparent = parents[usize::from(parents[usize::from(vertex)])];
                    parents[usize::from(vertex)] = grandparent;
                    vertex = grandparent;
                }
                vertex
            });
            parents[usize::from(a.max(b))] = a.min(b);
        }
        for vertex in 0..parents.len() {
            parents[vertex] = parents[usize::from(parents[vertex])];
        }
        parents
    }

    /// What still stands after one edge is cut.
    pub(crate) fn cut(&self, edge: usize) -> Picture {
        let mut rest = self.clone();
        rest.edges.remove(edge);
        let roots = rest.roots(true);
        rest.edges.retain(|edge| roots[usize::from(edge.ends[0])] == GROUND);
        rest
    }

    /// Lists the pictures that meet only at the ground.
    pub(crate) fn parts(&self, visit: Visit<Picture>) -> Result<()> {
        let roots = self.roots(false);
        let root = |edge: &Edge| roots[usize::from(edge.ends[0].max(edge.ends[1]))];
        for part in (0..).zip(&roots).filter(|&(vertex, &root)| vertex == root).map(|pair| pair.0) {
            let edges: SmallVec<_> =
                self.edges.iter().copied().filter(|e| root(e) == part).collect();
            if !edges.is_empty() {
                visit(Picture { edges, names: None })?;
            }
        }
        Ok(())
    }

    /// The picture without names, its vertices numbered as its edges mention them.
    pub(crate) fn renumbered(mut self) -> Picture {
        let mut numbers: SmallVec<[u16; 16]> = smallvec![GROUND; self.order()];
        let mut last = GROUND;
        for end in
            self.edges.iter_mut().flat_map(|edge| &mut edge.ends).filter(|end| **end != GROUND)
        {
            let number = &mut numbers[usize::from(*end)];
            if *number == GROUND {
                last += 1;
                *number = last;
            }
            *end = *number;
        }
        Picture { edges: self.edges, names: None }
    }

    /// Every picture of `size` edges, up to isomorphism. Each has an edge that holds up no other.
    pub(crate) fn all(size: usize, colours: &[Colour]) -> Vec<Picture> {
        let mut pictures = vec![Picture::default()];
        for _ in 0..size {
            pictures = super::distinct_images(
                &pictures,
                &|picture| picture.extensions(colours).collect(),
                Picture::cmp,
            );
        }
        // Stalks are the easiest to read.
        let (mut stalks, mut others): (Vec<_>, Vec<_>) =
            pictures.into_iter().partition(Picture::is_stalk);
        stalks.append(&mut others);
        stalks
    }

    fn extensions(&self, colours: &[Colour]) -> impl Iterator<Item = Picture> {
        let order = self.order() as u16;
        let ends = (0..order).flat_map(move |low| (low..=order).map(move |high| [low, high]));
        ends.cartesian_product(colours).map(|(ends, &colour)| {
            let mut picture = self.clone();
            picture.edges.push(Edge { ends, colour });
            picture.canonical()
        })
    }

    /// The same picture for all that are isomorphic, numbered upwards from the ground.
    fn canonical(mut self) -> Picture {
        let count = self.order();
        let mut table: SmallVec<[u64; 64]> = smallvec![0; count * count];
        table[0] = 1 << 63;
        for Edge { ends, colour } in &self.edges {
            let [a, b] = ends.map(usize::from);
            table[a * count + b] += 1 << (8 * *colour as u32);
            table[b * count + a] += 1 << (8 * *colour as u32);
        }
        let mut order = Labels::new(count, |a, b| table[a * count + b]).canonical_order();
        let heights = self.heights();
        order.sort_by_cached_key(|&vertex| heights[vertex]);
        for edge in &mut self.edges {
            let place =
                |end: u16| order.iter().take_while(|&&v| v != usize::from(end)).count() as u16;
            edge.ends = edge.ends.map(place);
            edge.ends = [edge.ends[0].min(edge.ends[1]), edge.ends[0].max(edge.ends[1])];
        }
        self.edges.sort_unstable();
        self
    }

    /// Each vertex's distance from the ground.
    fn heights(&self) -> SmallVec<[u16; 16]> {
        let mut heights: SmallVec<[u16; 16]> = smallvec![u16::MAX - 1; self.order()];
        heights[0] = 0;
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for [a, b] in self.edges.iter().map(|edge| edge.ends.map(usize::from)) {
                let (low, high) = if heights[a] < heights[b] { (a, b) } else { (b, a) };
                if heights[low] + 1 < heights[high] {
                    (heights[high], has_changed) = (heights[low] + 1, true);
                }
            }
        }
        heights
    }

    fn is_stalk(&self) -> bool {
        self.names.is_none() && (0..).zip(&self.edges).all(|(foot, e)| e.ends == [foot, foot + 1])
    }

    fn name(&self, vertex: u16) -> String {
        self.names.as_ref().map_or(vertex.to_string(), |names| names[usize::from(vertex)].clone())
    }

    fn edge_name(&self, edge: &Edge) -> String {
        let [a, b] = edge.ends.map(|end| self.name(end));
        format!("{a}-{b}:{}", char::from(letter(edge.colour)))
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_stalk() {
            return Grid::strip(&self.edges.iter().map(|e| letter(e.colour)).collect_vec()).fmt(f);
        }
        write!(f, "[{}]", self.edges.iter().map(|edge| self.edge_name(edge)).format(","))
    }
}

impl Position for Picture {
    /// One line for each height, above a line for the ground.
    fn draw(&self) -> String {
        let heights = self.heights();
        let level = |edge: &&Edge| edge.ends.map(|end| heights[usize::from(end)]).into_iter().min();
        let name = |edge: &Edge| match self.is_stalk() {
            true => format!(" {}", char::from(letter(edge.colour))),
            false => self.edge_name(edge),
        };
        let levels = self.edges.iter().sorted_by_cached_key(level).chunk_by(level);
        let lines = levels.into_iter().map(|(_, edges)| edges.map(name).join("  ")).collect_vec();
        let width = lines.iter().map(|line| line.chars().count()).fold(3, usize::max);
        lines.into_iter().rev().chain(["=".repeat(width)]).join("\n")
    }

    fn diagram(&self) -> Diagram {
        let link = |edge: &Edge| Link {
            ends: edge.ends.map(usize::from),
            is_directed: false,
            owner: edge.colour.owner(),
        };
        let edges = self.edges.iter().map(link).collect();
        Diagram::Grounded { heights: self.heights().to_vec(), edges }
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.edges)
    }
}
