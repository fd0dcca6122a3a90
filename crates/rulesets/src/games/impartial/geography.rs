//! Vertex Geography, on a graph or a digraph. The token's vertex has the colour `start`.

use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets::{bits, closure};
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::GraphClass;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "geography",
    parameters: "",
    kind: Kind::Impartial,
    example: "a:start-b,b-c,c-d,b-d",
    rule: "move the token to a neighbour and delete the vertex that it left",
    population: "graphs on n vertices, with any start",
    usual_size: 6,
    largest_size: 8,
    build: |setup, _| setup.impartial(Geography),
};

struct Geography;

fn has_one_token(graph: &Graph) -> bool {
    graph.coloured(Colour::Start).count_ones() == 1
}

impl Ruleset for Geography {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        let graph = Graph::read(text, "-><", &[Colour::Start])?;
        if !has_one_token(&graph) {
            return Err(invalid!("exactly one vertex must be the start, as in a-b,b-c,a:start"));
        }
        Ok(graph)
    }

    fn options(&self, graph: &Graph, _: Player, visit: Visit<Graph>) -> Result<()> {
        let token = graph.coloured(Colour::Start);
        for next in bits(graph.successors(token)) {
            let mut option = graph.without(token);
            option.colours[next] = Colour::Start;
            visit(option)?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        let graphs = GraphClass::Graphs.coloured(size, &[Colour::Plain, Colour::Start]);
        Box::new(graphs.filter(has_one_token))
    }

    /// Only the vertices that the token can reach matter.
    fn representative(&self, graph: Graph) -> Graph {
        let reachable = closure(graph.coloured(Colour::Start), |set| graph.successors(set));
        graph.induced(reachable)
    }
}
