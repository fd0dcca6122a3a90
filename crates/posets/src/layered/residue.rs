//! The layered count modulo a prime, as a check that has none of the exact count's arithmetic.

use std::mem::swap;

use super::axis::{Axis, axes};
use super::buffer::Buffer;
use super::fibre::Fibre;
use super::lookup::Lookup;
use super::meeting::Halves;
use super::plan::Layering;
use crate::error::Error;

/// The spare prime, 2^31 − 1.
pub const PRIME: u32 = (1 << 31) - 1;

pub(super) fn add(a: u32, b: u32) -> u32 {
    (a + b).min((a + b).wrapping_sub(PRIME))
}

/// The number of down-sets of the layering's region, modulo [`PRIME`].
pub(super) fn count(layering: &Layering, arrays: &mut [Buffer; 3]) -> Result<u32, Error> {
    let Some(Halves { rising, falling, meeting }) = Halves::of(layering) else {
        return Ok(1);
    };
    let [below, above, spare] = arrays;
    let (below_axes, above_axes) = (pass(rising, below, spare)?, pass(falling, above, spare)?);
    let (below, above) = (below.entries::<u32>(), above.entries::<u32>());
    let product = |(&low, &high): (&u32, &u32)| {
        u128::from(u64::from(below[low as usize]) * u64::from(above[high as usize]))
    };
    let row = |low: &[u32], high: &[u32]| Some(low.iter().zip(high).map(product).sum());
    let total = meeting.sum(&below_axes, &above_axes, row).ok_or(Error::Overflow)?;
    Ok((total % u128::from(PRIME)) as u32)
}

/// Leaves the array of the last of `layers` in `array`, and gives its axes.
fn pass(
    layers: Vec<Vec<Fibre>>,
    array: &mut Buffer,
    spare: &mut Buffer,
) -> Result<Vec<Axis>, Error> {
    array.room::<u32>(1)?[0] = 1;
    layers.into_iter().map(axes).try_fold(Vec::new(), |last, next| {
        let lookup = &mut Lookup::between(&last, &next);
        fill(&next, 0, lookup, array.entries(), spare.room(next[0].span())?);
        swap(array, spare);
        Ok(next)
    })
}

/// Fills the block in which the axes before `depth` are fixed, and sums it over supersets.
fn fill(axes: &[Axis], depth: usize, lookup: &mut Lookup, source: &[u32], block: &mut [u32]) {
    let axis = &axes[depth];
    if depth + 1 == axes.len() {
        block.iter_mut().zip(lookup.row()).for_each(|(entry, &at)| *entry = source[at as usize]);
    } else {
        for (state, part) in block.chunks_exact_mut(axis.stride).enumerate() {
            lookup.choose(depth, state);
            fill(axes, depth + 1, lookup, source, part);
        }
    }
    axis.sum_supersets(block, add);
}
