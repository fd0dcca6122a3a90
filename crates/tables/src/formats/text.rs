//! A table as aligned text, for a terminal.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};

use crate::cell::Cell;
use crate::prose::display_width;
use crate::table::Table;

/// A longer cell pushes its own row aside rather than widening every row.
const WIDEST_COLUMN: usize = 72;

/// Stands for such a cell while the rest is laid out.
const LONG_CELL: char = '\u{fffc}';

const GAP: u16 = 2;

/// The rows that are laid out together. A column can grow from one block to the next.
const BLOCK_ROWS: usize = 16_384;

/// What the rows so far have made of each column.
#[derive(Default)]
pub(super) struct Layout {
    columns: Option<Vec<ColumnLayout>>,
    /// That of the fractions.
    pub spelling: value_core::Spelling,
}

#[derive(Clone, Copy)]
struct ColumnLayout {
    width: u16,
    is_numeric: bool,
}

impl Layout {
    /// Writes the rows of `table`, under its header if they are the first.
    pub(super) fn write(&mut self, table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
        for start in (0..table.len().max(1)).step_by(BLOCK_ROWS) {
            let (mut block, mut long_cells) = (comfy_table::Table::new(), Vec::new());
            block.load_preset(presets::NOTHING);
            let columns = self.columns.get_or_insert_with(|| {
                block.add_row(table.columns().iter().map(|column| column.name()));
                vec![ColumnLayout { width: 0, is_numeric: true }; table.columns().len()]
            });
            for index in start..table.len().min(start + BLOCK_ROWS) {
                let mut columns = columns.iter_mut();
                block.add_row(table.map_row(index, |cell| {
                    if let Some(column) = columns.next() {
                        column.is_numeric &=
                            !matches!(cell, Cell::Text(_) | Cell::Name(_) | Cell::Bool(_));
                    }
                    let text = cell
                        .spelled(self.spelling)
                        .replace(|c: char| c.is_control() || c == LONG_CELL, " ");
                    if display_width(&text) <= WIDEST_COLUMN {
                        return text;
                    }
                    long_cells.push(text);
                    LONG_CELL.to_string()
                }));
            }
            align(&mut block, columns);
            let mut long_cells = long_cells.into_iter();
            for line in block.lines() {
                let mut pieces = line.split(LONG_CELL);
                let mut line = pieces.next().unwrap_or_default().to_owned();
                for (after, cell) in pieces.zip(&mut long_cells) {
                    line += &format!("{cell}  {}", after.trim_start());
                }
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        Ok(())
    }
}

fn align(block: &mut comfy_table::Table, layouts: &mut [ColumnLayout]) {
    let widths = block.column_max_content_widths();
    for (column, layout, width) in itertools::izip!(block.column_iter_mut(), layouts, widths) {
        layout.width = layout.width.max(width);
        column.set_padding((0, GAP));
        column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(layout.width + GAP)));
        if layout.is_numeric {
            column.set_cell_alignment(CellAlignment::Right);
        }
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
