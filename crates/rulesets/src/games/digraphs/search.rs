//! A random search for digraphs whose values are born early.
//!
//! Such digraphs are rare, but a small change to one often gives another. The search keeps a few
//! for each value found and changes them at random, so that a rare value is worked on as much as a
//! common one. Those on one vertex fewer, with a new vertex, seed each order.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;
use value_core::{Handle, Store};

use super::evaluator::{Arcs, Evaluator, MOST_VERTICES};
use crate::error::Result;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::painted;

const KEPT_FOR_EACH_VALUE: usize = 64;

#[derive(Clone, Copy, Default)]
struct Digraph {
    order: usize,
    arcs: Arcs,
    rights: u8,
}

impl Digraph {
    fn vertices(self) -> u8 {
        ((1_u32 << self.order) - 1) as u8
    }

    fn cost(self) -> (usize, u32) {
        (self.order, u64::from_le_bytes(self.arcs).count_ones())
    }

    fn negative(self) -> Digraph {
        Digraph { rights: self.rights ^ self.vertices(), ..self }
    }

    /// Draws afresh a vertex's colour and its arcs both ways.
    fn redraw(&mut self, vertex: usize, random: &mut impl Rng) {
        let mut dense = || random.random::<u8>() | random.random::<u8>();
        let inward = dense();
        self.arcs[vertex] = dense() & self.vertices();
        for from in 0..self.order {
            self.arcs[from] = self.arcs[from] & !(1 << vertex) | (inward >> from & 1) << vertex;
        }
        self.arcs[vertex] &= !(1 << vertex);
        self.rights ^= u8::from(random.random::<bool>()) << vertex;
    }

    fn change(&mut self, random: &mut impl Rng) {
        loop {
            let [from, to] = [(); 2].map(|()| random.random_range(0..self.order as u32) as usize);
            if from == to {
                self.rights ^= 1 << from;
            } else {
                self.arcs[from] ^= 1 << to;
            }
            if random.random() {
                return;
            }
        }
    }

    fn position(self) -> String {
        let graph = Graph::new(self.arcs[..self.order].iter().map(|&arcs| arcs.into()).collect());
        painted(&graph, &Colour::OWNED, self.rights.into()).to_string()
    }
}

/// Some digraphs of one order for each value, the values in the order found.
#[derive(Default)]
struct Pool {
    places: FxHashMap<Handle, usize>,
    kept: Vec<Vec<Digraph>>,
}

impl Pool {
    fn keep(&mut self, value: Handle, digraph: Digraph, random: &mut impl Rng) {
        let place = *self.places.entry(value).or_insert(self.kept.len());
        self.kept.resize_with(self.places.len(), Vec::new);
        match &mut self.kept[place] {
            kept if kept.len() < KEPT_FOR_EACH_VALUE => kept.push(digraph),
            kept => kept[random.random_range(0..KEPT_FOR_EACH_VALUE as u32) as usize] = digraph,
        }
    }

    fn draw(&self, random: &mut impl Rng) -> Digraph {
        let kept = &self.kept[random.random_range(0..self.kept.len() as u32) as usize];
        kept[random.random_range(0..kept.len() as u32) as usize]
    }
}

/// Searches for positions of Digraph Placement, on at most eight vertices, whose values are born by
/// `day`. Returns each value found with its smallest position and that position's vertices,
/// simplest value first.
///
/// It tries `tries` digraphs on seven vertices and as many on eight, and an eighth as many for each
/// vertex fewer. The result depends on the arguments alone. `progress` hears how many more are done.
pub fn search_digraphs(
    store: &Store,
    day: u64,
    seed: u64,
    tries: u64,
    progress: crate::watch::Advance<'_>,
) -> Result<Vec<(Handle, String, usize)>> {
    const REPORTED: u64 = 1 << 16;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut evaluator = Evaluator::new(store);
    let mut smallest = FxHashMap::from_iter([(store.zero(), Digraph::default())]);
    let mut smaller = Pool::default();
    smaller.keep(store.zero(), Digraph::default(), &mut random);
    for order in 1..=MOST_VERTICES {
        let mut pool = Pool::default();
        for attempt in 1..=(tries >> (3 * 7_usize.saturating_sub(order))).max(1_000) {
            let mut digraph;
            if pool.kept.is_empty() || random.random_ratio(1, 8) {
                digraph = Digraph { order, ..smaller.draw(&mut random) };
                digraph.redraw(order - 1, &mut random);
            } else {
                digraph = pool.draw(&mut random);
                digraph.change(&mut random);
            }
            evaluator.load(digraph.arcs);
            let id = evaluator.value(digraph.vertices(), digraph.rights)?;
            let value = evaluator.values[id as usize];
            if store.birthday(value) <= day {
                let negative = (store.negative(value)?, digraph.negative());
                for (value, digraph) in [(value, digraph), negative] {
                    pool.keep(value, digraph, &mut random);
                    let best = smallest.entry(value).or_insert(digraph);
                    *best = std::cmp::min_by_key(*best, digraph, |digraph| digraph.cost());
                }
            }
            if attempt % REPORTED == 0 {
                progress(REPORTED)?;
            }
        }
        if pool.kept.is_empty() {
            break;
        }
        smaller = pool;
    }
    let mut found: Vec<_> =
        smallest.into_iter().map(|(value, best)| (value, best.position(), best.order)).collect();
    found.sort_unstable_by(|a, b| store.simplicity(a.0, b.0));
    Ok(found)
}
