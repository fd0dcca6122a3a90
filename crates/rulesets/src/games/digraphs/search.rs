//! A random search for digraphs whose values are born early.
//!
//! Such digraphs are rare, but a small change to one of them often gives another. The search keeps a
//! few digraphs for each value found and changes them at random, so that a rare value is worked on as
//! much as a common value. Each order is seeded by digraphs of the order before, with a new vertex.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;
use value_core::{Handle, Store};

use super::evaluator::{Arcs, Evaluator, MOST_VERTICES};
use crate::error::Result;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::painted;
use crate::settings::Advance;

const KEPT_FOR_EACH_VALUE: usize = 64;

/// Progress is reported once in this many tries.
const TRIES_PER_REPORT: u64 = 1 << 16;

/// Each order gets at least this many tries.
const FEWEST_TRIES: u64 = 1_000;

/// A position of Digraph Placement on at most eight vertices.
#[derive(Clone, Copy, Default)]
struct Digraph {
    order: usize,
    arcs: Arcs,
    /// The set of Right's vertices.
    rights: u8,
}

impl Digraph {
    fn vertices(self) -> u8 {
        ((1_u32 << self.order) - 1) as u8
    }

    /// Whether it has fewer vertices than `other`, or as many vertices and fewer arcs.
    fn is_smaller_than(self, other: Digraph) -> bool {
        (self.order, self.count_arcs()) < (other.order, other.count_arcs())
    }

    fn count_arcs(self) -> u32 {
        u64::from_le_bytes(self.arcs).count_ones()
    }

    fn negative(self) -> Digraph {
        Digraph { rights: self.rights ^ self.vertices(), ..self }
    }

    /// The digraph with one more vertex, whose colour and arcs are drawn at random.
    fn with_new_vertex(mut self, random: &mut impl Rng) -> Digraph {
        let old_vertices = self.vertices();
        let new = self.order;
        self.order += 1;

        let inward = dense_set(random);
        for from in 0..new {
            self.arcs[from] |= (inward >> from & 1) << new;
        }
        self.arcs[new] = dense_set(random) & old_vertices;
        self.rights |= u8::from(random.random::<bool>()) << new;
        self
    }

    /// The digraph after some random changes, two on average. Each flips one arc or one colour.
    fn changed(mut self, random: &mut impl Rng) -> Digraph {
        loop {
            let from = below(self.order, random);
            let to = below(self.order, random);
            if from == to {
                self.rights ^= 1 << from;
            } else {
                self.arcs[from] ^= 1 << to;
            }
            if random.random() {
                return self;
            }
        }
    }

    /// The digraph as it can be typed.
    fn position(self) -> String {
        let graph = Graph::new(self.arcs[..self.order].iter().map(|&arcs| arcs.into()).collect());
        painted(&graph, &Colour::OWNED, self.rights.into()).to_string()
    }
}

/// A random set that has three vertices in four. Dense digraphs end soon, so their values are born early.
fn dense_set(random: &mut impl Rng) -> u8 {
    random.random::<u8>() | random.random::<u8>()
}

/// A random number below `bound`.
fn below(bound: usize, random: &mut impl Rng) -> usize {
    random.random_range(0..bound as u32) as usize
}

/// Some digraphs of one order for each value.
#[derive(Default)]
struct Pool {
    /// The place of each value in `kept`.
    places: FxHashMap<Handle, usize>,
    kept: Vec<Vec<Digraph>>,
}

impl Pool {
    fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Adds a digraph. If its value has enough digraphs already, it replaces one of them at random.
    fn keep(&mut self, value: Handle, digraph: Digraph, random: &mut impl Rng) {
        let place = *self.places.entry(value).or_insert_with(|| {
            self.kept.push(Vec::new());
            self.kept.len() - 1
        });
        let kept = &mut self.kept[place];
        if kept.len() < KEPT_FOR_EACH_VALUE {
            kept.push(digraph);
        } else {
            kept[below(KEPT_FOR_EACH_VALUE, random)] = digraph;
        }
    }

    /// A random digraph of a random value.
    fn draw(&self, random: &mut impl Rng) -> Digraph {
        let kept = &self.kept[below(self.kept.len(), random)];
        kept[below(kept.len(), random)]
    }
}

/// The state of the search, from one order to the next.
struct DigraphSearch<'s> {
    store: &'s Store,
    day: u64,
    random: Xoshiro256PlusPlus,
    evaluator: Evaluator<'s>,
    /// The smallest digraph found so far for each value.
    smallest: FxHashMap<Handle, Digraph>,
}

impl DigraphSearch<'_> {
    /// Tries digraphs with one more vertex than those of `smaller`, and gives the pool of the new order.
    fn next_pool(&mut self, smaller: &Pool, tries: u64, progress: Advance<'_>) -> Result<Pool> {
        let mut pool = Pool::default();
        for tried in 1..=tries {
            let random = &mut self.random;
            let digraph = if pool.is_empty() || random.random_ratio(1, 8) {
                smaller.draw(random).with_new_vertex(random)
            } else {
                pool.draw(random).changed(random)
            };
            self.evaluator.load(digraph.arcs);
            let value = self.evaluator.value(digraph.vertices(), digraph.rights)?;
            if self.store.birthday(value) <= self.day {
                self.keep(&mut pool, value, digraph);
                self.keep(&mut pool, self.store.negative(value)?, digraph.negative());
            }
            if tried % TRIES_PER_REPORT == 0 {
                progress(TRIES_PER_REPORT)?;
            }
        }
        Ok(pool)
    }

    fn keep(&mut self, pool: &mut Pool, value: Handle, digraph: Digraph) {
        pool.keep(value, digraph, &mut self.random);
        let smallest = self.smallest.entry(value).or_insert(digraph);
        if digraph.is_smaller_than(*smallest) {
            *smallest = digraph;
        }
    }
}

/// A value that [`search_digraphs`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundDigraph {
    /// The value.
    pub value: Handle,
    /// The smallest position that was found with this value.
    pub position: String,
    /// The number of that position's vertices.
    pub vertices: usize,
}

/// Searches for positions of Digraph Placement, on at most eight vertices, whose values are born by
/// `day`. The simplest value comes first.
///
/// It tries `tries` digraphs on seven vertices and as many on eight, and an eighth as many for each
/// vertex fewer. The result depends on the arguments alone. `progress` hears how many more are done.
pub fn search_digraphs(
    store: &Store,
    day: u64,
    seed: u64,
    tries: u64,
    progress: Advance<'_>,
) -> Result<Vec<FoundDigraph>> {
    let mut search = DigraphSearch {
        store,
        day,
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
        evaluator: Evaluator::new(store),
        smallest: FxHashMap::default(),
    };
    let mut pool = Pool::default();
    search.keep(&mut pool, store.zero(), Digraph::default());
    for order in 1..=MOST_VERTICES as u32 {
        let share = tries / 8_u64.pow(7_u32.saturating_sub(order));
        pool = search.next_pool(&pool, share.max(FEWEST_TRIES), progress)?;
        if pool.is_empty() {
            break;
        }
    }

    let mut found = Vec::new();
    for (value, digraph) in search.smallest {
        found.push(FoundDigraph { value, position: digraph.position(), vertices: digraph.order });
    }
    found.sort_unstable_by(|first, second| store.simplicity(first.value, second.value));
    Ok(found)
}
