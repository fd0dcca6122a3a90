//! Counting down-sets layer by layer in dense arrays.
//!
//! A layer's array has one axis per fibre, indexed by the fibre's down-sets. An entry counts the
//! ways to complete that choice in the layers below. Summing each axis over supersets turns
//! "exactly this choice" into "at least this choice", so each entry of the next layer is one
//! look-up. One pass climbs from the bottom and one, on the dual, descends from the top. They meet
//! in the largest layer, whose array is never stored; and since each half holds about the square
//! root of the count, its entries mostly fit one word.

use std::array::from_fn;
use std::mem::swap;

use posets::Instructions;

use super::axis::{Axis, StoredAxis, degree, room, walk_of};
use super::block::{Block, EntryWidth, LANES, entry, greatest};
use super::buffer::{ARRAY_BYTES, Buffer};
use super::fibre::MAX_STATES;
use super::fill::{Filler, bound};
use super::halves::{Half, Halves, last_layer};
use super::lookup::Lookup;
use super::measure::Measure;
use super::meeting::{Meeting, MeetingSide};
use super::plan::Layering;
use crate::error::Error;

/// Why a count ends without a result.
#[derive(Debug)]
pub(super) enum Unfinished {
    /// An array would pass [`ARRAY_BYTES`], as it can once its entries take two words.
    TooLarge,
    Failed(Error),
}

impl From<Error> for Unfinished {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

type Result<T> = std::result::Result<T, Unfinished>;

/// The memory of one thread, and the instructions that work on it.
#[derive(Debug, Default)]
pub(super) struct Arrays {
    pub instructions: Instructions,
    pub buffers: [Buffer; 3],
    tile: Buffer,
}

/// The array in which a pass has ended, summed over supersets.
struct PassEnd<'a> {
    half: &'a Half,
    array: &'a Buffer,
    width: EntryWidth,
}

impl<'a> PassEnd<'a> {
    /// The entry for the empty choice, which is the greatest of each copy.
    fn totals<const K: usize>(&self) -> [u128; K] {
        from_fn(|copy| match self.width {
            EntryWidth::OneWord => entry::<1, K>(self.array.entries(), 0, copy),
            EntryWidth::TwoWords => entry::<2, K>(self.array.entries(), 0, copy),
        })
    }

    fn side(&self) -> MeetingSide<'a> {
        MeetingSide::new(self.array, self.width, last_layer(&self.half.layers), &self.half.meeting)
    }
}

/// The number of down-sets of the layering's region; with `K` = 2, also the number of covers among
/// them.
pub(super) fn count<const K: usize>(layering: &Layering, arrays: &mut Arrays) -> Result<[u128; K]> {
    let measure = if K > 1 { Measure::Covers } else { Measure::DownSets };
    let Some(halves) = Halves::of(layering, measure) else {
        return Ok(counts_of_empty_region());
    };

    // Fresh pages are slow, so the largest arrays keep to the same buffers.
    let mut larger = &halves.rising;
    let mut smaller = &halves.falling;
    if larger.last_entries() < smaller.last_entries() {
        swap(&mut larger, &mut smaller);
    }
    let [first, second, third] = &mut arrays.buffers;
    let mut passes = Passes::<K> { instructions: arrays.instructions, tile: &mut arrays.tile };
    let mut below = passes.run(larger, first, second)?;
    let mut above = passes.run(smaller, second, third)?;

    // The count is the same upside down. The meeting adds up entries from below, so the pass with
    // the smaller entries takes that side.
    if below.totals::<K>() > above.totals() {
        swap(&mut below, &mut above);
    }
    meet(arrays.instructions, &below, &above, halves.hubs)
}

/// Sums over the meeting layer, with sums of one word if none can outgrow it.
fn meet<const K: usize>(
    instructions: Instructions,
    below: &PassEnd,
    above: &PassEnd,
    hubs: usize,
) -> Result<[u128; K]> {
    let walk: &[Axis] = &below.half.meeting;
    let added_axes = &walk[hubs..walk.len() - 1];
    let added_rows: u128 = added_axes.iter().map(|axis| axis.states.len() as u128).product();
    let greatest_entry = bound::<K>(below.totals(), degree(walk)).ok_or(Error::Overflow)?;
    let greatest_sum = greatest_entry.checked_mul(added_rows).ok_or(Error::Overflow)?;
    let total = if below.width == EntryWidth::OneWord && greatest_sum <= greatest(1) {
        Meeting::<1, K>::new(instructions, walk, hubs, below.side(), above.side()).total(0)
    } else {
        Meeting::<2, K>::new(instructions, walk, hubs, below.side(), above.side()).total(0)
    };
    Ok(total.ok_or(Error::Overflow)?)
}

/// One down-set, and no cover.
fn counts_of_empty_region<const K: usize>() -> [u128; K] {
    from_fn(|copy| u128::from(copy == 0))
}

/// What the two passes of one count share.
struct Passes<'a, const K: usize> {
    instructions: Instructions,
    tile: &'a mut Buffer,
}

impl<const K: usize> Passes<'_, K> {
    /// Makes the array of each layer of `half` in turn, and leaves the last in `array`.
    fn run<'a>(
        &mut self,
        half: &'a Half,
        array: &'a mut Buffer,
        spare: &mut Buffer,
    ) -> Result<PassEnd<'a>> {
        // Each layer swaps the two buffers, and they should end as they began.
        if half.layers.len() % 2 == 1 {
            swap(array, spare);
        }
        let start = counts_of_empty_region::<K>().map(|count| [[count as u64; LANES]]);
        array.room::<[Block<1>; K]>(1)?[0] = start;

        let mut width = EntryWidth::OneWord;
        for (done, axes) in half.layers.iter().enumerate() {
            let before = last_layer(&half.layers[..done]);
            let fits = if width == EntryWidth::TwoWords {
                self.fill::<2, 2>(array, before, spare, axes)?
            } else if self.fill::<1, 1>(array, before, spare, axes)? {
                true
            } else {
                // The entries have outgrown one word, so the layer is made again.
                width = EntryWidth::TwoWords;
                self.fill::<1, 2>(array, before, spare, axes)?
            };
            if !fits {
                return Err(Error::Overflow.into());
            }
            swap(array, spare);
        }
        Ok(PassEnd { half, array, width })
    }

    /// Makes the array with `axes` in `target`, and says whether its entries fit `W` words. The
    /// entries of `source` take `S` words.
    fn fill<const S: usize, const W: usize>(
        &mut self,
        source: &Buffer,
        source_axes: &[StoredAxis],
        target: &mut Buffer,
        axes: &[StoredAxis],
    ) -> Result<bool> {
        let blocks = room(axes, |axis| axis.classes) / LANES;
        if blocks * size_of::<[Block<W>; K]>() > ARRAY_BYTES {
            return Err(Unfinished::TooLarge);
        }
        let mut filler = Filler::<S, W, K> {
            instructions: self.instructions,
            source: source.entries(),
            lookup: Lookup::new(source_axes, walk_of(axes)),
            axes,
            tile: self.tile.room(MAX_STATES)?.try_into().expect("the room has that length"),
            degree: degree(walk_of(axes)),
        };
        Ok(filler.fill(0, target.room(blocks)?).is_some())
    }
}
