//! The regions of one lattice as sets of ids, which are quick to compare and to cut.

use std::ops::Range;

use bitvec::prelude::*;
use itertools::Itertools;
use posets::{Direction, Id, Order, bits};
use rustc_hash::FxHashMap;

use crate::region::{Region, Symmetry, is_below};

/// A region, as a set of an atlas's ids.
pub(super) type Set = Vec<u64>;

/// The work of a layering is about 2^(a + b·width), within a factor of two on day 3.
const WORK_BITS: (f64, f64) = (10.8, 0.28);

/// The work of planning a layering, however small.
const PLANNING_WORK: f64 = 1e6;

/// Below this much work a region is counted without a search for a neighbour.
const WORTH_SEARCHING: f64 = 8e6;

/// A distributive lattice with its symmetries.
pub struct Atlas {
    /// The element of each id, level by level.
    elements: Vec<u64>,
    ids: FxHashMap<u64, Id>,
    order: Order,
    levels: Vec<Range<usize>>,
    symmetries: Vec<Vec<Id>>,
    pub(super) planning_work: f64,
    pub(super) worth_searching: f64,
}

/// The removal from a region of an element and all beyond it. The region has the down-sets of what
/// is left and those of the piece.
pub(super) struct Cut {
    /// The region without the element and all on its other side.
    pub piece: Set,
    /// The elements of the region that are incomparable with the element.
    pub beside: Set,
}

impl Atlas {
    /// Each of `symmetries` lists the images of `elements` under a map that keeps the order or
    /// reverses it. They must form a group, the identity included.
    pub fn new(elements: &[u64], symmetries: &[Vec<u64>]) -> Self {
        let places = (0..elements.len())
            .sorted_by_cached_key(|&at| elements[at].count_ones() as usize)
            .collect_vec();
        let elements = places.iter().map(|&at| elements[at]).collect_vec();
        let ids: FxHashMap<_, _> = elements.iter().copied().zip(Id::range(places.len())).collect();
        let renumbered = |images: &Vec<u64>| places.iter().map(|&at| ids[&images[at]]).collect();
        let sizes = elements.chunk_by(|a, b| a.count_ones() == b.count_ones()).map(<[_]>::len);
        let levels = sizes.scan(0..0, |level, size| {
            *level = level.end..level.end + size;
            Some(level.clone())
        });
        Self {
            order: Order::from_fn(places.len(), |a, b| {
                is_below(elements[a.index()], elements[b.index()])
            }),
            levels: levels.collect(),
            symmetries: symmetries.iter().map(renumbered).collect(),
            elements,
            ids,
            planning_work: PLANNING_WORK,
            worth_searching: WORTH_SEARCHING,
        }
    }

    /// A symmetry that keeps the order and swaps elements in pairs, if there is one.
    pub(super) fn mirror(&self) -> Option<Symmetry> {
        let ids = || Id::range(self.elements.len());
        let is_mirror = |images: &&Vec<Id>| {
            let level = |id: Id| self.elements[id.index()].count_ones();
            let image = |id: Id| images[id.index()];
            ids().any(|id| image(id) != id)
                && ids().all(|id| image(image(id)) == id && level(image(id)) == level(id))
        };
        let images = self.symmetries.iter().find(is_mirror)?;
        let images = images.iter().map(|id| self.elements[id.index()]);
        Some(self.elements.iter().copied().zip(images).collect())
    }

    fn set_of(&self, ids: impl Iterator<Item = Id>) -> Set {
        let mut set = bits::empty(self.elements.len());
        ids.for_each(|id| bits::insert(&mut set, id));
        set
    }

    pub(super) fn set(&self, region: &Region) -> Set {
        self.set_of(region.elements().iter().map(|element| self.ids[element]))
    }

    pub(super) fn region(&self, set: &Set) -> Region {
        Region::new(bits::members(set).map(|id| self.elements[id.index()]).collect())
    }

    /// The images of `set`, all of which have as many down-sets.
    pub(super) fn images(&self, set: &Set) -> impl Iterator<Item = Set> {
        let image = |images: &Vec<Id>| self.set_of(bits::members(set).map(|id| images[id.index()]));
        self.symmetries.iter().map(image)
    }

    pub(super) fn least_image(&self, set: &Set) -> Set {
        self.images(set).min().expect("the identity is a symmetry")
    }

    /// A guess at the work of counting `set` by layers, from its widest level.
    pub(super) fn work(&self, set: &Set) -> f64 {
        let sizes =
            self.levels.iter().map(|level| set.view_bits::<Lsb0>()[level.clone()].count_ones());
        self.planning_work + (WORK_BITS.0 + WORK_BITS.1 * sizes.max().unwrap_or(0) as f64).exp2()
    }

    /// The cuts that take `region` down to `kept`, a convex part of it. Each other element has
    /// nothing of `kept` above it, or nothing below; the one with most beyond it goes first.
    pub(super) fn cuts(&self, region: &Set, kept: &Set) -> impl Iterator<Item = Cut> {
        let (mut rest, mut surplus) = (region.clone(), region.clone());
        bits::subtract(&mut surplus, kept);
        let is_loose = |&(way, id): &(Direction, Id)| {
            bits::first_common(self.order.beyond(way, id), kept).is_none()
        };
        let loose =
            Direction::BOTH.into_iter().cartesian_product(bits::members(&surplus).collect_vec());
        let loose = (loose.filter(is_loose)).sorted_by_cached_key(|&(way, id)| {
            self.order.len() - bits::count_common(self.order.beyond(way, id), region)
        });
        loose.filter_map(move |(way, id)| {
            let mut piece = bits::contains(&rest, id).then(|| rest.clone())?;
            bits::subtract(&mut piece, self.order.beyond(way.opposite(), id));
            bits::subtract(&mut rest, self.order.beyond(way, id));
            let mut beside = piece.clone();
            bits::intersect(&mut beside, &rest);
            Some(Cut { piece, beside })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_neither_fixes_everything_nor_turns_the_order_over() {
        let (square, turned, swapped) = (vec![0, 1, 2, 3], vec![3, 1, 2, 0], vec![0, 2, 1, 3]);
        assert_eq!(Atlas::new(&square, &[square.clone(), turned.clone()]).mirror(), None);
        let all = [square.clone(), turned, vec![3, 2, 1, 0], swapped.clone()];
        let mirror = square.iter().copied().zip(swapped).collect();
        assert_eq!(Atlas::new(&square, &all).mirror(), Some(mirror));
    }
}
