//! The elements at which a region is best split.

use itertools::Itertools;

use super::fibre::{Fibre, layers};
use super::plan::{FibreSize, Layering, LayeringCost};
use crate::region::is_below;

/// Pivots are sought in the layers whose arrays have at least this share of the largest stored one.
const LARGE_LAYER: f64 = 1.0 / 8.0;

/// A fibre with its down-sets.
struct ListedFibre {
    layer: usize,
    fibre: Fibre,
    states: Vec<u64>,
}

impl ListedFibre {
    /// How many states hold nothing that is at least `pivot`.
    fn states_lacking(&self, pivot: u64) -> usize {
        let above = self.fibre.positions(|x| is_below(pivot, x | self.fibre.point));
        self.states_with(above, 0)
    }

    /// How many states hold all that is at most `pivot`.
    fn states_holding(&self, pivot: u64) -> usize {
        let below = self.fibre.positions(|x| is_below(x | self.fibre.point, pivot));
        self.states_with(below, below)
    }

    /// How many states hold, of the `decided` positions, just those that are `held`.
    fn states_with(&self, decided: u64, held: u64) -> usize {
        if decided == 0 {
            return self.states.len();
        }
        self.states.iter().filter(|&state| state & decided == held).count()
    }
}

impl Layering {
    /// The elements at which to split, first those that leave two cheap halves of like size. Only an
    /// empty region has none.
    pub(crate) fn pivots(&self) -> Vec<u64> {
        let mut fibres = Vec::new();
        for (layer, own) in layers(&self.region, self.base).into_iter().enumerate() {
            for fibre in own {
                let states = fibre.states().unwrap_or_default();
                fibres.push(ListedFibre { layer, fibre, states });
            }
        }

        let large_layers = fibres.chunk_by(|a, b| a.layer == b.layer).filter(|layer| {
            let entries: f64 = layer.iter().map(|listed| listed.states.len() as f64).product();
            entries >= self.cost.peak * LARGE_LAYER
        });
        let candidates = large_layers
            .flatten()
            .flat_map(|ListedFibre { fibre, .. }| fibre.elements.iter().map(|x| x | fibre.point));
        candidates
            .map(|pivot| (badness(&fibres, pivot), pivot))
            .sorted_by(|(a, _), (b, _)| a.total_cmp(b))
            .map(|(_, pivot)| pivot)
            .collect()
    }
}

/// The sum of the squares of the work of the two halves, which favours halves of like size.
fn badness(fibres: &[ListedFibre], pivot: u64) -> f64 {
    let lacking = work_of_half(fibres, |fibre| fibre.states_lacking(pivot));
    let holding = work_of_half(fibres, |fibre| fibre.states_holding(pivot));
    lacking.powi(2) + holding.powi(2)
}

/// The work of a half that keeps the same base, and in which each fibre has `states_left` states.
fn work_of_half(fibres: &[ListedFibre], states_left: impl Fn(&ListedFibre) -> usize) -> f64 {
    let sizes = fibres
        .iter()
        .map(|fibre| FibreSize { layer: fibre.layer, states: states_left(fibre) as f64 })
        // A fibre with one state has no element left.
        .filter(|size| size.states > 1.0)
        .collect_vec();
    LayeringCost::of(&sizes).work
}
