//! A table as aligned text, for a terminal.

use std::io::{self, Write};

use itertools::Itertools;
use value_core::Spelling;

use crate::cell::Cell;
use crate::prose::display_width;
use crate::table::{Table, runs};

/// A longer cell pushes its own row aside rather than widening every row.
const WIDEST_COLUMN: usize = 72;

/// What stands between two columns.
const GAP: &str = "  ";

/// The rows that are laid out together. A column can grow from one block to the next.
const BLOCK_ROWS: usize = 16_384;

/// The widths and alignments that the rows so far have given to the columns.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// It is empty until the header is written.
    columns: Vec<ColumnLayout>,
    /// The spelling of the fractions.
    pub(super) spelling: Spelling,
}

#[derive(Debug)]
struct ColumnLayout {
    width: usize,
    /// Whether the column has held only numbers, and so is aligned to the right.
    is_numeric: bool,
}

/// Whether `cell` is a number that has been written out for a reader, such as `9,604` or `60.2%`.
fn is_figure(cell: &Cell<'_>) -> bool {
    matches!(cell, Cell::Text(text) if text.chars().all(|c| c.is_ascii_digit() || ",.%".contains(c)))
}

/// The text of a cell on one line, and the columns of a terminal that it takes.
struct CellText {
    text: String,
    width: usize,
}

impl CellText {
    fn new(text: &str) -> CellText {
        let text = text.replace(char::is_control, " ");
        CellText { width: display_width(&text), text }
    }
}

impl Layout {
    /// Writes the rows of `table`, under its header if they are the first.
    pub(super) fn write(&mut self, table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
        let mut block = Vec::new();
        if self.columns.is_empty() {
            block.push(self.measure_header(table));
        }
        for rows in runs(0..table.len(), BLOCK_ROWS) {
            block.extend(rows.map(|index| self.measure_row(table, index)));
            self.write_block(&mut block, out)?;
        }
        // A table without rows still has its header.
        self.write_block(&mut block, out)
    }

    /// Makes each column as wide as its heading, and returns the headings.
    fn measure_header(&mut self, table: &Table<'_>) -> Vec<CellText> {
        let header =
            table.columns().iter().map(|column| CellText::new(column.name())).collect_vec();
        self.columns = header
            .iter()
            .map(|heading| ColumnLayout { width: heading.width.max(1), is_numeric: true })
            .collect();
        header
    }

    /// Widens the columns to take the row `index`, and returns the row's cells.
    fn measure_row(&mut self, table: &Table<'_>, index: usize) -> Vec<CellText> {
        let mut columns = self.columns.iter_mut();
        table.map_row(index, |cell| {
            let text = CellText::new(&cell.spelled(self.spelling));
            if let Some(column) = columns.next() {
                column.is_numeric &= !cell.is_words() || is_figure(&cell);
                if text.width <= WIDEST_COLUMN {
                    column.width = column.width.max(text.width);
                }
            }
            text
        })
    }

    /// Writes the rows of `block`, and empties it.
    fn write_block(&self, block: &mut Vec<Vec<CellText>>, out: &mut dyn Write) -> io::Result<()> {
        block.drain(..).try_for_each(|row| writeln!(out, "{}", self.line(&row).trim_end()))
    }

    /// The cells of `row`, each padded to the width of its column.
    fn line(&self, row: &[CellText]) -> String {
        let mut line = String::new();
        // A cell that is wider than its column pushes the rest of its row out of line. Padding for the
        // empty cells after it would then only add a gap, so they are skipped.
        let mut follows_long_cell = false;
        for (cell, column) in row.iter().zip(&self.columns) {
            if follows_long_cell && cell.text.is_empty() {
                continue;
            }
            let padding = " ".repeat(column.width.saturating_sub(cell.width));
            if column.is_numeric && !follows_long_cell {
                line += &padding;
            }
            line += &cell.text;
            if !column.is_numeric {
                line += &padding;
            }
            line += GAP;
            follows_long_cell = cell.width > column.width;
        }
        line
    }
}

impl Table<'_> {
    /// Writes aligned columns under a header, for a terminal.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        Layout::default().write(self, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::row! {
        struct Note {
            /// Some text.
            text: String,
            /// A count.
            n: u32,
        }
    }

    #[test]
    fn columns_line_up_by_display_width_and_a_long_cell_moves_only_its_own_row() {
        let long = "x".repeat(80);
        let rows = [("囲碁と", 7), ("e\u{301}", 10), (&long, 100)];
        let rows = rows.map(|(text, n)| Note { text: text.to_owned(), n });
        let mut text = Vec::new();
        Table::new("", rows.into()).write_text(&mut text).unwrap();
        assert_eq!(
            String::from_utf8(text).unwrap(),
            format!("text      n\n囲碁と    7\ne\u{301}        10\n{long}  100\n")
        );
    }
}
