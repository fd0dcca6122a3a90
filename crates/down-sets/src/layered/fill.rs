//! Filling the array of one layer from that of the layer before, and summing it over supersets.
//!
//! Only one state of each class is filled, and only those that the next layer can force are kept.
//! All additions are between whole blocks, in a tile that stays in the first-level cache: the states
//! of one axis, at eight places on the others.

use std::array::from_fn;

use posets::Instructions;

use super::axis::{Axis, Cover, StoredAxis};
use super::block::{Block, CACHED_BYTES, LANES, Words, entry, fetch, greatest, plus, set};
use super::classes::StateClasses;
use super::fibre::MAX_STATES;
use super::lookup::Lookup;
use crate::prefetch::prefetch;

/// How many tiles ahead a part that is not in the cache is fetched.
const AHEAD: usize = 8;

/// A block for each state of one axis.
pub(super) type Tile<const W: usize, const K: usize> = [[Block<W>; K]; MAX_STATES];

/// Makes an array with entries of `W` words from one with entries of `S` words.
pub(super) struct Filler<'a, const S: usize, const W: usize, const K: usize> {
    pub instructions: Instructions,
    pub source: &'a [[Block<S>; K]],
    pub lookup: Lookup<'a>,
    pub axes: &'a [StoredAxis],
    pub tile: &'a mut Tile<W, K>,
    /// The most covers that these axes add to a down-set.
    pub degree: u128,
}

impl<const S: usize, const W: usize, const K: usize> Filler<'_, S, W, K> {
    /// Fills the part in which the axes before `depth` are fixed, and sums it over supersets.
    ///
    /// The result is a total that no entry of the part exceeds, or `None` if that total does not
    /// fit an entry.
    pub fn fill(&mut self, depth: usize, part: &mut [[Block<W>; K]]) -> Option<u128> {
        let axis = &self.axes[depth];
        let mut classes = StateClasses::default();
        self.lookup.classify(depth, depth, &mut classes);

        let totals_of_classes = if depth + 2 == self.axes.len() {
            self.instructions.run_narrow(
                #[inline(always)]
                || self.fill_rows(depth, &classes.firsts, part),
            )?
        } else {
            self.fill_parts(depth, &classes.firsts, part)?
        };
        let mut total = 0_u128;
        for &class in &classes.class_of {
            total = total.checked_add(totals_of_classes[usize::from(class)])?;
        }
        if total > greatest(W) {
            return None;
        }

        self.instructions.run_narrow(
            #[inline(always)]
            || sum_columns(part, axis, &classes, self.tile),
        );
        Some(total)
    }

    /// Fills one smaller part for each of `states` of the axis at `depth`, and gives their totals.
    fn fill_parts(
        &mut self,
        depth: usize,
        states: &[usize],
        part: &mut [[Block<W>; K]],
    ) -> Option<Vec<u128>> {
        let stride = self.axes[depth].stride / LANES;
        let mut totals = Vec::with_capacity(states.len());
        for (class, &state) in states.iter().enumerate() {
            self.lookup.choose(depth, state);
            totals.push(self.fill(depth + 1, &mut part[class * stride..])?);
        }
        Some(totals)
    }

    /// Fills a row of `plane` for each of `states` of the last axis but one, and gives their totals.
    ///
    /// Each row is read into one lane of the tile, so that eight rows are summed at once.
    #[inline(always)]
    fn fill_rows(
        &mut self,
        depth: usize,
        states: &[usize],
        plane: &mut [[Block<W>; K]],
    ) -> Option<Vec<u128>> {
        let last = &self.axes[depth + 1];
        let blocks_in_row = last.span() / LANES;
        let mut totals = Vec::with_capacity(states.len());
        let Self { instructions, source, lookup, tile, degree, .. } = self;
        lookup.each_row(
            *instructions,
            states,
            #[inline(always)]
            |offsets| fetch::<K, S, K>(source, offsets),
            #[inline(always)]
            |row, offsets| {
                let lane = row % LANES;
                let totals_of_row = read_row(source, offsets, tile, lane)?;
                totals.push(bound(totals_of_row, *degree)?);
                if lane == LANES - 1 || row == states.len() - 1 {
                    sum_supersets(tile, &last.axis);
                    move_kept_to_front(tile, last);
                    for row in row - lane..=row {
                        write_row(tile, row, &mut plane[row * blocks_in_row..][..blocks_in_row]);
                    }
                }
                Some(())
            },
        )?;
        Some(totals)
    }
}

/// Closes up the states of `stored` that the array keeps.
#[inline(always)]
fn move_kept_to_front<const W: usize, const K: usize>(tile: &mut Tile<W, K>, stored: &StoredAxis) {
    if stored.kept.len() < stored.axis.states.len() {
        for (place, &state) in stored.kept.iter().enumerate() {
            tile[place] = tile[usize::from(state)];
        }
    }
}

/// The most that a copy can hold once each of the down-sets in `totals` gains `degree` covers.
/// It is `None` if that outgrows two words.
pub(super) fn bound<const K: usize>(totals: [u128; K], degree: u128) -> Option<u128> {
    match totals[..] {
        [down_sets, covers] => down_sets.checked_mul(degree.max(1))?.checked_add(covers),
        _ => Some(totals[0]),
    }
}

/// Puts the entries at `offsets` into one lane of `tile`, and gives their totals.
#[inline(never)]
fn read_row<const S: usize, const W: usize, const K: usize>(
    source: &[[Block<S>; K]],
    offsets: &[u32],
    tile: &mut Tile<W, K>,
    lane: usize,
) -> Option<[u128; K]> {
    let mut totals = [0_u128; K];
    for (blocks, &offset) in tile.iter_mut().zip(offsets) {
        for (copy, total) in totals.iter_mut().enumerate() {
            let count = entry(source, offset as usize, copy);
            // A row has too few entries of one word to overflow two.
            *total = if S == 1 { *total + count } else { total.checked_add(count)? };
            set(&mut blocks[copy], lane % LANES, count);
        }
    }
    Some(totals)
}

/// Copies one lane of `tile` to `row`.
#[inline(never)]
fn write_row<const W: usize, const K: usize>(
    tile: &Tile<W, K>,
    lane: usize,
    row: &mut [[Block<W>; K]],
) {
    let (squares, _) = tile.as_chunks::<LANES>();
    for (blocks, square) in row.iter_mut().zip(squares) {
        *blocks =
            from_fn(|copy| from_fn(|word| from_fn(|at| square[at][copy][word][lane % LANES])));
    }
}

/// Turns the parts of the classes of an axis into the parts of its kept states, summed over supersets.
#[inline(always)]
fn sum_columns<const W: usize, const K: usize>(
    part: &mut [[Block<W>; K]],
    stored: &StoredAxis,
    classes: &StateClasses,
    tile: &mut Tile<W, K>,
) {
    let stride = stored.stride / LANES;
    let is_cached = stored.span() / LANES * size_of::<[Block<W>; K]>() <= CACHED_BYTES;
    // For each state, where the part of its class starts.
    let starts: Vec<usize> =
        classes.class_of.iter().map(|&class| usize::from(class) * stride).collect();
    for column in 0..stride {
        for (blocks, start) in tile.iter_mut().zip(&starts) {
            *blocks = part[start + column];
        }
        sum_supersets(tile, &stored.axis);
        for (place, &state) in stored.kept.iter().enumerate() {
            let blocks = &mut part[place * stride + column];
            // The places take turns to fetch, so that the requests are spread over the columns.
            if !is_cached && (place + column) % AHEAD == 0 {
                let ahead = std::ptr::from_ref(blocks).wrapping_add(AHEAD).cast::<Words>();
                (0..AHEAD * W * K).for_each(|line| prefetch(ahead.wrapping_add(line)));
            }
            *blocks = tile[place_in_tile(state)];
        }
    }
}

/// Replaces each entry by the sum over its supersets along `axis`. Before that, a cover that lies
/// in this fibre is counted under the smaller of its two states.
#[inline(always)]
fn sum_supersets<const W: usize, const K: usize>(tile: &mut Tile<W, K>, axis: &Axis) {
    if K > 1 {
        for &Cover { smaller, larger } in &axis.covers {
            let smaller = place_in_tile(smaller);
            let larger = place_in_tile(larger);
            tile[smaller][K - 1] = plus(&tile[smaller][K - 1], &tile[larger][0]);
        }
    }
    for &Cover { smaller, larger } in &axis.covers {
        let smaller = place_in_tile(smaller);
        let larger = place_in_tile(larger);
        (0..K)
            .for_each(|copy| tile[smaller][copy] = plus(&tile[smaller][copy], &tile[larger][copy]));
    }
}

/// The number of a state as an index. The remainder changes nothing, but spares a check of bounds.
#[inline(always)]
fn place_in_tile(state: u16) -> usize {
    usize::from(state) % MAX_STATES
}
