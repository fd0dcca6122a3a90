//! A fibre as one axis of a dense array.

use rustc_hash::FxHashMap;

use super::block::LANES;
use super::fibre::Fibre;
use crate::region::is_below;

/// A fibre, its down-sets, and their place in an array.
#[derive(Clone)]
pub(super) struct Axis {
    pub fibre: Fibre,
    /// The down-sets.
    pub states: Vec<u64>,
    places: FxHashMap<u64, u32>,
    /// Entries between one state and the next.
    pub stride: usize,
    /// Pairs of a state and the state with one more element, in the order that sums supersets: the
    /// zeta transform of a distributive lattice takes one addition for each.
    pub covers: Vec<[u16; 2]>,
}

/// Sets the strides of `axes`, slowest first. The last makes the rows.
pub(super) fn laid_out(mut axes: Vec<Axis>) -> Vec<Axis> {
    let mut stride = 1;
    for axis in axes.iter_mut().rev() {
        axis.stride = stride;
        stride = axis.span();
    }
    axes
}

/// The most covers that end in one choice on `axes`.
pub(super) fn degree(axes: &[Axis]) -> u128 {
    // Every subset of the maximal elements of a state leaves another state.
    axes.iter().map(|axis| u128::from(axis.states.len().ilog2())).sum()
}

impl Axis {
    pub fn new(fibre: Fibre) -> Self {
        let states = fibre.states().expect("the planner admits only fibres of a size to list");
        let mut axis = Self::with_states(fibre, states);
        for element in (0..axis.fibre.elements.len()).rev().map(|at| 1 << at) {
            for (larger, state) in axis.states.iter().enumerate().filter(|(_, s)| *s & element != 0)
            {
                if let Some(&smaller) = axis.places.get(&(state ^ element)) {
                    axis.covers.push([smaller as u16, larger as u16]);
                }
            }
        }
        axis
    }

    fn with_states(fibre: Fibre, states: Vec<u64>) -> Self {
        let places = states.iter().copied().zip(0..).collect();
        Self { fibre, states, places, stride: 1, covers: Vec::new() }
    }

    /// The same choices in the same order, as down-sets of the dual; to be walked, not summed.
    pub fn dual(&self, base: u64) -> Self {
        let states = self.states.iter().map(|&state| self.fibre.complement(state)).collect();
        let covers = self.covers.iter().map(|&[smaller, larger]| [larger, smaller]).collect();
        Self { covers, ..Self::with_states(self.fibre.dual(base), states) }
    }

    /// Whether a choice on `upper`, of the next layer, can force anything here.
    pub fn is_below(&self, upper: &Axis) -> bool {
        is_below(self.fibre.point, upper.fibre.point)
    }

    /// Entries in a part of the array in which the slower axes are fixed. It is filled up to whole
    /// blocks, and beyond a row to an odd number: parts that lie a power of two apart drive each other from the cache.
    pub fn span(&self) -> usize {
        ((self.stride * self.states.len()).div_ceil(LANES) | usize::from(self.stride > 1)) * LANES
    }

    /// The number of `state`.
    pub fn place(&self, state: u64) -> u32 {
        self.places[&state]
    }
}
