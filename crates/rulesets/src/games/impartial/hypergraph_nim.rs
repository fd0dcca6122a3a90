//! Nim on a hypergraph, whose vertices are the heaps, numbered from 1.

use itertools::Itertools;
use value_core::Player;

use crate::error::{Result, at_most, invalid};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::{self, Heaps};
use crate::positions::isomorphism::Order;
use crate::positions::position::{Listing, Visit};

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

struct HypergraphNim {
    heaps: usize,
    edges: Vec<Vec<usize>>,
}

impl HeapGame for HypergraphNim {
    fn shape(&self) -> Shape {
        Shape::exactly(self.heaps)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for edge in &self.edges {
            for lefts in edge.iter().map(|&index| 0..heaps[index]).multi_cartesian_product() {
                let mut option = heaps.clone();
                edge.iter().zip(lefts).for_each(|(&index, left)| option[index] = left);
                visit(option)?;
            }
        }
        Ok(())
    }

    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        let symmetries = self.symmetries();
        Box::new(heaps::compositions(size, self.heaps).filter(move |heaps| {
            let is_no_greater = |order: &Order| order.iter().map(|&v| &heaps[v]).le(heaps.iter());
            symmetries.iter().all(is_no_greater)
        }))
    }

    /// Two moves in a row on one edge.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let pairs =
            |&index: &usize| heaps[index] as f64 * heaps[index].saturating_sub(1) as f64 / 2.0;
        self.edges.iter().map(|edge| edge.iter().map(pairs).product()).fold(0.0, f64::max)
    }
}

impl HypergraphNim {
    fn with_edges(text: &str) -> Result<HypergraphNim> {
        let mut edges = Vec::new();
        for (index, edge) in text.split(',').enumerate() {
            at_most(index + 1, limits::HEAPS, "edges")?;
            let members = heaps::numbers(text, edge, &['+'])?;
            let is_heap = |heap: &u64| (1..=limits::VERTICES as u64).contains(heap);
            if members.is_empty() || !members.iter().all(is_heap) || !members.iter().all_unique() {
                let (edge, last) = (index + 1, limits::VERTICES);
                return Err(invalid!(
                    "edge {edge} must join different heaps from 1 to {last} by +"
                ));
            }
            let edge = (0..limits::VERTICES)
                .filter(|&at| members.contains(&(at as u64 + 1)))
                .collect_vec();
            if let Err(place) = edges.binary_search(&edge) {
                edges.insert(place, edge);
            }
        }
        Ok(HypergraphNim { heaps: edges.iter().flatten().max().map_or(0, |last| last + 1), edges })
    }

    fn symmetries(&self) -> Vec<Order> {
        if self.heaps > PERMUTED_HEAPS {
            return Vec::new();
        }
        let keeps_edges = |images: &Vec<usize>| {
            let image = |edge: &Vec<usize>| {
                (0..self.heaps).filter(|&v| edge.iter().any(|&u| images[u] == v)).collect_vec()
            };
            self.edges.iter().all(|edge| self.edges.binary_search(&image(edge)).is_ok())
        };
        (0..self.heaps).permutations(self.heaps).filter(keeps_edges).map(Order::from_vec).collect()
    }
}
