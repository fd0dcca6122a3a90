//! Reading and multiplying the scattered entries that belong to one row of the meeting layer.

use itertools::izip;

use super::block::{Block, EntryWidth, LANES, entry, fetch, get, set};
use super::buffer::Buffer;

/// An array that is read at scattered offsets. The width of its entries is looked at once for a row.
#[derive(Clone, Copy)]
pub(super) enum Scattered<'a, const K: usize> {
    OneWord(&'a [[Block<1>; K]]),
    TwoWords(&'a [[Block<2>; K]]),
}

impl<'a, const K: usize> Scattered<'a, K> {
    pub fn new(array: &'a Buffer, width: EntryWidth) -> Self {
        match width {
            EntryWidth::OneWord => Scattered::OneWord(array.entries()),
            EntryWidth::TwoWords => Scattered::TwoWords(array.entries()),
        }
    }

    /// Asks the cache for the first `C` copies of the entries at `offsets`.
    pub fn fetch<const C: usize>(self, offsets: &[u32]) {
        match self {
            Scattered::OneWord(array) => fetch::<C, 1, K>(array, offsets),
            Scattered::TwoWords(array) => fetch::<C, 2, K>(array, offsets),
        }
    }

    /// Copies one `copy` of the entries at `offsets` to the start of `row`.
    pub fn read<const W: usize>(self, copy: usize, offsets: &[u32], row: &mut [[Block<W>; 1]]) {
        match self {
            Scattered::OneWord(array) => read_row(array, copy, offsets, row),
            Scattered::TwoWords(array) => read_row(array, copy, offsets, row),
        }
    }

    /// `totals` plus each entry of `row` times the entry at its offset; `None` if that overflows.
    pub fn dot<const W: usize>(
        self,
        totals: &[u128; K],
        row: [&[[Block<W>; 1]]; K],
        offsets: &[u32],
    ) -> Option<[u128; K]> {
        match self {
            Scattered::OneWord(array) => dot(totals, row, array, offsets),
            Scattered::TwoWords(array) => dot(totals, row, array, offsets),
        }
    }
}

/// Copies the entries at `offsets` to the start of `row`.
#[inline(never)]
fn read_row<const B: usize, const W: usize, const K: usize>(
    array: &[[Block<B>; K]],
    copy: usize,
    offsets: &[u32],
    row: &mut [[Block<W>; 1]],
) {
    let (whole, rest) = offsets.as_chunks::<LANES>();
    for ([block], offsets) in row.iter_mut().zip(whole) {
        read_block(array, copy, offsets, block);
    }
    if !rest.is_empty() {
        read_block(array, copy, rest, &mut row[whole.len()][0]);
    }
}

/// Copies the entries at up to eight `offsets` to the lanes of `block`.
#[inline(always)]
fn read_block<const B: usize, const W: usize, const K: usize>(
    array: &[[Block<B>; K]],
    copy: usize,
    offsets: &[u32],
    block: &mut Block<W>,
) {
    for (lane, &offset) in izip!(0..LANES, offsets) {
        set(block, lane, entry(array, offset as usize, copy));
    }
}

/// Adds to `totals` each entry of `row` times the entry at its offset.
#[inline(never)]
fn dot<const W: usize, const A: usize, const K: usize>(
    totals: &[u128; K],
    row: [&[[Block<W>; 1]]; K],
    array: &[[Block<A>; K]],
    offsets: &[u32],
) -> Option<[u128; K]> {
    let (whole, rest) = offsets.as_chunks::<LANES>();
    let mut totals = *totals;
    for (block, offsets) in whole.iter().enumerate() {
        add_products(&mut totals, row.map(|row| &row[block][0]), array, offsets)?;
    }
    if !rest.is_empty() {
        add_products(&mut totals, row.map(|row| &row[whole.len()][0]), array, rest)?;
    }
    Some(totals)
}

/// Adds to `totals` each lane of `blocks` times the entry at its offset.
///
/// A cover of the whole is a cover on one side together with a down-set on the other. So the copies
/// of an entry multiply like the terms of a polynomial whose squares are dropped.
#[inline(always)]
fn add_products<const W: usize, const A: usize, const K: usize>(
    totals: &mut [u128; K],
    blocks: [&Block<W>; K],
    array: &[[Block<A>; K]],
    offsets: &[u32],
) -> Option<()> {
    for (lane, &at) in izip!(0..LANES, offsets) {
        for low in 0..K {
            for high in 0..K - low {
                let term = product(get(blocks[low], lane), entry(array, at as usize, high))?;
                totals[low + high] = totals[low + high].checked_add(term)?;
            }
        }
    }
    Some(())
}

/// As `checked_mul`, but with no work for the high words that are known to be 0.
#[inline(always)]
fn product(a: u128, b: u128) -> Option<u128> {
    let (short, long) = if a >> 64 == 0 { (a as u64, b) } else { (u64::try_from(b).ok()?, a) };
    let high = short.checked_mul((long >> 64) as u64)?;
    (u128::from(short) * u128::from(long as u64)).checked_add(u128::from(high) << 64)
}
