//! Printing rows as they are found, without keeping them.

use std::io::{self, Write};

use value_core::Spelling;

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
    /// A `booktabs` table, or several if one would not fit on a page. The names must be in the
    /// spelling of LaTeX.
    Latex,
}

/// Prints one table that arrives in batches, all with the same columns.
#[derive(Debug)]
pub struct Printer<W> {
    out: W,
    state: State,
    has_begun: bool,
}

/// The format, and what it has to remember from one batch to the next.
#[derive(Debug)]
enum State {
    Text(text::Layout),
    Csv,
    Json { rows: usize },
    Latex(latex::Pages),
}

impl<W: Write + Send> Printer<W> {
    /// A printer that has printed nothing yet.
    pub fn new(format: Format, out: W) -> Printer<W> {
        let state = match format {
            Format::Text => State::Text(text::Layout::default()),
            Format::Csv => State::Csv,
            Format::Json => State::Json { rows: 0 },
            Format::Latex => State::Latex(latex::Pages::default()),
        };
        Printer { out, state, has_begun: false }
    }

    /// The same printer, with the fractions of a text table in `spelling`.
    #[must_use]
    pub fn in_spelling(mut self, spelling: Spelling) -> Printer<W> {
        if let State::Text(layout) = &mut self.state {
            layout.spelling = spelling;
        }
        self
    }

    /// Prints the rows of `batch`, and the header before the first batch. In LaTeX the rows wait until
    /// they fill a page, and a row that is too long for any page is an error.
    pub fn print(&mut self, batch: &Table<'_>) -> io::Result<()> {
        let out = &mut self.out;
        match &mut self.state {
            State::Text(layout) => layout.write(batch, out)?,
            State::Csv => {
                if !self.has_begun {
                    out.write_all(&batch.csv_header())?;
                }
                let rows = 0..batch.len();
                batch.csv_rows(rows, LongNumbers::Plain, &mut |bytes, _| out.write_all(bytes))?;
            }
            State::Json { rows } => {
                if !self.has_begun {
                    json::begin(out)?;
                }
                json::write_rows(batch, *rows, out)?;
                *rows += batch.len();
            }
            State::Latex(pages) => pages.add(batch, out)?,
        }
        self.has_begun = true;
        out.flush()
    }

    /// Ends the table.
    pub fn finish(mut self) -> io::Result<()> {
        if self.has_begun {
            match &mut self.state {
                State::Text(_) | State::Csv => {}
                State::Json { rows } => json::end(*rows, &mut self.out)?,
                State::Latex(pages) => pages.write_page(&mut self.out)?,
            }
        }
        self.out.flush()
    }
}
