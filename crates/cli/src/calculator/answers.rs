//! The answers of `eval`, printed batch by batch so that a file of any length takes little memory.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use daybook::tables::Printer;
use daybook::{Calculator, Cell, Column, Field, Shown, Table};
use itertools::Itertools;

use crate::console::{Console, Format, Stdout, bytes_of_row};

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
        let fields = match show {
            [] => vec![Shown::Field(Field::Value)],
            _ => show.iter().unique().cloned().collect(),
        };
        let mut columns = vec![Column::new("expression", "The expression, as it was given.")];
        for field in &fields {
            columns.push(calculator.column(field)?);
        }
        Ok(Answers {
            console,
            columns,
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
        let mut row = match self.calculator.cells(&text, &self.fields, self.console.spelling()) {
            Ok(cells) => cells,
            Err(error) => return Ok(Err(error.into())),
        };
        row.insert(0, Cell::Text(text.into()));
        self.batch_bytes += bytes_of_row(&row);
        self.batch.push(row);
        Ok(Ok(()))
    }

    fn print_batch(&mut self) -> io::Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.batch_bytes = 0;
        self.has_printed = true;
        if !self.is_bare {
            return self.printer.print(&Table::of_rows("", self.columns.clone(), batch));
        }
        let mut out = BufWriter::new(Stdout);
        for value in batch.iter().filter_map(|row| row.last()) {
            writeln!(out, "{}", value.spelled(self.console.spelling()))?;
        }
        out.flush()
    }

    /// Prints what is left. For a person, a single answer has a line for each field.
    pub fn finish(mut self) -> io::Result<()> {
        match (self.console.format, &self.batch[..]) {
            (Format::Table, []) => {}
            (Format::Table, [row]) if !self.is_bare && !self.has_printed => {
                let cells = row.iter().map(|cell| cell.spelled(self.console.spelling()));
                self.console.labelled_lines(
                    &self.columns.iter().map(Column::name).zip(cells).collect_vec(),
                )?;
            }
            _ => self.print_batch()?,
        }
        self.printer.finish()
    }
}
