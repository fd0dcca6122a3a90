//! Col and Snort.
//!
//! A coloured vertex matters only by closing its neighbours to one player. So it can be deleted, if
//! those neighbours are reserved for the other.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::bits;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::Family;
use crate::positions::grid::{self, Grid};
use crate::positions::position::{Listing, Visit};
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
    build: |setup, _| setup.partizan(Colouring { shunned: Colour::OWNED }),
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
    build: |setup, _| setup.partizan(Colouring { shunned: [Colour::Right, Colour::Left] }),
};

const SQUARES: &str = ".#xo";
const UNCOLOURED: &[Colour] = &[Colour::Plain, Colour::OnlyLeft, Colour::OnlyRight];

struct Colouring {
    /// The colour that Left, then Right, may not play next to.
    shunned: [Colour; 2],
}

impl Colouring {
    fn open_to(&self, graph: &Graph, side: Player) -> u64 {
        (graph.coloured(Colour::Plain) | graph.coloured(Colour::RESERVED[side]))
            & !graph.successors(graph.coloured(self.shunned[side]))
    }
}

impl Ruleset for Colouring {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        let is_board = text.contains(['.', '#', '|'])
            || text.trim().chars().all(|symbol| SQUARES.contains(symbol))
            || grid::dimensions(text.trim()).is_some();
        if is_board {
            return Graph::of_board(Grid::read(text, SQUARES.as_bytes())?);
        }
        Graph::read(text, "-", [Colour::OWNED, Colour::RESERVED].as_flattened())
    }

    fn options(&self, graph: &Graph, side: Player, visit: Visit<Graph>) -> Result<()> {
        bits(self.open_to(graph, side)).try_for_each(|vertex| {
            let mut option = graph.clone();
            option.colours[vertex] = Colour::OWNED[side];
            visit(option)
        })
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        Box::new(Family::Graphs.coloured(size, UNCOLOURED))
    }

    fn parts(&self, mut graph: Graph, visit: Visit<Graph>) -> Result<()> {
        let open = Player::BOTH.map(|side| self.open_to(&graph, side));
        graph.present = open[0] | open[1];
        for vertex in bits(graph.present) {
            let players = Player::BOTH.map(|side| open[side] >> vertex & 1 == 1);
            let Some(side) = Player::BOTH.into_iter().find(|&side| !players[side.opponent()])
            else {
                continue;
            };
            graph.colours[vertex] = Colour::RESERVED[side];
            // An edge matters only if a move at one end can close the other.
            let closed = usize::from(self.shunned[Player::Right] == Colour::OWNED[side]);
            graph.arcs[vertex] &= open[closed];
        }
        graph.components(visit)
    }

    fn is_small(&self, graph: &Graph) -> bool {
        graph.is_small()
    }

    fn prospects(&self, graph: &Graph, side: Player) -> i32 {
        let open = |side| self.open_to(graph, side).count_ones() as i32;
        (open(side) - open(side.opponent())) * PROSPECTS_OF_A_MOVE / 2
    }
}
