//! Printing rows as they are found, without keeping them.

use std::io::{self, Write};

use super::csv::LongNumbers;
use super::{json, latex, text};
use crate::table::Table;

/// How a table is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// As by [`Table::write_text`].
    Text,
    /// As by [`Table::write_csv`].
    Csv,
    /// As by [`Table::write_json`].
    Json,
    /// A `booktabs` table. The names in it must be in the spelling of LaTeX.
    Latex,
}

/// Prints one table that arrives in batches, all with the same columns.
pub struct Printer<W> {
    out: W,
    format: Format,
    layout: text::Layout,
    /// `None` before the first batch.
    rows: Option<usize>,
}

impl<W: Write + Send> Printer<W> {
    /// A printer that has printed nothing yet.
    pub fn new(format: Format, out: W) -> Printer<W> {
        Printer { out, format, layout: text::Layout::default(), rows: None }
    }

    /// The same, with the fractions of a text table in `spelling`.
    #[must_use]
    pub fn in_spelling(mut self, spelling: value_core::Spelling) -> Printer<W> {
        self.layout.spelling = spelling;
        self
    }

    /// Prints the rows of `batch`, and the header before the first.
    pub fn print(&mut self, batch: &Table<'_>) -> io::Result<()> {
        let out = &mut self.out;
        match (self.format, self.rows) {
            (Format::Text, _) => self.layout.write(batch, out)?,
            (Format::Csv, None) => batch.write_csv(out)?,
            (Format::Csv, Some(_)) => {
                batch.csv_rows(0..batch.len(), LongNumbers::Plain, &mut |bytes, _| {
                    out.write_all(bytes)
                })?;
            }
            (Format::Json, None) => {
                json::begin(out).and_then(|()| json::write_rows(batch, 0, out))?
            }
            (Format::Latex, None) => {
                latex::begin(batch, out).and_then(|()| latex::write_rows(batch, out))?
            }
            (Format::Latex, Some(_)) => latex::write_rows(batch, out)?,
            (Format::Json, Some(before)) => json::write_rows(batch, before, out)?,
        }
        self.rows = Some(self.rows.unwrap_or(0) + batch.len());
        out.flush()
    }

    /// Ends the table.
    pub fn finish(mut self) -> io::Result<()> {
        match (self.format, self.rows) {
            (Format::Json, Some(rows)) => json::end(rows, &mut self.out)?,
            (Format::Latex, Some(_)) => latex::end(&mut self.out)?,
            _ => {}
        }
        self.out.flush()
    }
}
