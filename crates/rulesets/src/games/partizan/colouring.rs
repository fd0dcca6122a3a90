//! Col and Snort.
//!
//! A coloured vertex matters only by closing its neighbours to one player. So it can be deleted, if
//! those neighbours are reserved for the other player.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets::{bits, has_bit};
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::GraphClass;
use crate::positions::grid::Grid;
use crate::positions::position::{Listing, Visit};
use crate::positions::text::Dimensions;
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};

pub(crate) const COL: Entry = Entry {
    name: "col",
    parameters: "",
    kind: Kind::Partizan,
    example: "a-b,b-c,c:x",
    rule: "colour a vertex that is not next to your own colour",
    population: "graphs on n uncoloured vertices, each open to both players or to one",
    usual_size: 5,
    largest_size: 7,
    build: |setup, _| setup.partizan(Colouring::Col),
};

pub(crate) const SNORT: Entry = Entry {
    name: "snort",
    parameters: "",
    kind: Kind::Partizan,
    example: "...|...",
    rule: "colour a vertex that is not next to the other player's colour",
    population: "graphs on n uncoloured vertices, each open to both players or to one",
    usual_size: 5,
    largest_size: 7,
    build: |setup, _| setup.partizan(Colouring::Snort),
};

const UNCOLOURED: &[Colour] = &[Colour::Plain, Colour::OnlyLeft, Colour::OnlyRight];

#[derive(Clone, Copy)]
enum Colouring {
    Col,
    Snort,
}

impl Colouring {
    /// The player who may not play next to a vertex that `side` has coloured. It is also the player
    /// whose colour `side` may not play next to.
    fn barred_by(self, side: Player) -> Player {
        match self {
            Colouring::Col => side,
            Colouring::Snort => side.opponent(),
        }
    }

    /// The vertices that `side` may colour.
    fn open_to(self, graph: &Graph, side: Player) -> u64 {
        let uncoloured = graph.coloured(Colour::Plain) | graph.coloured(Colour::RESERVED[side]);
        let shunned = graph.coloured(Colour::OWNED[self.barred_by(side)]);
        uncoloured & !graph.successors(shunned)
    }
}

/// Whether a typed position is a board rather than a list of edges. A row of pieces alone could be the
/// name of a vertex too. It is a board, since a graph is printed in brackets and a board is not.
fn is_board(text: &str) -> bool {
    text.contains(['.', '#', '|'])
        || text.trim().chars().all(|symbol| "xoXOLR".contains(symbol))
        || Dimensions::read(text).is_some()
}

impl Ruleset for Colouring {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        if is_board(text) {
            return Graph::of_board(Grid::read(text, b".#xo")?);
        }
        Graph::read(text, "-", [Colour::OWNED, Colour::RESERVED].as_flattened())
    }

    fn options(&self, graph: &Graph, side: Player, visit: Visit<Graph>) -> Result<()> {
        for vertex in bits(self.open_to(graph, side)) {
            let mut option = graph.clone();
            option.colours[vertex] = Colour::OWNED[side];
            visit(option)?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        Box::new(GraphClass::Graphs.coloured(size, UNCOLOURED))
    }

    fn parts(&self, mut graph: Graph, visit: Visit<Graph>) -> Result<()> {
        let open = Player::BOTH.map(|side| self.open_to(&graph, side));
        graph.present = open[Player::Left] | open[Player::Right];
        for vertex in bits(graph.present) {
            for side in Player::BOTH {
                if !has_bit(open[side.opponent()], vertex) {
                    graph.colours[vertex] = Colour::RESERVED[side];
                    // An arc matters only if the move here can close its other end to somebody.
                    graph.arcs[vertex] &= open[self.barred_by(side)];
                }
            }
        }
        graph.components(visit)
    }

    fn is_small(&self, graph: &Graph) -> bool {
        graph.is_small()
    }

    fn prospects(&self, graph: &Graph, side: Player) -> i32 {
        let own_moves = self.open_to(graph, side).count_ones() as i32;
        let other_moves = self.open_to(graph, side.opponent()).count_ones() as i32;
        (own_moves - other_moves) * PROSPECTS_OF_A_MOVE / 2
    }
}
