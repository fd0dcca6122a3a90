//! A fibre as one axis of a dense array.

use super::fibre::Fibre;

/// Bytes that are transformed together, so that they stay in the second-level cache.
const TILE_BYTES: usize = 1 << 18;

/// A fibre, its down-sets, and their place in an array.
pub(super) struct Axis {
    pub fibre: Fibre,
    /// The down-sets, ascending.
    pub states: Vec<u64>,
    /// Entries between one state and the next.
    pub stride: usize,
    /// Pairs of a state and the state with one more element, in the order that sums supersets.
    covers: Vec<(u16, u16)>,
}

/// The axes of a layer, slowest first. The longest comes last, since it makes the rows.
pub(super) fn axes(layer: Vec<Fibre>) -> Vec<Axis> {
    let mut axes: Vec<Axis> = layer.into_iter().map(Axis::new).collect();
    axes.sort_by_key(|axis| axis.states.len());
    let mut stride = 1;
    for axis in axes.iter_mut().rev() {
        axis.stride = stride;
        stride = axis.span();
    }
    axes
}

impl Axis {
    fn new(fibre: Fibre) -> Self {
        let states = fibre.states().expect("the planner admits only fibres of a size to list");
        let mut covers = Vec::new();
        for element in (0..fibre.elements.len()).rev().map(|at| 1 << at) {
            for (larger, state) in states.iter().enumerate().filter(|(_, s)| *s & element != 0) {
                if let Ok(smaller) = states.binary_search(&(state ^ element)) {
                    covers.push((smaller as u16, larger as u16));
                }
            }
        }
        Self { fibre, states, stride: 1, covers }
    }

    /// Entries in a block in which the slower axes are fixed.
    pub fn span(&self) -> usize {
        self.stride * self.states.len()
    }

    /// Where `state` starts within a block.
    pub fn offset(&self, state: u64) -> u32 {
        (self.stride * self.states.partition_point(|&other| other < state)) as u32
    }

    /// Replaces each entry of `block` by the sum over its supersets along this axis: the zeta
    /// transform of a distributive lattice, which takes one addition per cover.
    pub fn sum_supersets<E: Copy>(&self, block: &mut [E], add: impl Fn(E, E) -> E) {
        let stride = self.stride;
        if stride == 1 {
            for &(smaller, larger) in &self.covers {
                let term = block[usize::from(larger)];
                let sum = &mut block[usize::from(smaller)];
                *sum = add(*sum, term);
            }
            return;
        }
        let width = (TILE_BYTES / size_of::<E>() / self.states.len()).max(64);
        for start in (0..stride).step_by(width) {
            let width = width.min(stride - start);
            for &(smaller, larger) in &self.covers {
                let (low, high) = block.split_at_mut(usize::from(larger) * stride + start);
                let sums = &mut low[usize::from(smaller) * stride + start..][..width];
                for (sum, term) in sums.iter_mut().zip(&high[..width]) {
                    *sum = add(*sum, *term);
                }
            }
        }
    }
}
