//! CSV for rows that hold nothing but short ids, as most of a census does.
//!
//! The `csv` crate writes every other row, and is the twin that these are tested against.

use crate::cell::Cell;
use crate::row::Row;

/// A row holds something other than short ids. What has been written so far is of no use.
#[derive(Debug)]
pub(crate) struct NotOnlyIds;

/// Adds `rows` to `bytes` as CSV, if all their cells are numbers below 10,000.
#[inline]
pub(crate) fn write<R: Row>(
    rows: impl Iterator<Item = R>,
    bytes: &mut Vec<u8>,
) -> Result<(), NotOnlyIds> {
    for row in rows {
        let mut holds_only_ids = true;
        row.visit(
            #[inline(always)]
            |cell| {
                if let Cell::Natural(id @ ..10_000) = cell {
                    // This cell owns nothing, and a call of its destructor would double the cost.
                    std::mem::forget(cell);
                    push_id_and_comma(bytes, id as u32);
                } else {
                    holds_only_ids = false;
                }
            },
        );
        if !holds_only_ids {
            return Err(NotOnlyIds);
        }
        if let Some(last_comma) = bytes.last_mut() {
            *last_comma = b'\n';
        }
    }
    Ok(())
}

/// Adds the digits of an `id` below 10,000 and a comma to `bytes`, without a loop or a branch.
#[inline]
fn push_id_and_comma(bytes: &mut Vec<u8>, id: u32) {
    // One word holds both pairs of digits, the leading pair in its low half: 1234 becomes [12, 34].
    let pairs = (id / 100) | ((id % 100) << 16);
    // Below 100, n / 10 is (n * 103) >> 10, so one product divides both pairs.
    let tens = ((pairs * 103) >> 10) & 0x000F_000F;
    let units = pairs - 10 * tens;
    // Now each byte is a digit, the leading digit in the lowest byte: [1, 2, 3, 4].
    let digits = tens | (units << 8);
    // The bit that is set in the last digit keeps that digit when the id is 0.
    let leading_zeros = (digits | (1 << 24)).trailing_zeros() as usize / 8;
    let padded_text = u64::from(digits) | u64::from_le_bytes(*b"0000,\0\0\0");
    let text = padded_text >> (8 * leading_zeros);
    // It is faster to store all eight bytes and cut them back than to copy a varying number.
    let end = bytes.len() + "0000,".len() - leading_zeros;
    bytes.extend_from_slice(&text.to_le_bytes());
    bytes.truncate(end);
}
