//! The join and the meet of every pair.
//!
//! In a distributive lattice an element is the set of the join-irreducibles below it, so that join is
//! OR and meet is AND. Any other order takes the definition.

use crate::id::Id;
use rustc_hash::FxHashMap;
use work::parallel;

use crate::bits;
use crate::direction::Direction;
use crate::order::Order;
use crate::structure::Structure;

/// Two confused elements, then their join and their meet.
#[derive(Clone, Copy, Default)]
pub struct IncomparablePair([u16; 4]);

const NO_BOUND: u16 = u16::MAX;

impl IncomparablePair {
    /// The two elements, the smaller id first.
    pub fn ends(self) -> [Id; 2] {
        [self.0[0], self.0[1]].map(|id| Id::new(id.into()))
    }

    /// The join upwards, the meet downwards.
    pub fn bound(self, direction: Direction) -> Option<Id> {
        let bound = self.0[2 + direction as usize];
        (bound != NO_BOUND).then(|| Id::new(bound.into()))
    }
}

/// The joins and meets of an order.
pub struct PairBounds {
    /// Sorted by their two ends.
    incomparable: Vec<IncomparablePair>,
    /// For each element, how many pairs of distinct elements have it as their join, and as their meet.
    times: [Vec<u64>; 2],
}

impl PairBounds {
    /// Works them out. The order must have fewer than 2^16 elements.
    pub fn of(order: &Order, structure: &Structure) -> PairBounds {
        assert!(order.len() <= NO_BOUND.into(), "an id must fit 16 bits");
        if !structure.is_distributive() || structure.join_irreducibles().len() > 64 {
            return PairBounds::by(order, |a, b| {
                Direction::BOTH.map(|direction| order.bound(direction, a, b))
            });
        }
        let code = |id: Id| -> u64 {
            let below = structure.join_irreducibles().map(|j| u64::from(order.leq(j, id)));
            below.fold(0, |code, bit| code << 1 | bit)
        };
        let codes: Vec<u64> = order.ids().map(code).collect();
        let ids: FxHashMap<u64, Id> = codes.iter().copied().zip(order.ids()).collect();
        PairBounds::by(order, |a, b| {
            let (a, b) = (codes[a.index()], codes[b.index()]);
            [ids.get(&(a | b)).copied(), ids.get(&(a & b)).copied()]
        })
    }

    fn by(order: &Order, bounds: impl Fn(Id, Id) -> [Option<Id>; 2] + Sync) -> PairBounds {
        let confused = order.later_confused();
        let counts: Vec<usize> = order.ids().map(|a| bits::count(confused.row(a))).collect();
        let mut incomparable = vec![IncomparablePair::default(); counts.iter().sum()];
        let mut rows = crate::antichains::split_by_lengths(&mut incomparable, &counts);
        parallel::for_each_mut(&mut rows, &|a, row| {
            let narrow = |id: Id| id.index() as u16;
            let (a, mut slots) = (Id::new(a), row.iter_mut());
            bits::members(confused.row(a)).for_each(|b| {
                let [join, meet] = bounds(a, b).map(|bound| bound.map_or(NO_BOUND, narrow));
                let slot = slots.next().expect("the row was counted");
                *slot = IncomparablePair([narrow(a), narrow(b), join, meet]);
            });
        });
        let times = Direction::BOTH.map(|direction| {
            let strictly_behind =
                |id| bits::count(order.beyond(direction.opposite(), id)) as u64 - 1;
            let mut times: Vec<u64> = order.ids().map(strictly_behind).collect();
            for bound in incomparable.iter().filter_map(|pair| pair.bound(direction)) {
                times[bound.index()] += 1;
            }
            times
        });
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
