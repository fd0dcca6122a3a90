//! Where the entries of one layer's array are found in the array of the layer before.
//!
//! A down-set in a fibre forces a down-set in each fibre just below it. The entry for a choice of
//! down-sets is the number of ways to hold at least what they force together.

use itertools::izip;
use posets::{Instructions, bits::ones};

use super::axis::{Axis, StoredAxis};
use super::classes::StateClasses;

/// Offsets are added up in vectors of this many.
const CHUNK: usize = 16;

/// What the states of an axis force in one axis of the layer before, the *lower* axis.
struct Forcing<'a> {
    lower: &'a StoredAxis,
    /// The place of the lower axis in its layer.
    place: usize,
    /// The down-set of the lower axis that each state forces.
    forced: Vec<u64>,
    /// What the entries of `unions` are multiplied by.
    scale: u32,
    /// For each kept state of the lower axis, the place of its union with each of `forced`. A row
    /// is made when it is first needed.
    unions: Vec<Vec<u32>>,
}

impl<'a> Forcing<'a> {
    fn new(upper: &Axis, lower: &'a StoredAxis, place: usize, scale: u32) -> Self {
        let closures: Vec<u64> =
            upper.fibre.elements.iter().map(|&x| lower.axis.fibre.closure(x)).collect();
        let forced = upper
            .states
            .iter()
            .map(|&state| ones(state).fold(0, |forced, position| forced | closures[position]))
            .collect();
        Self { lower, place, forced, scale, unions: vec![Vec::new(); lower.kept.len()] }
    }

    /// The row of `unions` for the kept `state` of the lower axis.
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
    /// What each axis of the walk forces.
    forcings: Vec<Vec<Forcing<'a>>>,
    /// For each axis in turn, the state of each lower axis that the axes before it force.
    forced: Vec<Vec<u32>>,
    /// The stride of each lower axis, or 0 if the last axis forces anything in it.
    strides: Vec<u32>,
    row: Vec<u32>,
    row_before: Vec<u32>,
    /// Room for [`Self::classify`].
    keys: Vec<u32>,
    /// The number of states of each axis.
    lengths: Vec<usize>,
}

impl<'a> Lookup<'a> {
    /// Prepares a `walk` that reads the array with the axes `source`. Each of those must have the
    /// empty down-set as its first state.
    pub fn new(source: &'a [StoredAxis], walk: Vec<&Axis>) -> Self {
        let last = walk.len() - 1;
        let mut forcings: Vec<Vec<Forcing>> = walk.iter().map(|_| Vec::new()).collect();
        let mut strides = Vec::new();
        for (place, lower) in source.iter().enumerate() {
            let stride = lower.stride as u32;
            for (depth, upper) in walk.iter().enumerate() {
                if lower.axis.is_below(upper) {
                    // The unions of the last axis go straight into offsets, so they carry the stride.
                    let scale = if depth == last { stride } else { 1 };
                    forcings[depth].push(Forcing::new(upper, lower, place, scale));
                }
            }
            strides.push(if lower.axis.is_below(walk[last]) { 0 } else { stride });
        }
        let row = vec![0; walk[last].states.len().next_multiple_of(CHUNK)];
        Self {
            forcings,
            forced: vec![vec![0; source.len()]; walk.len()],
            strides,
            row_before: row.clone(),
            row,
            keys: Vec::new(),
            lengths: walk.iter().map(|axis| axis.states.len()).collect(),
        }
    }

    /// Fixes the axis at `depth`, which is not the last, to its state number `state`.
    pub fn choose(&mut self, depth: usize, state: usize) {
        let [before, after] =
            self.forced.get_disjoint_mut([depth, depth + 1]).expect("it is not the last");
        after.copy_from_slice(before);
        for forcing in &mut self.forcings[depth] {
            let place = forcing.place;
            after[place] = forcing.unions(before[place])[state];
        }
    }

    /// The state of each lower axis that the axes before `depth` force.
    pub fn forced(&self, depth: usize) -> &[u32] {
        &self.forced[depth]
    }

    /// Sorts the states of the axis at `depth`, which is not the last, by what they force
    /// together with the first `fixed` axes.
    pub fn classify(&mut self, depth: usize, fixed: usize, classes: &mut StateClasses) {
        // The key of a state is its share of an offset, so equal keys mean the same entries.
        self.keys.clear();
        self.keys.resize(self.lengths[depth], 0);
        for forcing in &mut self.forcings[depth] {
            let stride = forcing.lower.stride as u32;
            let forced = self.forced[fixed][forcing.place];
            izip!(&mut self.keys, forcing.unions(forced))
                .for_each(|(key, state)| *key += state * stride);
        }
        classes.sort(&self.keys);
    }

    /// Calls `visit` with the place and the offsets of the row for each of `states` of the last axis
    /// but one, until it gives `None`.
    ///
    /// `fetch` gets the offsets of each row one row earlier, so that its entries reach the cache in time.
    #[inline(always)]
    pub fn each_row(
        &mut self,
        instructions: Instructions,
        states: &[usize],
        fetch: impl Fn(&[u32]),
        mut visit: impl FnMut(usize, &[u32]) -> Option<()>,
    ) -> Option<()> {
        let last = self.forcings.len() - 1;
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
        self.choose(self.forcings.len() - 2, state);
        instructions.run_narrow(
            #[inline(always)]
            || self.row(),
        )
    }

    /// The offset for each state of the last axis, all other axes being fixed.
    #[inline(always)]
    pub fn row(&mut self) -> &[u32] {
        let last = self.forcings.len() - 1;
        let forced = &self.forced[last];
        let start: u32 =
            forced.iter().zip(&self.strides).map(|(state, stride)| state * stride).sum();
        let mut parts =
            self.forcings[last].iter_mut().map(|forcing| forcing.unions(forced[forcing.place]));
        // The first two parts are added in the same sweep that writes the row.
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
