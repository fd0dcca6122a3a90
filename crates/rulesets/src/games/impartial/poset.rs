//! Poset games.
//!
//! An arc leads from an element to an element below it. A move leaves a down-set, in which the remaining
//! arcs still give the whole order, so they need not be transitive.

use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets::{bits, closure};
use crate::positions::graph::Graph;
use crate::positions::graph_classes::GraphClass;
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

/// The set of `element` and all the elements above it.
fn at_or_above(poset: &Graph, element: usize) -> u64 {
    closure(1 << element, |set| poset.predecessors(set))
}

/// Keeps only the arcs to the elements that each element covers, of a poset that has all its arcs.
fn with_covers_only(mut poset: Graph) -> Graph {
    poset.arcs = poset.arcs.iter().map(|&below| below & !poset.successors(below)).collect();
    poset
}

impl Ruleset for Poset {
    type Position = Graph;

    fn read(&self, text: &str) -> Result<Graph> {
        let poset = Graph::read(text, "><", &[])?;
        for element in bits(poset.present) {
            if at_or_above(&poset, element) & poset.arcs[element] != 0 {
                let name = poset.name(element);
                return Err(invalid!("{name} lies above itself, so this is no poset"));
            }
        }
        Ok(poset)
    }

    fn options(&self, poset: &Graph, _: Player, visit: Visit<Graph>) -> Result<()> {
        for element in bits(poset.present) {
            visit(poset.without(at_or_above(poset, element)))?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Graph> {
        Box::new(GraphClass::Posets.members(size).into_iter().map(with_covers_only))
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
