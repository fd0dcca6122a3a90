//! The layered count modulo a prime, as a check that has none of the exact count's arithmetic.

use std::mem::swap;

use super::axis::{Axis, StoredAxis, room, walk_of};
use super::buffer::Buffer;
use super::halves::{Halves, last_layer};
use super::lookup::Lookup;
use super::measure::Measure;
use super::plan::Layering;
use crate::error::Error;

/// The spare prime, 2^31 − 1.
pub const PRIME: u32 = (1 << 31) - 1;

/// The entries of each state that are summed together, so that they stay in the cache.
const STRIP: usize = 256;

/// The sum of two residues.
pub(super) fn add(a: u32, b: u32) -> u32 {
    // If the sum is below the prime, the difference wraps round and is the greater.
    let sum = a + b;
    sum.min(sum.wrapping_sub(PRIME))
}

/// The number of down-sets of the layering's region, modulo [`PRIME`].
pub(super) fn count(layering: &Layering, arrays: &mut [Buffer; 3]) -> Result<u32, Error> {
    let Some(Halves { rising, falling, .. }) = Halves::of(layering, Measure::DownSets) else {
        return Ok(1);
    };
    let [below, above, spare] = arrays;
    pass(&rising.layers, below, spare)?;
    pass(&falling.layers, above, spare)?;
    let mut below = Reader {
        array: below.entries(),
        lookup: Lookup::new(last_layer(&rising.layers), rising.meeting.iter().collect()),
    };
    let mut above = Reader {
        array: above.entries(),
        lookup: Lookup::new(last_layer(&falling.layers), falling.meeting.iter().collect()),
    };
    let total = meet(&rising.meeting, 0, &mut below, &mut above);
    Ok((total % u128::from(PRIME)) as u32)
}

/// The array of one layer, as a walk through the next layer reads it.
struct Reader<'a> {
    array: &'a [u32],
    lookup: Lookup<'a>,
}

/// The sum, over all choices for the axes from `depth` on, of the entry below times the entry above.
fn meet(axes: &[Axis], depth: usize, below: &mut Reader, above: &mut Reader) -> u128 {
    let mut total = 0;
    if depth + 1 == axes.len() {
        for (&low, &high) in below.lookup.row().iter().zip(above.lookup.row()) {
            let product =
                u64::from(below.array[low as usize]) * u64::from(above.array[high as usize]);
            total += u128::from(product);
        }
    } else {
        for state in 0..axes[depth].states.len() {
            below.lookup.choose(depth, state);
            above.lookup.choose(depth, state);
            total += meet(axes, depth + 1, below, above);
        }
    }
    total
}

/// Makes the array of each of `layers` in turn, and leaves the last in `array`.
fn pass(layers: &[Vec<StoredAxis>], array: &mut Buffer, spare: &mut Buffer) -> Result<(), Error> {
    array.room::<u32>(1)?[0] = 1;
    for (done, axes) in layers.iter().enumerate() {
        let lookup = Lookup::new(last_layer(&layers[..done]), walk_of(axes));
        let mut source = Reader { array: array.entries(), lookup };
        let target = spare.room(room(axes, |axis| axis.states.len()))?;
        fill(axes, 0, &mut source, target);
        swap(array, spare);
    }
    Ok(())
}

/// Fills a part of an array in which the axes before `depth` are fixed, and sums it over supersets.
fn fill(axes: &[StoredAxis], depth: usize, source: &mut Reader, part: &mut [u32]) {
    let stored = &axes[depth];
    if depth + 1 == axes.len() {
        fill_row(stored, source, part);
    } else {
        for state in 0..stored.axis.states.len() {
            source.lookup.choose(depth, state);
            fill(axes, depth + 1, source, &mut part[state * stored.stride..]);
        }
        sum_parts(stored, part);
    }
    // The padding is summed along with the entries, so it must hold residues too.
    part[stored.kept.len() * stored.stride..stored.span()].fill(0);
}

/// Fills one row, sums it over supersets, and closes up the kept states.
fn fill_row(stored: &StoredAxis, source: &mut Reader, row: &mut [u32]) {
    let array = source.array;
    for (entry, &offset) in row.iter_mut().zip(source.lookup.row()) {
        *entry = array[offset as usize];
    }
    for cover in &stored.axis.covers {
        let smaller = usize::from(cover.smaller);
        row[smaller] = add(row[smaller], row[usize::from(cover.larger)]);
    }
    for (place, &state) in stored.kept.iter().enumerate() {
        row[place] = row[usize::from(state)];
    }
}

/// Sums the parts of the states of an axis over supersets, and closes up those of the kept states.
fn sum_parts(stored: &StoredAxis, parts: &mut [u32]) {
    let stride = stored.stride;
    for start in (0..stride).step_by(STRIP) {
        let width = STRIP.min(stride - start);
        for cover in &stored.axis.covers {
            let (earlier, larger) = parts[start..].split_at_mut(usize::from(cover.larger) * stride);
            let smaller = &mut earlier[usize::from(cover.smaller) * stride..][..width];
            for (sum, &term) in smaller.iter_mut().zip(&larger[..width]) {
                *sum = add(*sum, term);
            }
        }
    }
    for (place, &state) in stored.kept.iter().enumerate() {
        let state = usize::from(state);
        if place < state {
            parts.copy_within(state * stride..(state + 1) * stride, place * stride);
        }
    }
}
