//! Graphs and digraphs with coloured vertices. A set of vertices is one word.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::edge_list::{Colour, EdgeList, default_name};
use super::grid::{EMPTY, Grid, HOLE, PIECES, ROOK};
use super::{bits, spilled_bytes};
use crate::error::{Result, at_most};
use crate::limits;
use crate::positions::diagram::{Diagram, Link};
use crate::positions::position::{Position, Visit};

/// An undirected edge is a pair of arcs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Graph {
    /// For each vertex, those that its arcs lead to.
    pub(crate) arcs: SmallVec<[u64; 6]>,
    pub(crate) colours: SmallVec<[Colour; 16]>,
    /// The vertices that play has not deleted.
    pub(crate) present: u64,
    /// How the graph was typed, so that its options print the same way.
    layout: Option<Arc<Layout>>,
}

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Layout {
    Names(Vec<String>),
    /// The vertices are the squares that are not holes.
    Board(Grid),
}

impl Graph {
    /// Plain vertices with these arcs.
    pub(crate) fn new(arcs: SmallVec<[u64; 6]>) -> Graph {
        let present = u64::MAX.unbounded_shr(64 - arcs.len() as u32);
        Graph { colours: smallvec![Colour::Plain; arcs.len()], arcs, present, layout: None }
    }

    /// Reads an edge list that may use the signs `links` and the `colours`.
    pub(crate) fn read(text: &str, links: &str, colours: &[Colour]) -> Result<Graph> {
        let list = EdgeList::read(text, links, colours)?;
        at_most(list.names.len(), limits::VERTICES, "vertices")?;
        let mut graph = Graph::new(smallvec![0; list.names.len()]);
        for stop in &list.stops {
            if stop.colour != Colour::Plain {
                let before = std::mem::replace(&mut graph.colours[stop.vertex], stop.colour);
                if ![Colour::Plain, stop.colour].contains(&before) {
                    return Err(list.error_at(stop, "gives its vertex a second colour"));
                }
            }
            let Some((previous, sign)) = stop.link else { continue };
            if previous == stop.vertex {
                return Err(list.error_at(stop, "is joined to itself"));
            }
            graph.arcs[previous] |= u64::from(sign != '<') << stop.vertex;
            graph.arcs[stop.vertex] |= u64::from(sign != '>') << previous;
        }
        graph.layout = Some(Arc::new(Layout::Names(list.names)));
        Ok(graph)
    }

    /// The graph of a board's squares, in which pieces are colours.
    pub(crate) fn of_board(board: Grid) -> Result<Graph> {
        let squares = board.squares().iter().positions(|&symbol| symbol != HOLE).collect_vec();
        at_most(squares.len(), limits::VERTICES, "vertices")?;
        let neighbours = |&square: &usize| {
            let next = ROOK.iter().filter_map(|&direction| board.step(square, direction));
            next.filter_map(|next| squares.binary_search(&next).ok()).map(|v| 1 << v).sum::<u64>()
        };
        let mut graph = Graph::new(squares.iter().map(neighbours).collect());
        for (colour, &square) in graph.colours.iter_mut().zip(&squares) {
            let owner = PIECES.iter().position(|&piece| piece == board[square]);
            *colour = owner.map_or(Colour::Plain, |owner| Colour::OWNED[owner]);
        }
        graph.layout = Some(Arc::new(Layout::Board(board)));
        Ok(graph)
    }

    pub(crate) fn coloured(&self, colour: Colour) -> u64 {
        bits(self.present).filter(|&v| self.colours[v] == colour).map(|v| 1 << v).sum()
    }

    /// Whether a game that uses up vertices has a cheap value here.
    pub(crate) fn is_small(&self) -> bool {
        self.present.count_ones() <= 10
    }

    /// Where arcs lead from `vertices`.
    pub(crate) fn successors(&self, vertices: u64) -> u64 {
        bits(vertices).fold(0, |all, v| all | self.arcs[v]) & self.present
    }

    /// Where arcs to `vertices` come from.
    pub(crate) fn predecessors(&self, vertices: u64) -> u64 {
        bits(self.present).filter(|&v| self.arcs[v] & vertices != 0).map(|v| 1 << v).sum()
    }

    pub(crate) fn without(&self, vertices: u64) -> Graph {
        Graph { present: self.present & !vertices, ..self.clone() }
    }

    /// The graph on the vertices `order`, numbered afresh and without names.
    pub(crate) fn renumbered(&self, order: &[usize]) -> Graph {
        let mut images = [0; limits::VERTICES];
        for (new, &old) in order.iter().enumerate() {
            images[old] = 1 << new;
        }
        let arcs = order.iter().map(|&v| bits(self.arcs[v]).map(|to| images[to]).sum::<u64>());
        let colours = order.iter().map(|&v| self.colours[v]).collect();
        Graph { colours, ..Graph::new(arcs.collect()) }
    }

    /// The graph on `vertices`, numbered afresh and without names.
    pub(crate) fn induced(&self, vertices: u64) -> Graph {
        self.renumbered(&bits(vertices).collect::<SmallVec<[usize; 32]>>())
    }

    /// The graph with no deleted vertex and no names.
    pub(crate) fn compacted(self) -> Graph {
        let is_compact =
            self.layout.is_none() && self.present.count_ones() as usize == self.arcs.len();
        if is_compact { self } else { self.induced(self.present) }
    }

    /// Lists the weakly connected components.
    pub(crate) fn components(&self, visit: Visit<Graph>) -> Result<()> {
        let mut unseen = self.present;
        while unseen != 0 {
            let first = 1 << unseen.trailing_zeros();
            let component = closure(first, |set| self.successors(set) | self.predecessors(set));
            unseen ^= component;
            visit(self.induced(component))?;
        }
        Ok(())
    }

    pub(crate) fn name(&self, vertex: usize) -> String {
        match self.layout.as_deref() {
            Some(Layout::Names(names)) => names[vertex].clone(),
            _ => default_name(vertex),
        }
    }

    fn label(&self, vertex: usize) -> String {
        let colour = self.colours[vertex].names().first();
        [self.name(vertex).as_str()].into_iter().chain(colour.copied()).join(":")
    }

    fn board(&self) -> Option<Grid> {
        let Layout::Board(board) = self.layout.as_deref()? else { return None };
        let squares = board.squares().iter().positions(|&symbol| symbol != HOLE);
        let symbol =
            |colour| Colour::OWNED.iter().position(|c| c == colour).map_or(EMPTY, |p| PIECES[p]);
        Some(board.with(squares.zip(self.colours.iter().map(symbol))))
    }

    /// The arcs, with one for each mutual pair.
    fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        bits(self.present)
            .flat_map(|from| bits(self.successors(1 << from)).map(move |to| (from, to)))
            .filter(|&(from, to)| from < to || !self.is_mutual(from, to))
    }

    fn is_mutual(&self, from: usize, to: usize) -> bool {
        self.arcs[to] >> from & 1 == 1
    }
}

/// The least set that holds `start` and is closed under `next`.
pub(crate) fn closure(start: u64, next: impl Fn(u64) -> u64) -> u64 {
    let (mut all, mut newest) = (start, start);
    while newest != 0 {
        newest = next(newest) & !all;
        all |= newest;
    }
    all
}

/// The coloured and the lone vertices, then the edges, in brackets so that a spreadsheet sees no date.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board() {
            return board.fmt(f);
        }
        let linked = self.successors(self.present) | self.predecessors(self.present);
        let vertices = bits(self.present & !(linked & self.coloured(Colour::Plain)));
        let edges = self.edges().map(|(from, to)| {
            let sign = if self.is_mutual(from, to) { '-' } else { '>' };
            format!("{}{sign}{}", self.name(from), self.name(to))
        });
        write!(f, "[{}]", vertices.map(|vertex| self.label(vertex)).chain(edges).format(","))
    }
}

impl Position for Graph {
    fn draw(&self) -> String {
        if let Some(board) = self.board() {
            return board.draw();
        }
        let width = bits(self.present).map(|v| self.label(v).chars().count()).max().unwrap_or(0);
        let line = |from: usize| {
            let ends = bits(self.successors(1 << from)).map(|to| {
                format!(
                    "  {} {}",
                    if self.is_mutual(from, to) { "--" } else { "->" },
                    self.name(to)
                )
            });
            format!("{:width$}{}", self.label(from), ends.format("")).trim_end().to_owned()
        };
        bits(self.present).map(line).join("\n")
    }

    fn diagram(&self) -> Diagram {
        if let Some(board) = self.board() {
            return board.diagram();
        }
        let vertex = |v: usize| match self.colours[v] {
            Colour::Left | Colour::Right => (self.name(v), self.colours[v].owner()),
            _ => (self.label(v), None),
        };
        let place = |v: usize| bits(self.present).take_while(|&other| other < v).count();
        let link = |(from, to)| Link {
            ends: [place(from), place(to)],
            is_directed: !self.is_mutual(from, to),
            owner: None,
        };
        let edges = self.edges().map(link).collect();
        Diagram::Graph { vertices: bits(self.present).map(vertex).collect(), edges }
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.arcs) + spilled_bytes(&self.colours)
    }
}
