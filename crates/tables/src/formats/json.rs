//! A table as a JSON array, with an object on each line.

use std::io::{self, Write};

use serde::Serializer;
use serde_json::ser::Formatter;

use crate::cell::Cell;
use crate::column::Column;
use crate::sheet::fits_sheet;
use crate::table::Table;

/// One row of the array to a line, with a space after each comma and colon.
struct RowToALine;

impl Formatter for RowToALine {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"\n  " } else { b",\n  " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

/// A number of more than 15 digits becomes a string, because many readers of JSON would round it.
fn json(cell: Cell<'_>) -> serde_json::Value {
    match cell {
        Cell::Empty => serde_json::Value::Null,
        Cell::Bool(truth) => truth.into(),
        _ => match cell.numeral() {
            Some(numeral) if fits_sheet(&numeral) => numeral.parse().unwrap_or_default(),
            Some(long_numeral) => long_numeral.into(),
            None => cell.to_string().into(),
        },
    }
}

/// Adds the rows of `table` to an array that already has `rows_before`.
pub(super) fn write_rows(
    table: &Table<'_>,
    rows_before: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    for index in 0..table.len() {
        RowToALine.begin_array_value(out, rows_before + index == 0)?;
        let names = table.columns().iter().map(Column::name);
        serde_json::Serializer::with_formatter(&mut *out, RowToALine)
            .collect_map(names.zip(table.map_row(index, json)))?;
    }
    Ok(())
}

/// Opens the array.
pub(super) fn begin(out: &mut dyn Write) -> io::Result<()> {
    RowToALine.begin_array(out)
}

/// Closes an array that has so many `rows`.
pub(super) fn end(rows: usize, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(if rows == 0 { b"]\n" } else { b"\n]\n" })
}

impl Table<'_> {
    /// Writes an array with one object for each row. Values have their short names, an empty cell
    /// is `null`, and a number of more than 15 digits is a string.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        begin(out)?;
        write_rows(self, 0, out)?;
        end(self.len(), out)
    }
}
