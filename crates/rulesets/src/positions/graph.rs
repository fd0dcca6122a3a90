//! Graphs and digraphs with coloured vertices. A set of vertices is the bits of one word.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::Player;

use super::bitsets::{bits, closure, has_bit, set_of};
use super::diagram::{Diagram, Link, Vertex, VertexState};
use super::edge_list::{Colour, EdgeList};
use super::grid::{EMPTY, Grid, HOLE, PIECES, ROOK};
use super::position::{Position, Visit};
use super::spilled_bytes;
use crate::error::{Result, at_most};
use crate::limits;

/// A digraph. An undirected edge is a pair of arcs, one each way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Graph {
    /// For each vertex, the set of the vertices that its arcs lead to.
    pub(crate) arcs: SmallVec<[u64; 6]>,
    pub(crate) colours: SmallVec<[Colour; 16]>,
    /// The vertices that play has not deleted.
    pub(crate) present: u64,
    /// How the graph was typed, so that its options print the same way.
    layout: Option<Arc<Layout>>,
}

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Layout {
    /// It was typed as a list of edges, with these names for the vertices.
    Names(Vec<String>),
    /// It was typed as this board. The vertices are the squares that are not holes.
    Board(Grid),
}

/// An arc, or a pair of arcs, as it is printed.
#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    /// Whether there is no arc back.
    is_directed: bool,
}

impl Graph {
    /// Plain vertices with these arcs.
    pub(crate) fn new(arcs: SmallVec<[u64; 6]>) -> Graph {
        let present = u64::MAX.unbounded_shr(u64::BITS - arcs.len() as u32);
        Graph { colours: smallvec![Colour::Plain; arcs.len()], arcs, present, layout: None }
    }

    /// Reads an edge list that may use the `signs` and the `colours`.
    pub(crate) fn read(text: &str, signs: &'static str, colours: &[Colour]) -> Result<Graph> {
        let list = EdgeList::read(text, signs, colours)?;
        list.refuse_if_ambiguous()?;
        at_most(list.names.len(), limits::VERTICES, "vertices")?;
        let mut graph = Graph::new(smallvec![0; list.names.len()]);
        for mention in &list.mentions {
            let vertex = mention.vertex;
            if graph.colours[vertex] == Colour::Plain {
                graph.colours[vertex] = mention.colour;
            } else if mention.colour != Colour::Plain && mention.colour != graph.colours[vertex] {
                return Err(list.fault_at(mention, "gives its vertex a second colour"));
            }

            let Some(step) = mention.step else { continue };
            if step.previous == vertex {
                return Err(list.fault_at(mention, "is joined to itself"));
            }
            if matches!(step.sign, '-' | '>') {
                graph.arcs[step.previous] |= 1 << vertex;
            }
            if matches!(step.sign, '-' | '<') {
                graph.arcs[vertex] |= 1 << step.previous;
            }
        }
        graph.layout = Some(Arc::new(Layout::Names(list.names)));
        Ok(graph)
    }

    /// The graph of a board's squares, in which pieces are colours.
    pub(crate) fn of_board(board: Grid) -> Result<Graph> {
        let squares = squares_in_play(&board).collect_vec();
        at_most(squares.len(), limits::VERTICES, "vertices")?;
        let mut graph = Graph::new(smallvec![0; squares.len()]);
        for (vertex, &square) in squares.iter().enumerate() {
            let neighbours = board.neighbours(square, ROOK);
            graph.arcs[vertex] =
                set_of(neighbours.filter_map(|neighbour| squares.binary_search(&neighbour).ok()));
            for side in Player::BOTH {
                if board[square] == PIECES[side] {
                    graph.colours[vertex] = Colour::OWNED[side];
                }
            }
        }
        graph.layout = Some(Arc::new(Layout::Board(board)));
        Ok(graph)
    }

    /// The vertices that have this colour.
    pub(crate) fn coloured(&self, colour: Colour) -> u64 {
        set_of(bits(self.present).filter(|&vertex| self.colours[vertex] == colour))
    }

    /// Whether a game that uses up vertices has a cheap value here.
    pub(crate) fn is_small(&self) -> bool {
        self.present.count_ones() <= 10
    }

    /// Where arcs lead from `vertices`.
    pub(crate) fn successors(&self, vertices: u64) -> u64 {
        bits(vertices).fold(0, |all, vertex| all | self.arcs[vertex]) & self.present
    }

    /// Where arcs to `vertices` come from.
    pub(crate) fn predecessors(&self, vertices: u64) -> u64 {
        set_of(bits(self.present).filter(|&vertex| self.arcs[vertex] & vertices != 0))
    }

    /// The graph with `vertices` deleted. The others keep their numbers and names.
    pub(crate) fn without(&self, vertices: u64) -> Graph {
        Graph { present: self.present & !vertices, ..self.clone() }
    }

    /// The graph on the vertices `order`, numbered in that order and without names.
    pub(crate) fn renumbered(&self, order: &[usize]) -> Graph {
        // For each old vertex, the set that holds only its new number. It is empty if the vertex goes.
        let mut images = [0_u64; limits::VERTICES];
        for (new, &old) in order.iter().enumerate() {
            images[old] = 1 << new;
        }
        let arcs = order.iter().map(|&from| bits(self.arcs[from]).map(|to| images[to]).sum());
        let colours = order.iter().map(|&vertex| self.colours[vertex]).collect();
        Graph { colours, ..Graph::new(arcs.collect()) }
    }

    /// The graph on `vertices`, numbered afresh and without names.
    pub(crate) fn induced(&self, vertices: u64) -> Graph {
        let order: SmallVec<[usize; 32]> = bits(vertices).collect();
        self.renumbered(&order)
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

    /// The name that a vertex was typed with, or else a letter.
    pub(crate) fn name(&self, vertex: usize) -> String {
        if let Some(Layout::Names(names)) = self.layout.as_deref() {
            return names[vertex].clone();
        }
        match ('a'..='z').nth(vertex) {
            Some(letter) => letter.to_string(),
            None => format!("v{vertex}"),
        }
    }

    /// The name of a vertex, with its colour if it has any: `a:x`.
    fn label(&self, vertex: usize) -> String {
        match self.colours[vertex].names().first() {
            Some(colour) => format!("{}:{colour}", self.name(vertex)),
            None => self.name(vertex),
        }
    }

    /// A vertex as a diagram has it. A colour that its state cannot tell stays in its name.
    fn diagram_vertex(&self, vertex: usize) -> Vertex {
        let state = match self.colours[vertex] {
            Colour::Left => VertexState::Owned(Player::Left),
            Colour::Right => VertexState::Owned(Player::Right),
            Colour::OnlyLeft => VertexState::Reserved(Player::Left),
            Colour::OnlyRight => VertexState::Reserved(Player::Right),
            Colour::Plain | Colour::Green | Colour::Start => VertexState::Free,
        };
        let name = if state == VertexState::Free { self.label(vertex) } else { self.name(vertex) };
        Vertex { name, state }
    }

    /// The board with the present colours, if the graph was typed as a board.
    fn board(&self) -> Option<Grid> {
        let Layout::Board(board) = self.layout.as_deref()? else { return None };
        let symbols =
            self.colours.iter().map(|colour| colour.owner().map_or(EMPTY, |side| PIECES[side]));
        Some(board.with(squares_in_play(board).zip(symbols)))
    }

    fn edges_from(&self, from: usize) -> impl Iterator<Item = Edge> {
        let ends = bits(self.successors(1 << from));
        ends.map(move |to| Edge { from, to, is_directed: !has_bit(self.arcs[to], from) })
    }

    /// All the edges, with each undirected edge only once.
    fn edges(&self) -> impl Iterator<Item = Edge> {
        let all = bits(self.present).flat_map(|from| self.edges_from(from));
        all.filter(|edge| edge.is_directed || edge.from < edge.to)
    }
}

/// The squares of a board that are not holes.
fn squares_in_play(board: &Grid) -> impl Iterator<Item = usize> {
    board.squares().iter().positions(|&symbol| symbol != HOLE)
}

/// The coloured and the lone vertices, then the edges, in brackets so that a spreadsheet sees no date.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board() {
            return board.fmt(f);
        }
        let linked = self.successors(self.present) | self.predecessors(self.present);
        let told_by_edges = linked & self.coloured(Colour::Plain);
        let vertices = bits(self.present & !told_by_edges).map(|vertex| self.label(vertex));
        let edges = self.edges().map(|edge| {
            let sign = if edge.is_directed { '>' } else { '-' };
            format!("{}{sign}{}", self.name(edge.from), self.name(edge.to))
        });
        write!(f, "[{}]", vertices.chain(edges).format(","))
    }
}

impl Position for Graph {
    /// One line for each vertex, with the vertices that it leads to.
    fn draw(&self) -> String {
        if let Some(board) = self.board() {
            return board.draw();
        }
        let widths = bits(self.present).map(|vertex| self.label(vertex).chars().count());
        let width = widths.max().unwrap_or(0);
        let mut lines = Vec::new();
        for vertex in bits(self.present) {
            let mut line = format!("{:width$}", self.label(vertex));
            for edge in self.edges_from(vertex) {
                line.push_str(if edge.is_directed { "  -> " } else { "  -- " });
                line.push_str(&self.name(edge.to));
            }
            lines.push(line.trim_end().to_owned());
        }
        lines.join("\n")
    }

    fn diagram(&self) -> Diagram {
        if let Some(board) = self.board() {
            return board.diagram();
        }
        // The diagram leaves out the deleted vertices, so the others have new places.
        let mut places = [0; limits::VERTICES];
        let mut vertices = Vec::new();
        for vertex in bits(self.present) {
            places[vertex] = vertices.len();
            vertices.push(self.diagram_vertex(vertex));
        }
        let edges = self.edges().map(|edge| Link {
            ends: [places[edge.from], places[edge.to]],
            is_directed: edge.is_directed,
            owner: None,
        });
        Diagram::Graph { vertices, edges: edges.collect() }
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.arcs) + spilled_bytes(&self.colours)
    }
}
