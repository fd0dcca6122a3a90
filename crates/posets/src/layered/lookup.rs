//! Where the entries of one layer's array are found in the array of the layer before.
//!
//! A down-set in a fibre forces a down-set in each fibre just below it. The entry for a choice of
//! down-sets is the number of ways to hold at least what they force together.

use rustc_hash::FxHashMap;

use super::axis::Axis;
use super::fibre::Fibre;
use crate::region::{bits, is_below};

/// What each state of an axis forces in the axis `lower` of the layer before.
struct Link {
    lower: usize,
    demands: Vec<u64>,
}

/// Follows a walk through an array, axis by axis, and gives the source offsets of each row.
pub(super) struct Lookup<'a> {
    lower: &'a [Axis],
    /// The links of each axis of the walk.
    links: Vec<Vec<Link>>,
    /// For each depth, what the axes before it force in each lower axis.
    demanded: Vec<Vec<u64>>,
    /// The lower axes that the last axis does not reach.
    unlinked: Vec<usize>,
    /// For each link of the last axis and each demand of the other axes, its part of the offsets.
    parts: Vec<FxHashMap<u64, Vec<u32>>>,
    row: Vec<u32>,
}

impl<'a> Lookup<'a> {
    /// For a walk through the array of `upper` in its own order.
    pub fn between(lower: &'a [Axis], upper: &[Axis]) -> Self {
        let walk: Vec<_> = upper.iter().map(|axis| (&axis.fibre, &axis.states[..])).collect();
        Self::new(lower, &walk)
    }

    /// For a walk through `upper`: each axis as its fibre and its states in the order walked.
    pub fn new(lower: &'a [Axis], upper: &[(&Fibre, &[u64])]) -> Self {
        let links: Vec<_> =
            upper.iter().map(|&(fibre, states)| links(lower, fibre, states)).collect();
        let last = upper.len() - 1;
        let reached = |at: usize| links[last].iter().any(|link| link.lower == at);
        Self {
            demanded: vec![vec![0; lower.len()]; upper.len()],
            unlinked: (0..lower.len()).filter(|&at| !reached(at)).collect(),
            parts: vec![FxHashMap::default(); links[last].len()],
            row: vec![0; upper[last].1.len()],
            lower,
            links,
        }
    }

    /// Fixes the axis at `depth`, which is not the last, to its state number `state`.
    pub fn choose(&mut self, depth: usize, state: usize) {
        let (before, after) = self.demanded.split_at_mut(depth + 1);
        after[0].copy_from_slice(&before[depth]);
        for link in &self.links[depth] {
            after[0][link.lower] |= link.demands[state];
        }
    }

    /// The source offset for each state of the last axis, all other axes being fixed.
    pub fn row(&mut self) -> &[u32] {
        let last = self.links.len() - 1;
        let demanded = &self.demanded[last];
        self.row.fill(self.unlinked.iter().map(|&at| self.lower[at].offset(demanded[at])).sum());
        for (link, parts) in self.links[last].iter().zip(&mut self.parts) {
            let (axis, others) = (&self.lower[link.lower], demanded[link.lower]);
            let part = parts.entry(others).or_insert_with(|| {
                link.demands.iter().map(|own| axis.offset(own | others)).collect()
            });
            for (sum, offset) in self.row.iter_mut().zip(part.iter()) {
                *sum += offset;
            }
        }
        &self.row
    }
}

fn links(lower: &[Axis], fibre: &Fibre, states: &[u64]) -> Vec<Link> {
    let link = |(lower, axis): (usize, &Axis)| {
        let closures: Vec<u64> = fibre.elements.iter().map(|&x| axis.fibre.closure(x)).collect();
        let demand = |&state: &u64| {
            bits(state).fold(0, |all, bit| all | closures[bit.trailing_zeros() as usize])
        };
        Link { lower, demands: states.iter().map(demand).collect() }
    };
    let below = lower.iter().enumerate();
    below.filter(|(_, axis)| is_below(axis.fibre.point, fibre.point)).map(link).collect()
}
