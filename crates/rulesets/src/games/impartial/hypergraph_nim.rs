//! Nim on a hypergraph, whose vertices are the heaps, numbered from 1.

use itertools::Itertools;
use value_core::Player;

use crate::error::{Result, at_most, invalid};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters::{BRACKETS, unwrapped};
use crate::limits;
use crate::positions::heaps::{Heaps, compositions};
use crate::positions::isomorphism::VertexOrder;
use crate::positions::position::{Listing, Visit};
use crate::positions::text::numbers;

pub(crate) const ENTRY: Entry = Entry {
    name: "hypergraph-nim",
    parameters: "1+2,2+3",
    kind: Kind::Impartial,
    example: "[3,4,5]",
    rule: "pick an edge, which is a set of heaps, and reduce every heap in it",
    population: "a heap at each vertex, with n tokens in all",
    usual_size: 15,
    largest_size: 60,
    build: |setup, edges| setup.impartial(HypergraphNim::with_edges(edges)?),
};

/// The symmetries of a hypergraph are found by trying every permutation, up to this many heaps.
const PERMUTED_HEAPS: usize = 7;

/// The places of the heaps of one edge, in ascending order.
type Edge = Vec<usize>;

struct HypergraphNim {
    heap_count: usize,
    /// The distinct edges, in ascending order.
    edges: Vec<Edge>,
}

impl HypergraphNim {
    /// Reads edges such as `1+2,2+3`.
    fn with_edges(text: &str) -> Result<HypergraphNim> {
        // Texts write an edge as a set, and the edges as a set too. Only a `+` shows which is meant.
        if text.contains(BRACKETS) && !text.contains('+') {
            return Err(invalid!(
                "a list in brackets could be one edge or several: leave out the brackets, and write \
                 1+2 for one edge of two heaps, or 1,2 for two edges"
            ));
        }
        let mut edges = Vec::new();
        for (number, typed) in (1..).zip(unwrapped(text).split(',')) {
            at_most(number, limits::HEAPS, "edges")?;
            let members: Vec<u64> = numbers(text, unwrapped(typed), &['+'])?;
            let last = limits::VERTICES as u64;
            let are_heaps = members.iter().all(|member| (1..=last).contains(member));
            if members.is_empty() || !are_heaps || !members.iter().all_unique() {
                return Err(invalid!(
                    "edge {number} must join different heaps from 1 to {last} by +"
                ));
            }
            edges.push(members.iter().map(|&member| member as usize - 1).sorted().collect_vec());
        }
        edges.sort_unstable();
        edges.dedup();
        let heap_count = edges.iter().flatten().max().map_or(0, |last| last + 1);
        Ok(HypergraphNim { heap_count, edges })
    }

    /// The permutations of the heaps that keep the edges, unless the heaps are too many to try them all.
    fn symmetries(&self) -> Vec<VertexOrder> {
        if self.heap_count > PERMUTED_HEAPS {
            return Vec::new();
        }
        let permutations = (0..self.heap_count).permutations(self.heap_count);
        permutations.filter(|images| self.keeps_edges(images)).map(VertexOrder::from_vec).collect()
    }

    /// Whether sending each heap to its place in `images` takes every edge to an edge.
    fn keeps_edges(&self, images: &[usize]) -> bool {
        self.edges.iter().all(|edge| {
            let image = edge.iter().map(|&index| images[index]).sorted().collect_vec();
            self.edges.binary_search(&image).is_ok()
        })
    }
}

impl HeapGame for HypergraphNim {
    fn shape(&self) -> Shape {
        Shape::row_of(self.heap_count)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for edge in &self.edges {
            for rests in edge.iter().map(|&index| 0..heaps[index]).multi_cartesian_product() {
                let mut option = heaps.clone();
                for (&index, rest) in edge.iter().zip(rests) {
                    option[index] = rest;
                }
                visit(option)?;
            }
        }
        Ok(())
    }

    /// Of the lists that a symmetry makes equal, only the greatest is given.
    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        let symmetries = self.symmetries();
        Box::new(compositions(size, self.heap_count).filter(move |heaps| {
            symmetries.iter().all(|order| order.iter().map(|&index| &heaps[index]).le(heaps.iter()))
        }))
    }

    /// The number of ways to make two moves in a row on one edge.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let mut most = 0.0_f64;
        for edge in &self.edges {
            most = most.max(edge.iter().map(|&index| ways_to_reduce_twice(heaps[index])).product());
        }
        most
    }
}

fn ways_to_reduce_twice(heap: u64) -> f64 {
    heap as f64 * heap.saturating_sub(1) as f64 / 2.0
}
