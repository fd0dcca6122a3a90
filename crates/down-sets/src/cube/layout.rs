//! An order whose elements lie on the corners of the 4-cube.

use itertools::Itertools;
use posets::{Id, Order, Structure, bits};

/// The corner of no bits.
pub(super) const BOTTOM: u8 = 0;

/// The corner of all four bits.
pub(super) const TOP: u8 = 15;

/// The most down-sets of a corner. An entry of a product of matrices then stays below 2^53.
pub(super) const STATES: usize = 400;

/// An order with a corner for each element.
pub(super) struct CubeLayout {
    pub order: Order,
    corners: Vec<u8>,
    covers: Vec<(Id, Id)>,
}

impl CubeLayout {
    /// The layout of `members`, which are numbered afresh. `corners` has one for each id of `order`.
    pub fn new(order: &Order, corners: &[u8], members: &[Id]) -> CubeLayout {
        let order = order.restricted(members);
        let covers = Structure::of(&order).covers().to_vec();
        let corners = members.iter().map(|id| corners[id.index()] & TOP).collect();
        CubeLayout { order, corners, covers }
    }

    pub fn corner(&self, id: Id) -> u8 {
        self.corners[id.index()]
    }

    /// The members of the set `elements` that lie in `corner`.
    pub fn in_corner(&self, elements: &[u64], corner: u8) -> Vec<Id> {
        bits::members(elements).filter(|&id| self.corner(id) == corner).collect()
    }

    /// The covers that have both ends in the set `elements`.
    pub fn covers_within(&self, elements: &[u64]) -> impl Iterator<Item = (Id, Id)> {
        self.covers.iter().copied().filter(move |&(lower, upper)| {
            bits::contains(elements, lower) && bits::contains(elements, upper)
        })
    }

    /// The down-sets of `members`, each with a bit for each member; `None` if there are too many.
    pub fn down_sets(&self, members: &[Id]) -> Option<Vec<u64>> {
        if members.len() > 64 {
            return None;
        }
        let upwards = (0..members.len())
            .sorted_by_cached_key(|&place| bits::count(self.order.down_set(members[place])));
        // Each member in turn joins those down-sets so far that hold all that is below it.
        let mut sets = vec![0_u64];
        for place in upwards {
            let below = mask(members, self.order.down_set(members[place])) & !(1 << place);
            let larger = sets.iter().filter(|&set| below & !set == 0).map(|set| set | 1 << place);
            sets.extend(larger.collect_vec());
            if sets.len() > STATES {
                return None;
            }
        }
        Some(sets)
    }
}

/// A bit for each of `members` that is in `set`.
pub(super) fn mask(members: &[Id], set: &[u64]) -> u64 {
    members.iter().positions(|&id| bits::contains(set, id)).map(|place| 1 << place).sum()
}
