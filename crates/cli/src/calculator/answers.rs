//! The answers of `eval`, printed batch by batch so that a file of any length takes little memory.

use std::io::{self, BufWriter, Stdout, Write};

use anyhow::{Result, anyhow, bail};
use census::query::Library;
use itertools::Itertools;
use tables::{Cell, Column, Printer, Table};
use value_core::{Field, Store};

use super::expression::pointed;
use super::fields::Shown;
use crate::console::{Console, Format};

/// Rows share a store, for the work that they have in common, until it outgrows the processor's cache.
pub const SHARED_STORE_BYTES: u64 = 4 << 20;

/// A batch is printed when its text and its cells take this much memory.
const BATCH_BYTES: usize = 2 << 20;

pub struct Answers<'c> {
    console: &'c Console,
    fields: Vec<Shown>,
    /// Whether a person gets bare values, one to a line.
    is_bare: bool,
    store: Store,
    /// The rows that wait, each with its expression first.
    batch: Vec<Vec<Cell<'static>>>,
    batch_bytes: usize,
    printer: Printer<BufWriter<Stdout>>,
    has_printed: bool,
}

impl<'c> Answers<'c> {
    /// Answers with the fields `show`, or else with the value alone.
    pub fn new(console: &'c Console, show: &[Shown]) -> Answers<'c> {
        let value = Field::named("value").filter(|_| show.is_empty()).map(Shown::Field);
        Answers {
            console,
            fields: show.iter().copied().chain(value).unique_by(|field| field.name()).collect(),
            is_bare: show.is_empty() && console.format == Format::Table,
            store: Store::new(),
            batch: Vec::new(),
            batch_bytes: 0,
            printer: console.printer(),
            has_printed: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.batch.is_empty() && !self.has_printed
    }

    /// Answers one expression. The outer error is the stream's, and the inner one the expression's.
    pub fn add(&mut self, text: String) -> io::Result<Result<()>> {
        if self.batch_bytes > BATCH_BYTES {
            self.print_batch()?;
        }
        if self.store.bytes() > SHARED_STORE_BYTES {
            self.store = Store::new();
        }
        Ok(self.row(text).map(|row| {
            let text_bytes = |cell: &Cell<'_>| match cell {
                Cell::Text(text) => text.len(),
                Cell::Name(name) => name.short().len(),
                _ => 0,
            };
            self.batch_bytes += size_of_val(&row[..]) + row.iter().map(text_bytes).sum::<usize>();
            self.batch.push(row);
        }))
    }

    fn row(&self, text: String) -> Result<Vec<Cell<'static>>> {
        let (store, spelling) = (&self.store, self.console.spelling());
        let answer =
            Library::new(store).scope().read(&text).and_then(|expression| expression.evaluate(&[]));
        let answer = answer.map_err(|error| anyhow!(pointed(&text, &error)))?;
        let value = answer.as_ref().map(|datum| datum.game(store)).transpose()?.flatten();
        let cell = |field: &Shown| {
            let cell = match value {
                Some(value) => field.of(store, value, spelling),
                None if field.name() == "value" => Cell::of_datum(answer.clone(), store, spelling),
                None => bail!("`{text}` is no game value, so it has no {}", field.name()),
            };
            cell.map_err(|error| anyhow!("cannot show the {}: {error}", field.name()))
        };
        let cells: Vec<_> = self.fields.iter().map(cell).try_collect()?;
        Ok([Cell::Text(text.into())].into_iter().chain(cells).collect())
    }

    fn columns(&self) -> Vec<Column> {
        let expression = Column::new("expression", "The expression, as it was given.");
        [expression].into_iter().chain(self.fields.iter().map(|field| field.column())).collect()
    }

    fn print_batch(&mut self) -> io::Result<()> {
        let batch = std::mem::take(&mut self.batch);
        (self.batch_bytes, self.has_printed) = (0, true);
        if self.is_bare {
            let mut out = BufWriter::new(io::stdout().lock());
            batch.iter().try_for_each(|row| writeln!(out, "{}", row[1]))?;
            return out.flush();
        }
        self.printer.print(&Table::from_cells("", self.columns(), batch.len(), |index, visit| {
            batch[index].iter().cloned().for_each(visit);
        }))
    }

    /// Prints what is left. For a person, a single answer has a line for each field.
    pub fn finish(mut self) -> io::Result<()> {
        match (self.console.format, &self.batch[..]) {
            (Format::Table, []) => {}
            (Format::Table, [row]) if !self.is_bare && !self.has_printed => {
                let columns = self.columns();
                let width = columns.iter().map(|column| column.name().len()).max().unwrap_or(0);
                for (column, cell) in columns.iter().zip(row) {
                    self.console.line(format!("{:width$}  {cell}", column.name()).trim_end())?;
                }
            }
            _ => self.print_batch()?,
        }
        self.printer.finish()
    }
}
