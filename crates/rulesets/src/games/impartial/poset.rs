//! Poset games.
//!
//! An arc leads from an element to one below it. A move leaves a down-set, in which the remaining
//! arcs still give the whole order, so they need not be transitive.

use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::positions::bits;
use crate::positions::graph::{Graph, closure};
use crate::positions::graph_classes::Family;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "poset",
    parameters: "",
    kind: Kind::Impartial,
    example: "b>a,c>a,d>c",
    rule: "remove an element and all above it; b>a puts b above a",
    population: "posets of n elements",
    usual_size: 7,
    largest_size: 9,
    build: |setup, _| setup.impartial(Poset),
};

struct Poset;

fn at_or_above(poset: &Graph, element: usize) -> u64 {
    closure(1 << element, |set| poset.predecessors(set))
}

impl Ruleset for Poset {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        let poset = Graph::read(text, "><", &[])?;
        match bits(poset.present).find(|&v| at_or_above(&poset, v) & poset.arcs[v] != 0) {
            Some(v) => Err(invalid!("{} lies above itself, so this is no poset", poset.name(v))),
            None => Ok(poset),
        }
    }

    fn options(&self, poset: &Graph, _: Player, visit: Visit<Graph>) -> Result<()> {
        bits(poset.present)
            .try_for_each(|element| visit(poset.without(at_or_above(poset, element))))
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        Box::new(Family::Posets.members(size).into_iter().map(|mut poset| {
            let covers = poset.arcs.iter().map(|&below| below & !poset.successors(below));
            poset.arcs = covers.collect();
            poset
        }))
    }

    fn parts(&self, poset: Graph, visit: Visit<Graph>) -> Result<()> {
        poset.components(visit)
    }

    fn representative(&self, poset: Graph) -> Graph {
        poset.compacted()
    }

    fn is_small(&self, graph: &Graph) -> bool {
        graph.is_small()
    }
}
