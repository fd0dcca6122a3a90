//! CSV for rows that hold nothing but short ids, as most of a census does.
//!
//! The `csv` crate writes every other row, and is the twin that these are tested against.

use crate::cell::Cell;
use crate::row::Row;

/// A row holds something other than short ids. What has been written so far is of no use.
#[derive(Debug)]
pub(crate) struct NotOnlyIds;

/// A short id is below this.
const SHORT_IDS: u64 = 10_000;

/// Adds `rows` to `bytes` as CSV, if all their cells are short ids.
#[inline]
pub(crate) fn write<R: Row>(
    rows: impl ExactSizeIterator<Item = R>,
    bytes: &mut Vec<u8>,
) -> Result<(), NotOnlyIds> {
    let mut end = bytes.len();
    bytes.resize(end + rows.len() * R::columns().len() * "9999,".len() + size_of::<u64>(), 0);
    let room = &mut bytes[..];
    for row in rows {
        let mut holds_only_ids = true;
        row.visit(
            #[inline(always)]
            |cell| {
                if let Cell::Natural(id @ ..SHORT_IDS) = cell {
                    // This cell owns nothing, and a call of its destructor would double the cost.
                    std::mem::forget(cell);
                    end += put_id_and_comma(&mut room[end..], id);
                } else {
                    holds_only_ids = false;
                }
            },
        );
        if !holds_only_ids {
            return Err(NotOnlyIds);
        }
        // The last comma becomes the end of the line.
        room[end - 1] = b'\n';
    }
    bytes.truncate(end);
    Ok(())
}

/// The bytes of an id's digits and of a comma, the first in the lowest place. The highest place has their number.
static FIELDS: [u64; SHORT_IDS as usize] = fields();

const fn fields() -> [u64; SHORT_IDS as usize] {
    let mut fields = [0; SHORT_IDS as usize];
    let mut id = 0;
    while id < SHORT_IDS {
        let mut text = b',' as u64;
        let mut length = 1;
        let mut rest = id;
        while rest > 0 || length == 1 {
            text = text << 8 | (b'0' as u64 + rest % 10);
            length += 1;
            rest /= 10;
        }
        fields[id as usize] = length << 56 | text;
        id += 1;
    }
    fields
}

/// Puts the digits of a short `id` and a comma at the start of `room`, and gives their number.
#[inline]
fn put_id_and_comma(room: &mut [u8], id: u64) -> usize {
    // It is faster to store all eight bytes, and to write over some of them later, than to copy a varying number.
    let field = FIELDS[id as usize].to_le_bytes();
    room[..field.len()].copy_from_slice(&field);
    field[7].into()
}
