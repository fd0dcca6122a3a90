//! Where the entries of one layer's array are found in the array of the layer before.
//!
//! A down-set in a fibre forces a down-set in each fibre just below it. The entry for a choice of
//! down-sets is the number of ways to hold at least what they force together.

use itertools::izip;
use posets::{Instructions, bits::ones};

use super::axis::Axis;
use super::classes::Classes;

/// Offsets are added up in vectors of this many.
const CHUNK: usize = 16;

/// What the states of an axis force in one axis of the layer before.
struct Link<'a> {
    lower: &'a Axis,
    /// The place of `lower` in its layer.
    at: usize,
    forced: Vec<u64>,
    /// What a state's number is multiplied by.
    scale: u32,
    /// For each lower state, the number of its union with each of `forced`; made when first needed.
    unions: Vec<Vec<u32>>,
}

impl<'a> Link<'a> {
    fn new((at, lower): (usize, &'a Axis), upper: &Axis, makes_rows: bool) -> Self {
        let closures: Vec<u64> =
            upper.fibre.elements.iter().map(|&x| lower.fibre.closure(x)).collect();
        let force = |&state: &u64| ones(state).fold(0, |all, element| all | closures[element]);
        Self {
            lower,
            at,
            forced: upper.states.iter().map(force).collect(),
            scale: if makes_rows { lower.stride as u32 } else { 1 },
            unions: vec![Vec::new(); lower.kept.len()],
        }
    }

    #[inline(always)]
    fn unions(&mut self, state: u32) -> &[u32] {
        if self.unions[state as usize].is_empty() {
            self.make_unions(state as usize);
        }
        &self.unions[state as usize]
    }

    #[cold]
    fn make_unions(&mut self, state: usize) {
        let mut unions = vec![0; self.forced.len().next_multiple_of(CHUNK)];
        for (union, &forced) in unions.iter_mut().zip(&self.forced) {
            *union = self.scale * self.lower.union(state, forced);
        }
        self.unions[state] = unions;
    }
}

/// Follows a walk through an array, axis by axis, and gives the offsets of each row in the array
/// before.
pub(super) struct Lookup<'a> {
    /// The links of each axis of the walk.
    links: Vec<Vec<Link<'a>>>,
    /// For each axis in turn, the state of each lower axis that the axes before it force.
    forced: Vec<Vec<u32>>,
    /// The stride of each lower axis, or 0 if the last axis has a link to it.
    strides: Vec<u32>,
    row: Vec<u32>,
    row_before: Vec<u32>,
    keys: Vec<u32>,
    /// The number of states of each axis.
    lengths: Vec<usize>,
}

impl<'a> Lookup<'a> {
    /// `lower` must have the empty down-set as the first state of each axis.
    pub fn new(lower: &'a [Axis], walk: &[Axis]) -> Self {
        let last = walk.len() - 1;
        let links = |(depth, axis): (usize, &Axis)| {
            let below = lower.iter().enumerate().filter(|(_, lower)| lower.is_below(axis));
            below.map(|lower| Link::new(lower, axis, depth == last)).collect()
        };
        let stride = |axis: &Axis| if axis.is_below(&walk[last]) { 0 } else { axis.stride as u32 };
        Self {
            links: walk.iter().enumerate().map(links).collect(),
            forced: vec![vec![0; lower.len()]; walk.len()],
            strides: lower.iter().map(stride).collect(),
            row: vec![0; walk[last].states.len().next_multiple_of(CHUNK)],
            row_before: vec![0; walk[last].states.len().next_multiple_of(CHUNK)],
            keys: Vec::new(),
            lengths: walk.iter().map(|axis| axis.states.len()).collect(),
        }
    }

    /// Fixes the axis at `depth`, which is not the last, to its state number `state`.
    pub fn choose(&mut self, depth: usize, state: usize) {
        let [before, after] =
            self.forced.get_disjoint_mut([depth, depth + 1]).expect("it is not the last");
        after.copy_from_slice(before);
        for link in &mut self.links[depth] {
            let at = link.at;
            after[at] = link.unions(before[at])[state];
        }
    }

    /// The state of each lower axis that the axes before `depth` force.
    pub fn forced(&self, depth: usize) -> &[u32] {
        &self.forced[depth]
    }

    /// Sorts the states of the axis at `depth`, which is not the last, by what they force
    /// together with the first `fixed` axes.
    pub fn classify(&mut self, depth: usize, fixed: usize, classes: &mut Classes) {
        self.keys.clear();
        self.keys.resize(self.lengths[depth], 0);
        for link in &mut self.links[depth] {
            let (stride, forced) = (link.lower.stride as u32, self.forced[fixed][link.at]);
            izip!(&mut self.keys, link.unions(forced))
                .for_each(|(key, state)| *key += state * stride);
        }
        classes.sort(&self.keys);
    }

    /// Visits the offsets of the row for each of `states` of the last axis but one. Meanwhile `fetch`
    /// gets those of the next row.
    #[inline(always)]
    pub fn each_row(
        &mut self,
        instructions: Instructions,
        states: &[usize],
        fetch: impl Fn(&[u32]),
        mut visit: impl FnMut(usize, &[u32]) -> Option<()>,
    ) -> Option<()> {
        let last = self.links.len() - 1;
        for next in 0..=states.len() {
            std::mem::swap(&mut self.row, &mut self.row_before);
            if let Some(&state) = states.get(next) {
                fetch(self.row_of(instructions, state));
            }
            if next > 0 {
                visit(next - 1, &self.row_before[..self.lengths[last]])?;
            }
        }
        Some(())
    }

    /// The row for `state` of the last axis but one. Every kernel calls it, so it is compiled once.
    #[inline(never)]
    fn row_of(&mut self, instructions: Instructions, state: usize) -> &[u32] {
        self.choose(self.links.len() - 2, state);
        instructions.run_narrow(
            #[inline(always)]
            || self.row(),
        )
    }

    /// The offset for each state of the last axis, all other axes being fixed.
    #[inline(always)]
    pub fn row(&mut self) -> &[u32] {
        let last = self.links.len() - 1;
        let forced = &self.forced[last];
        let start: u32 =
            forced.iter().zip(&self.strides).map(|(state, stride)| state * stride).sum();
        let mut parts = self.links[last].iter_mut().map(|link| link.unions(forced[link.at]));
        match (parts.next(), parts.next()) {
            (Some(a), Some(b)) => {
                izip!(&mut self.row, a, b).for_each(|(sum, a, b)| *sum = start + a + b)
            }
            (Some(a), None) => izip!(&mut self.row, a).for_each(|(sum, a)| *sum = start + a),
            _ => self.row.fill(start),
        }
        for part in parts {
            izip!(&mut self.row, part).for_each(|(sum, part)| *sum += part);
        }
        &self.row[..self.lengths[last]]
    }
}
