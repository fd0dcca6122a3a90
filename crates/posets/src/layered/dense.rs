//! Counting down-sets layer by layer in dense arrays.
//!
//! A layer's array has one axis per fibre, indexed by the fibre's down-sets. An entry counts the
//! ways to complete that choice in the layers below. Summing each axis over supersets turns
//! "exactly this choice" into "at least this choice", so each entry of the next layer is one
//! look-up. One pass climbs from the bottom and one, on the dual, descends from the top. They meet
//! in the largest layer, whose array is never stored; and since each half holds about the square
//! root of the count, its entries mostly fit one word.

use std::mem::swap;

use super::axis::{Axis, axes};
use super::buffer::{Buffer, Entry};
use super::fibre::Fibre;
use super::lookup::Lookup;
use super::meeting::{Halves, Meeting};
use super::plan::Layering;
use crate::error::Error;

/// The array of the last layer that a pass has reached, summed over supersets.
struct Front<'a> {
    axes: Vec<Axis>,
    array: &'a Buffer,
    /// Whether its entries are `u128` rather than `u64`.
    is_wide: bool,
}

/// The number of down-sets of the layering's region. No stored array may exceed 2^32 entries.
pub(super) fn count(layering: &Layering, arrays: &mut [Buffer; 3]) -> Result<u128, Error> {
    let Some(Halves { rising, falling, meeting }) = Halves::of(layering) else {
        return Ok(1);
    };
    let [below, above, spare] = arrays;
    let (below, above) = (&pass(rising, below, spare)?, &pass(falling, above, spare)?);
    match (below.is_wide, above.is_wide) {
        (false, false) => meet::<u64, u64>(&meeting, below, above),
        (false, true) => meet::<u64, u128>(&meeting, below, above),
        (true, false) => meet::<u128, u64>(&meeting, below, above),
        (true, true) => meet::<u128, u128>(&meeting, below, above),
    }
    .ok_or(Error::Overflow)
}

/// Over all choices in the meeting layer, the completions below times those above.
fn meet<B: Entry, A: Entry>(meeting: &Meeting, below: &Front, above: &Front) -> Option<u128> {
    let (lows, highs) = (below.array.entries::<B>(), above.array.entries::<A>());
    meeting.sum(&below.axes, &above.axes, |low, high| {
        low.iter().zip(high).try_fold(0_u128, |total, (&low, &high)| {
            let (low, high): (u128, u128) =
                (lows[low as usize].into(), highs[high as usize].into());
            total.checked_add(low.checked_mul(high)?)
        })
    })
}

/// Leaves the array of the last of `layers` in `array`.
fn pass<'a>(
    layers: Vec<Vec<Fibre>>,
    array: &'a mut Buffer,
    spare: &mut Buffer,
) -> Result<Front<'a>, Error> {
    let (mut last, mut is_wide) = (Vec::new(), false);
    array.room::<u64>(1)?[0] = 1;
    for next in layers.into_iter().map(axes) {
        let (entries, lookup) = (next[0].span(), &mut Lookup::between(&last, &next));
        let total = if is_wide {
            fill::<u128, u128>(&next, 0, lookup, array.entries(), spare.room(entries)?)
        } else if let Some(total) =
            fill::<u64, u64>(&next, 0, lookup, array.entries(), spare.room(entries)?)
        {
            Some(total.into())
        } else {
            is_wide = true;
            fill::<u64, u128>(&next, 0, lookup, array.entries(), spare.room(entries)?)
        };
        total.ok_or(Error::Overflow)?;
        swap(array, spare);
        last = next;
    }
    Ok(Front { axes: last, array, is_wide })
}

/// Fills the block in which the axes before `depth` are fixed, and sums it over supersets.
/// Gives the block's total, which no entry exceeds; or `None` as soon as that overflows.
fn fill<S: Entry, T: Entry + From<S>>(
    axes: &[Axis],
    depth: usize,
    lookup: &mut Lookup,
    source: &[S],
    block: &mut [T],
) -> Option<T> {
    let axis = &axes[depth];
    let mut total = T::zero();
    if depth + 1 == axes.len() {
        for (entry, &offset) in block.iter_mut().zip(lookup.row()) {
            *entry = Into::<T>::into(source[offset as usize]);
            total = total.checked_add(entry)?;
        }
    } else {
        for (state, part) in block.chunks_exact_mut(axis.stride).enumerate() {
            lookup.choose(depth, state);
            total = total.checked_add(&fill(axes, depth + 1, lookup, source, part)?)?;
        }
    }
    axis.sum_supersets(block, |sum, term| sum.wrapping_add(&term));
    Some(total)
}
