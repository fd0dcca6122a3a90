//! The join and the meet of every pair.
//!
//! In a distributive lattice an element is the set of the join-irreducibles below it, so that join is
//! OR and meet is AND. In any other order the common bounds of each pair are counted.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::bits;
use crate::direction::Direction;
use crate::id::Id;
use crate::matrix::BitMatrix;
use crate::order::Order;
use crate::slices::split_by_lengths;
use crate::structure::Structure;

/// Two confused elements, with their join and their meet.
#[derive(Clone, Copy, Debug, Default)]
pub struct IncomparablePair {
    // An order can have millions of pairs, so each id takes only 16 bits.
    first: u16,
    second: u16,
    /// The bound in each [`Direction`], or [`NO_BOUND`].
    bounds: [u16; 2],
}

/// Stands for a join or a meet that does not exist. No element has this id.
const NO_BOUND: u16 = u16::MAX;

impl IncomparablePair {
    fn new(first: Id, second: Id, bounds: [Option<Id>; 2]) -> IncomparablePair {
        IncomparablePair {
            first: first.index() as u16,
            second: second.index() as u16,
            bounds: bounds.map(|bound| bound.map_or(NO_BOUND, |id| id.index() as u16)),
        }
    }

    /// The two elements, the smaller id first.
    pub fn ends(self) -> [Id; 2] {
        [Id::new(self.first.into()), Id::new(self.second.into())]
    }

    /// The join (up) or the meet (down), if the pair has one.
    pub fn bound(self, direction: Direction) -> Option<Id> {
        let bound = self.bounds[direction];
        (bound != NO_BOUND).then(|| Id::new(bound.into()))
    }
}

/// The joins and meets of an order.
#[derive(Debug)]
pub struct PairBounds {
    /// Sorted by their two ends.
    incomparable: Vec<IncomparablePair>,
    /// For each element, how many pairs of distinct elements have it as their join, and as their meet.
    times: [Vec<u64>; 2],
}

impl PairBounds {
    /// Finds the join and the meet of every pair. The order must have fewer than 2^16 elements.
    pub fn of(order: &Order, structure: &Structure) -> PairBounds {
        assert!(order.len() <= NO_BOUND.into(), "an id must fit 16 bits");
        let fits_a_word = structure.join_irreducibles().len() <= 64;
        let incomparable = if structure.is_distributive() && fits_a_word {
            pairs_of_distributive_lattice(order, structure)
        } else {
            let finders = Direction::BOTH.map(|direction| BoundFinder::new(order, direction));
            incomparable_pairs(order, |a, b| finders.each_ref().map(|finder| finder.bound(a, b)))
        };
        let times = Direction::BOTH.map(|direction| times_a_bound(order, &incomparable, direction));
        PairBounds { incomparable, times }
    }

    /// The incomparable pairs, sorted by their two ends.
    pub fn incomparable(&self) -> &[IncomparablePair] {
        &self.incomparable
    }

    /// How many pairs of distinct elements have `id` as their join (up) or as their meet (down).
    pub fn times(&self, direction: Direction, id: Id) -> u64 {
        self.times[direction][id.index()]
    }

    /// How many pairs of distinct elements have a join (up) or a meet (down).
    pub fn total(&self, direction: Direction) -> u64 {
        self.times[direction].iter().sum()
    }
}

/// Finds the joins, or the meets, of many pairs in any order. [`Order::bound`] is its plain twin.
///
/// The nearest bound of a pair has all its other bounds beyond it. So of all its bounds, only the one
/// that has the most elements beyond it can be the nearest.
struct BoundFinder {
    /// The elements, those with the most beyond them first.
    ranked: Vec<Id>,
    /// How many elements lie beyond each element, itself included.
    counts: Vec<usize>,
    /// For each element, the places in `ranked` of the elements beyond it.
    beyond: BitMatrix,
}

impl BoundFinder {
    fn new(order: &Order, direction: Direction) -> BoundFinder {
        let counts: Vec<usize> =
            order.ids().map(|id| bits::count(order.beyond(direction, id))).collect();
        let mut ranked: Vec<Id> = order.ids().collect();
        ranked.sort_by_key(|id| Reverse(counts[id.index()]));
        let mut beyond = BitMatrix::new(order.len(), order.len());
        for (place, &far) in order.ids().zip(&ranked) {
            for near in bits::members(order.beyond(direction.opposite(), far)) {
                beyond.set(near, place);
            }
        }
        BoundFinder { ranked, counts, beyond }
    }

    fn bound(&self, a: Id, b: Id) -> Option<Id> {
        let beyond_a = self.beyond.row(a);
        let beyond_b = self.beyond.row(b);
        let candidate = self.ranked[bits::first_common(beyond_a, beyond_b)?.index()];
        let bounds = bits::count_common(beyond_a, beyond_b);
        (self.counts[candidate.index()] == bounds).then_some(candidate)
    }
}

/// The incomparable pairs of a distributive lattice that has at most 64 join-irreducibles.
fn pairs_of_distributive_lattice(order: &Order, structure: &Structure) -> Vec<IncomparablePair> {
    let words: Vec<u64> = order.ids().map(|id| irreducibles_below(order, structure, id)).collect();
    let ids: FxHashMap<u64, Id> = words.iter().copied().zip(order.ids()).collect();
    incomparable_pairs(order, |a, b| {
        let join = words[a.index()] | words[b.index()];
        let meet = words[a.index()] & words[b.index()];
        [ids.get(&join).copied(), ids.get(&meet).copied()]
    })
}

/// A word with a bit for each join-irreducible that is at most `id`.
fn irreducibles_below(order: &Order, structure: &Structure, id: Id) -> u64 {
    let irreducibles = structure.join_irreducibles();
    irreducibles.fold(0, |word, irreducible| word << 1 | u64::from(order.leq(irreducible, id)))
}

/// Every incomparable pair, with the join and the meet that `bounds` gives for it.
fn incomparable_pairs(
    order: &Order,
    bounds: impl Fn(Id, Id) -> [Option<Id>; 2] + Sync,
) -> Vec<IncomparablePair> {
    // The pairs with the same first element make a row, which one thread fills.
    let later_confused = order.later_confused();
    let lengths: Vec<usize> = order.ids().map(|id| bits::count(later_confused.row(id))).collect();
    let mut pairs = vec![IncomparablePair::default(); lengths.iter().sum()];
    let rows = split_by_lengths(&mut pairs, &lengths);
    rows.into_par_iter().enumerate().for_each(|(index, row)| {
        let first = Id::new(index);
        let mut slots = row.iter_mut();
        bits::members(later_confused.row(first)).for_each(|second| {
            let slot = slots.next().expect("the row was counted");
            *slot = IncomparablePair::new(first, second, bounds(first, second));
        });
    });
    pairs
}

/// For each element, how many pairs of distinct elements have it as their bound in `direction`.
fn times_a_bound(
    order: &Order,
    incomparable: &[IncomparablePair],
    direction: Direction,
) -> Vec<u64> {
    // The bound of a comparable pair is one of its two ends.
    let mut times: Vec<u64> = order
        .ids()
        .map(|id| bits::count(order.beyond(direction.opposite(), id)) as u64 - 1)
        .collect();
    for bound in incomparable.iter().filter_map(|pair| pair.bound(direction)) {
        times[bound.index()] += 1;
    }
    times
}
