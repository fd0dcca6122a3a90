//! The regions of one lattice as sets of ids, which are quick to compare and to cut.

use std::cmp::Reverse;
use std::ops::Range;

use bitvec::prelude::*;
use itertools::Itertools;
use posets::{Direction, Id, Order, bits};
use rustc_hash::FxHashMap;

use crate::region::{Region, Symmetry, is_below};

/// A region, as a set of an atlas's ids.
pub(super) type Set = Vec<u64>;

// The work of a layering is about 2^(a + b·width), within a factor of two on day 3. These are a and b.
const WORK_BITS: f64 = 10.8;
const WORK_BITS_FOR_WIDTH: f64 = 0.28;

/// A distributive lattice with its symmetries.
#[derive(Debug)]
pub struct Atlas {
    /// The element of each id, level by level.
    elements: Vec<u64>,
    ids: FxHashMap<u64, Id>,
    order: Order,
    /// The ids of each level.
    levels: Vec<Range<usize>>,
    /// The image of each id under each symmetry.
    symmetries: Vec<Vec<Id>>,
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
    /// The lattice of `elements`.
    ///
    /// Each of `symmetries` lists the images of `elements` under a map that keeps the order or
    /// reverses it. They must form a group, the identity included.
    pub fn new(elements: &[u64], symmetries: &[Vec<u64>]) -> Self {
        // The ids go level by level. `places` has the place of each id among the given elements.
        let places =
            (0..elements.len()).sorted_by_key(|&place| elements[place].count_ones()).collect_vec();
        let elements = places.iter().map(|&place| elements[place]).collect_vec();
        let ids: FxHashMap<_, _> = elements.iter().copied().zip(Id::range(places.len())).collect();
        let symmetries = symmetries
            .iter()
            .map(|images| places.iter().map(|&place| ids[&images[place]]).collect())
            .collect();

        let mut levels = Vec::new();
        let mut start = 0;
        for level in elements.chunk_by(|a, b| a.count_ones() == b.count_ones()) {
            levels.push(start..start + level.len());
            start += level.len();
        }
        let order = Order::from_fn(elements.len(), |a, b| {
            is_below(elements[a.index()], elements[b.index()])
        });
        Self { elements, ids, order, levels, symmetries }
    }

    /// A symmetry that keeps the order and swaps elements in pairs, if there is one.
    pub(super) fn mirror(&self) -> Option<Symmetry> {
        let images = self.symmetries.iter().find(|images| self.is_mirror(images))?;
        let images = images.iter().map(|id| self.elements[id.index()]);
        Some(self.elements.iter().copied().zip(images).collect())
    }

    /// Whether a symmetry moves something, is its own inverse, and keeps every level.
    fn is_mirror(&self, images: &[Id]) -> bool {
        let mut moves_something = false;
        for (id, &image) in self.order.ids().zip(images) {
            if images[image.index()] != id || self.level(image) != self.level(id) {
                return false;
            }
            moves_something |= image != id;
        }
        moves_something
    }

    fn level(&self, id: Id) -> u32 {
        self.elements[id.index()].count_ones()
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
        let symmetries = self.symmetries.iter();
        symmetries.map(|images| self.set_of(bits::members(set).map(|id| images[id.index()])))
    }

    /// The image of `set` that stands for all its images.
    pub(super) fn least_image(&self, set: &Set) -> Set {
        self.images(set).min().expect("the identity is a symmetry")
    }

    /// A guess at the work of counting `set` by layers, from its widest level.
    pub(super) fn guessed_work(&self, set: &Set) -> f64 {
        let members = set.view_bits::<Lsb0>();
        let sizes = self.levels.iter().map(|level| members[level.clone()].count_ones());
        let width = sizes.max().unwrap_or(0);
        (WORK_BITS + WORK_BITS_FOR_WIDTH * width as f64).exp2()
    }

    /// The cuts that take `region` down to `kept`, a convex part of it.
    pub(super) fn cuts(&self, region: &Set, kept: &Set) -> impl Iterator<Item = Cut> {
        let mut rest = region.clone();
        self.removals(region, kept).into_iter().filter_map(move |(direction, id)| {
            if !bits::contains(&rest, id) {
                // The element has gone with an earlier cut.
                return None;
            }
            let mut piece = rest.clone();
            bits::subtract(&mut piece, self.order.beyond(direction.opposite(), id));
            bits::subtract(&mut rest, self.order.beyond(direction, id));
            let mut beside = piece.clone();
            bits::intersect(&mut beside, &rest);
            Some(Cut { piece, beside })
        })
    }

    /// Each element of `region` outside `kept`, with each direction in which nothing of `kept` lies
    /// beyond it. The element that takes most of the region with it comes first.
    ///
    /// Every such element has a direction, since `kept` is convex.
    fn removals(&self, region: &Set, kept: &Set) -> Vec<(Direction, Id)> {
        let mut surplus = region.clone();
        bits::subtract(&mut surplus, kept);
        let mut removals = Vec::new();
        for direction in Direction::BOTH {
            for id in bits::members(&surplus) {
                if bits::first_common(self.order.beyond(direction, id), kept).is_none() {
                    removals.push((direction, id));
                }
            }
        }
        removals.sort_by_cached_key(|&(direction, id)| {
            Reverse(bits::count_common(self.order.beyond(direction, id), region))
        });
        removals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_neither_fixes_everything_nor_turns_the_order_over() {
        let square = vec![0, 1, 2, 3];
        let turned = vec![3, 1, 2, 0];
        let swapped = vec![0, 2, 1, 3];
        assert_eq!(Atlas::new(&square, &[square.clone(), turned.clone()]).mirror(), None);
        let all = [square.clone(), turned, vec![3, 2, 1, 0], swapped.clone()];
        let mirror = square.iter().copied().zip(swapped).collect();
        assert_eq!(Atlas::new(&square, &all).mirror(), Some(mirror));
    }
}
