//! What the texts of all positions have in common: brackets, sizes, numbers and sums.

use itertools::Itertools;

use crate::error::{Error, Result, at_most, column, invalid, quoted};
use crate::limits;

/// What is inside `text`, if it starts with `open` and ends with `close`.
pub(crate) fn between(text: &str, open: char, close: char) -> Option<&str> {
    Some(text.strip_prefix(open)?.strip_suffix(close)?.trim())
}

/// A typed position without the spaces and the optional brackets around it. Only `[]` leaves nothing.
pub(crate) fn unbracketed(text: &str) -> Result<&str> {
    let text = text.trim();
    if text.is_empty() {
        return Err(invalid!("nothing is given; the empty position is []"));
    }
    Ok(between(text, '[', ']').or_else(|| between(text, '(', ')')).unwrap_or(text))
}

/// The rows and columns of a rectangle.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Dimensions {
    /// Reads a text such as `3x4`, which may be in brackets like any position.
    pub(crate) fn read(text: &str) -> Option<Dimensions> {
        let text = unbracketed(text).ok()?;
        if !text.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let (rows, columns) = text.split_once(['x', 'X', '×'])?;
        Some(Dimensions { rows: rows.parse().ok()?, columns: columns.parse().ok()? })
    }

    pub(crate) fn area(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }
}

/// Reads the one position in `text`, or else the positions that `+` joins outside all brackets.
pub(crate) fn read_parts<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    // A position may have a `+` of its own, as in Cutcake, so the whole text is tried first.
    let fault_of_whole = match read(text) {
        Ok(position) => return Ok(vec![position]),
        Err(fault) => fault,
    };
    let parts = split_at_pluses(text).take(limits::PARTS + 1).collect_vec();
    if parts.len() == 1 {
        return Err(fault_of_whole);
    }
    at_most(parts.len(), limits::PARTS, "parts of a sum")?;

    let mut positions = Vec::new();
    for (number, part) in (1..).zip(parts) {
        match read(part.trim()) {
            Ok(position) => positions.push(position),
            Err(Error::Invalid(fault)) => return Err(invalid!("in part {number}: {fault}")),
            Err(error) => return Err(error),
        }
    }
    Ok(positions)
}

/// The pieces of `text` between the plus signs that stand outside all brackets.
fn split_at_pluses(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_i64;
    text.split(move |symbol| {
        match symbol {
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            _ => {}
        }
        symbol == '+' && depth == 0
    })
}

/// Reads the whole numbers in `list`, which is a slice of `text`. An error names its column in `text`.
pub(crate) fn numbers<C: FromIterator<u64> + Default>(
    text: &str,
    list: &str,
    separators: &[char],
) -> Result<C> {
    if list.trim().is_empty() {
        return Ok(C::default());
    }
    at_most(list.split(separators).count(), limits::HEAPS, "numbers in a list")?;
    list.split(separators).map(|item| number(text, item.trim())).collect()
}

/// Reads the whole number `item`, which is a slice of `text`.
fn number(text: &str, item: &str) -> Result<u64> {
    if item.is_empty() {
        return Err(invalid!("a number is missing at column {}", column(text, item)));
    }
    if !item.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(fault_at(text, item, "is not a whole number from 0 up; write a list as 3,5"));
    }
    if item.len() > 1 && item.starts_with('0') {
        return Err(fault_at(
            text,
            item,
            "starts with 0; a comma separates numbers, not thousands",
        ));
    }
    match item.parse() {
        Ok(number) if number <= limits::HEAP => Ok(number),
        _ => Err(fault_at(text, item, &format!("is above the limit of {}", limits::HEAP))),
    }
}

/// An error that quotes `part`, which is a slice of `text`, and names its column.
pub(crate) fn fault_at(text: &str, part: &str, complaint: &str) -> Error {
    invalid!("{} at column {} {complaint}", quoted(part), column(text, part))
}
