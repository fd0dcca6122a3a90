//! CSV for rows that hold nothing but short ids, as most of a census does.
//!
//! The `csv` crate writes every other row, and is the twin that these are tested against.

use crate::cell::Cell;

/// One row in the making. Every cell is followed by a comma, which the end of the row replaces.
pub(crate) struct IdRow<'b> {
    bytes: &'b mut Vec<u8>,
    holds_only_ids: bool,
}

impl<'b> IdRow<'b> {
    #[inline(always)]
    pub(crate) fn new(bytes: &'b mut Vec<u8>) -> IdRow<'b> {
        IdRow { bytes, holds_only_ids: true }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, cell: Cell<'_>) {
        if let Cell::Natural(id @ ..10_000) = cell {
            // It owns nothing, and a call to find that out would double the cost.
            std::mem::forget(cell);
            push_short_natural(self.bytes, id as u32);
        } else {
            self.holds_only_ids = false;
        }
    }

    /// Whether the row was written whole.
    #[inline(always)]
    pub(crate) fn end(self) -> bool {
        if let Some(comma) = self.bytes.last_mut() {
            *comma = b'\n';
        }
        self.holds_only_ids
    }
}

/// The digits of a number below 10,000 and a comma, in one store.
#[inline]
fn push_short_natural(bytes: &mut Vec<u8>, number: u32) {
    // Halves, then digits, are split off side by side in one word: n / 10 is n * 103 >> 10 below 100.
    let halves = (number / 100) | (number % 100) << 16;
    let tens = (halves * 103) >> 10 & 0x000F_000F;
    let digits = tens | (halves - 10 * tens) << 8;
    let zeros = (digits | 1 << 24).trailing_zeros() as usize / 8;
    let text = (u64::from(digits) | u64::from_le_bytes(*b"0000,\0\0\0")) >> (8 * zeros);
    let end = bytes.len() + 5 - zeros;
    bytes.extend_from_slice(&text.to_le_bytes());
    bytes.truncate(end);
}
