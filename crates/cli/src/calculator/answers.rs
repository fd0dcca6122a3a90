//! The answers of `eval`, printed batch by batch so that a file of any length takes little memory.

use std::io::{self, BufWriter, Write};

use crate::console::{Console, Format, Stdout};
use anyhow::Result;
use daybook::{Calculator, Field, Shown};
use itertools::Itertools;
use tables::{Cell, Column, Printer, Table};

/// A batch is printed when its text and its cells take this much memory.
const BATCH_BYTES: usize = 2 << 20;

pub struct Answers<'c> {
    console: &'c Console,
    fields: Vec<Shown>,
    columns: Vec<Column>,
    /// Whether a person gets bare values, one to a line.
    is_bare: bool,
    calculator: Calculator,
    /// The rows that wait, each with its expression first.
    batch: Vec<Vec<Cell<'static>>>,
    batch_bytes: usize,
    printer: Printer<BufWriter<Stdout>>,
    has_printed: bool,
}

impl<'c> Answers<'c> {
    /// Answers with the fields `show`, or else with the value alone.
    pub fn new(
        console: &'c Console,
        calculator: Calculator,
        show: &[Shown],
    ) -> Result<Answers<'c>> {
        let value = show.is_empty().then_some(Shown::Field(Field::Value));
        let fields = show.iter().cloned().chain(value).unique().collect_vec();
        let expression = Ok(Column::new("expression", "The expression, as it was given."));
        let columns =
            [expression].into_iter().chain(fields.iter().map(|field| calculator.column(field)));
        Ok(Answers {
            console,
            columns: columns.try_collect()?,
            fields,
            is_bare: show.is_empty() && console.format == Format::Table,
            calculator,
            batch: Vec::new(),
            batch_bytes: 0,
            printer: console.printer(),
            has_printed: false,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.batch.is_empty() && !self.has_printed
    }

    /// Answers one expression. The outer error is the stream's, and the inner one the expression's.
    pub fn add(&mut self, text: String) -> io::Result<Result<()>> {
        if self.batch_bytes > BATCH_BYTES {
            self.print_batch()?;
        }
        self.calculator.renew();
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
        let cells = self.calculator.cells(&text, &self.fields, self.console.spelling())?;
        Ok([Cell::Text(text.into())].into_iter().chain(cells).collect())
    }

    fn print_batch(&mut self) -> io::Result<()> {
        let batch = std::mem::take(&mut self.batch);
        (self.batch_bytes, self.has_printed) = (0, true);
        if self.is_bare {
            let mut out = BufWriter::new(Stdout);
            batch
                .iter()
                .try_for_each(|row| writeln!(out, "{}", row[1].spelled(self.console.spelling())))?;
            return out.flush();
        }
        self.printer.print(&Table::from_cells(
            "",
            self.columns.clone(),
            batch.len(),
            |index, visit| {
                batch[index].iter().cloned().for_each(visit);
            },
        ))
    }

    /// Prints what is left. For a person, a single answer has a line for each field.
    pub fn finish(mut self) -> io::Result<()> {
        match (self.console.format, &self.batch[..]) {
            (Format::Table, []) => {}
            (Format::Table, [row]) if !self.is_bare && !self.has_printed => {
                let columns = &self.columns;
                let width = columns.iter().map(|column| column.name().len()).max().unwrap_or(0);
                for (column, cell) in columns.iter().zip(row) {
                    self.console.line(
                        format!(
                            "{:width$}  {}",
                            column.name(),
                            cell.spelled(self.console.spelling())
                        )
                        .trim_end(),
                    )?;
                }
            }
            _ => self.print_batch()?,
        }
        self.printer.finish()
    }
}
