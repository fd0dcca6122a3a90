//! A fibre as one axis of a dense array.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::block::LANES;
use super::fibre::Fibre;
use crate::region::is_below;

/// A fibre with its down-sets, which a count walks through one by one.
#[derive(Clone)]
pub(super) struct Axis {
    pub fibre: Fibre,
    /// The down-sets. The *number* of a state is its place here.
    pub states: Vec<u64>,
    /// In how many ways the states can bear on the layer before.
    pub classes: usize,
    /// The covers among the states, in the order that sums supersets: the zeta transform of a
    /// distributive lattice takes one addition for each.
    pub covers: Vec<Cover>,
}

/// The numbers of a state, and of that state with one more element.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub smaller: u16,
    pub larger: u16,
}

impl Axis {
    pub fn new(fibre: Fibre) -> Self {
        let states = fibre.states().expect("the planner admits only fibres of a size to list");
        let mut covers = Vec::new();
        for position in (0..fibre.elements.len()).rev() {
            let element = 1 << position;
            for (larger, state) in states.iter().enumerate() {
                if state & element != 0
                    && let Ok(smaller) = states.binary_search(&(state ^ element))
                {
                    covers.push(Cover { smaller: smaller as u16, larger: larger as u16 });
                }
            }
        }
        Self { classes: count_classes(&fibre, &states), fibre, states, covers }
    }

    /// The same choices under the same numbers, as down-sets of the dual order.
    pub fn dual(&self, base: u64) -> Self {
        let fibre = self.fibre.dual(base);
        let states = self.states.iter().map(|&state| self.fibre.complement(state)).collect_vec();
        let covers = self
            .covers
            .iter()
            .map(|cover| Cover { smaller: cover.larger, larger: cover.smaller })
            .collect();
        Self { classes: count_classes(&fibre, &states), fibre, states, covers }
    }

    /// Whether a choice on `upper`, of the next layer, can force anything here.
    pub fn is_below(&self, upper: &Axis) -> bool {
        is_below(self.fibre.point, upper.fibre.point)
    }
}

/// How many of `states` differ in the elements that are linked to the layer before.
fn count_classes(fibre: &Fibre, states: &[u64]) -> usize {
    let linked: FxHashSet<u64> = states.iter().map(|state| state & fibre.linked_before).collect();
    linked.len()
}

/// The most covers that end in one choice on `axes`.
pub(super) fn degree<'a>(axes: impl IntoIterator<Item = &'a Axis>) -> u128 {
    // Every subset of the maximal elements of a state leaves another state.
    axes.into_iter().map(|axis| u128::from(axis.states.len().ilog2())).sum()
}

/// An axis of an array that is held in memory.
#[derive(Clone)]
pub(super) struct StoredAxis {
    pub axis: Axis,
    /// The numbers of the states that the next layer can force, ascending. The array keeps only these.
    pub kept: Vec<u16>,
    /// The place of each kept state in `kept`.
    places: FxHashMap<u64, u32>,
    /// The entries between one kept state and the next.
    pub stride: usize,
}

impl StoredAxis {
    /// The axis of `fibre`. Its stride is set later, by [`laid_out`].
    pub fn new(fibre: Fibre) -> Self {
        let axis = Axis::new(fibre);
        // Of the states that agree on the linked elements, the first is the one that these force.
        let mut seen = FxHashSet::default();
        let mut kept = Vec::new();
        let mut places = FxHashMap::default();
        for (number, &state) in axis.states.iter().enumerate() {
            if seen.insert(state & axis.fibre.linked_after) {
                places.insert(state, kept.len() as u32);
                kept.push(number as u16);
            }
        }
        Self { axis, kept, places, stride: 1 }
    }

    /// The entries in a part of the array in which the slower axes are fixed.
    pub fn span(&self) -> usize {
        let blocks = (self.stride * self.kept.len()).div_ceil(LANES);
        // Parts that lie a power of two apart drive each other from the cache. So any part that is
        // more than one row is filled up to an odd number of blocks.
        let padded = if self.stride > 1 { blocks | 1 } else { blocks };
        padded * LANES
    }

    /// The place of the union of the state kept at `place` with a state that the next layer forces.
    pub fn union(&self, place: usize, forced: u64) -> u32 {
        let own = self.axis.states[usize::from(self.kept[place])];
        self.places[&(own | forced)]
    }
}

/// The axes of an array, to be walked through.
pub(super) fn walk_of<'a>(axes: impl IntoIterator<Item = &'a StoredAxis>) -> Vec<&'a Axis> {
    axes.into_iter().map(|stored| &stored.axis).collect()
}

/// Sets the strides of `axes`, which come slowest first. The last axis makes the rows.
pub(super) fn laid_out(mut axes: Vec<StoredAxis>) -> Vec<StoredAxis> {
    let mut stride = 1;
    for axis in axes.iter_mut().rev() {
        axis.stride = stride;
        stride = axis.span();
    }
    axes
}

/// The entries that it takes to make the array with `axes`.
///
/// Along each axis `slots` parts are filled before they are summed, which may be more than are kept.
/// A part borrows that extra room from the next part, which is still unfilled.
pub(super) fn room(axes: &[StoredAxis], slots: impl Fn(&Axis) -> usize) -> usize {
    let borrowed: usize = axes
        .iter()
        .map(|stored| slots(&stored.axis).saturating_sub(stored.kept.len()) * stored.stride)
        .sum();
    (axes[0].span() + borrowed).next_multiple_of(LANES)
}
