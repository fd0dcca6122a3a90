//! Digraph Placement, in which every short game has a position (Clow and McKay).

use value_core::{Player, Store};

use crate::error::{Result, invalid};
use crate::games::digraphs;
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets::bits;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::GraphClass;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};
use crate::spectrum::Spectrum;
use crate::theory::Theory;

pub(crate) const ENTRY: Entry = Entry {
    name: "digraph-placement",
    parameters: "",
    kind: Kind::Partizan,
    example: "a:x,b:o,c:x,a>b,b-c",
    rule: "delete a vertex of your colour with its out-neighbours",
    population: "two-coloured digraphs on n vertices",
    usual_size: 5,
    largest_size: 6,
    build: |setup, _| setup.partizan(DigraphPlacement),
};

struct DigraphPlacement;

impl Ruleset for DigraphPlacement {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        let digraph = Graph::read(text, "><-", &Colour::OWNED)?;
        if let Some(vertex) = bits(digraph.coloured(Colour::Plain)).next() {
            let name = digraph.name(vertex);
            return Err(invalid!("vertex {name} has no colour; write {name}:x or {name}:o"));
        }
        Ok(digraph)
    }

    fn options(&self, digraph: &Graph, side: Player, visit: Visit<Graph>) -> Result<()> {
        for vertex in bits(digraph.coloured(Colour::OWNED[side])) {
            visit(digraph.without(1 << vertex | digraph.arcs[vertex]))?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        Box::new(GraphClass::Digraphs.coloured(size, &Colour::OWNED))
    }

    fn parts(&self, digraph: Graph, visit: Visit<Graph>) -> Result<()> {
        digraph.components(visit)
    }

    fn theory(&self) -> Option<&dyn Theory<Graph>> {
        Some(self)
    }

    fn is_small(&self, graph: &Graph) -> bool {
        graph.is_small()
    }

    fn prospects(&self, digraph: &Graph, side: Player) -> i32 {
        let own_vertices = digraph.coloured(Colour::OWNED[side]).count_ones() as i32;
        let other_vertices = digraph.coloured(Colour::OWNED[side.opponent()]).count_ones() as i32;
        (own_vertices - other_vertices) * PROSPECTS_OF_A_MOVE
    }
}

impl Theory<Graph> for DigraphPlacement {
    fn spectrum(&self, store: &Store, size: usize) -> Result<Option<Spectrum>> {
        digraphs::spectrum(store, size).map(Some)
    }
}
