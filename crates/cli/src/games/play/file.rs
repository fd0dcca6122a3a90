//! `daybook play --input`.

use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::{Context, Result};
use daybook::tables::{ListedPosition, Printer, read_positions};
use daybook::{Cell, Column, Inquiry, Solution, Solver, Table};

use crate::console::{Console, Format, Status, Stdout, bytes_of_row};
use crate::input::Rows;

/// Rows for a person are aligned in batches, whose text takes this much memory. Any other row is printed
/// as soon as it is solved.
const BATCH_BYTES: usize = 1 << 20;

/// Prints a row for each position of the file. `ruleset` is a full name, and may be left to the file's
/// own column.
pub fn answer(
    inquiry: &Inquiry,
    ruleset: Option<&str>,
    path: &Path,
    column: Option<&str>,
    console: &Console,
) -> Result<Status> {
    let mut output = Output {
        printer: console.printer(),
        columns: inquiry.columns(),
        batch: Vec::new(),
        batch_bytes: 0,
        most_bytes: if console.format == Format::Table { BATCH_BYTES } else { 0 },
    };
    let mut rows = Rows::open(path, |input| read_positions(input, column))?;
    let status = console.with_progress(|progress| {
        loop {
            let status = inquiry.with_solver(progress, |solver| {
                answer_until_full(solver, &mut rows, ruleset, &mut output, console)
            });
            if let Some(status) = status.transpose() {
                return status;
            }
        }
    })?;
    output.print_batch()?;
    output.printer.finish()?;
    Ok(status)
}

/// Answers rows until `solver` is full. If the file ends first, gives the status of all its rows.
fn answer_until_full(
    solver: &mut Solver<'_>,
    rows: &mut Rows<ListedPosition>,
    ruleset: Option<&str>,
    output: &mut Output,
    console: &Console,
) -> Result<Option<Status>> {
    while !solver.is_full() {
        let status =
            rows.answer_next(console, &mut |row| match solve(solver, &row.data, ruleset) {
                Ok(solution) => output.add(solution.row()).map(Ok),
                Err(fault) => Ok(Err(fault)),
            })?;
        if status.is_some() {
            return Ok(status);
        }
    }
    Ok(None)
}

/// Solves a row by the ruleset that is `given` or by its own, which must be the same if there are both.
fn solve(solver: &mut Solver<'_>, row: &ListedPosition, given: Option<&str>) -> Result<Solution> {
    let own = row.ruleset.as_deref();
    if let Some((own, given)) = own.zip(given) {
        solver.check_ruleset(own, given)?;
    }
    let ruleset = given.or(own).context("name a ruleset, or give the file a column `ruleset`")?;
    Ok(solver.solve(ruleset, &row.position)?)
}

/// The rows that wait to be printed.
struct Output {
    printer: Printer<BufWriter<Stdout>>,
    columns: Vec<Column>,
    batch: Vec<Vec<Cell<'static>>>,
    batch_bytes: usize,
    most_bytes: usize,
}

impl Output {
    fn add(&mut self, row: Vec<Cell<'static>>) -> io::Result<()> {
        self.batch_bytes += bytes_of_row(&row);
        self.batch.push(row);
        if self.batch_bytes > self.most_bytes { self.print_batch() } else { Ok(()) }
    }

    fn print_batch(&mut self) -> io::Result<()> {
        self.batch_bytes = 0;
        self.printer.print(&Table::of_rows(
            "",
            self.columns.clone(),
            std::mem::take(&mut self.batch),
        ))
    }
}
