//! Answering the rows of a file, and reporting those that cannot be answered.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use daybook::tables::{Content, Input, Line, ReadError, grouped, read_expression_rows};
use daybook::{Domain, OwnColumn};

use crate::advice::explained;
use crate::console::{Console, Status, complain};

/// One row that is to be answered.
pub struct Row<T> {
    pub data: T,
    /// Whether no row came before it, so that it may be a header.
    pub is_first: bool,
}

/// Answers a row. The outer error is the stream's and ends the run, and the inner one is the row's.
type Answerer<'a, T> = &'a mut dyn FnMut(Row<T>) -> io::Result<Result<()>>;

/// The rows of a file that are still to be answered.
pub struct Rows<T> {
    /// What the file is called in a message.
    label: String,
    lines: Box<dyn Iterator<Item = io::Result<Line<T>>>>,
    status: Status,
    is_first: bool,
}

impl<T> Rows<T> {
    /// The rows that `read` finds in `path`, or in standard input for `-`.
    pub fn open<Found: Iterator<Item = io::Result<Line<T>>> + 'static>(
        path: &Path,
        read: impl FnOnce(Input) -> Result<Found, ReadError>,
    ) -> Result<Rows<T>> {
        let is_standard = path == Path::new("-");
        let label =
            if is_standard { "standard input".to_owned() } else { path.display().to_string() };
        let input = if is_standard { Input::of_stream(io::stdin()) } else { Input::open(path) };
        let lines = input.and_then(read).with_context(|| format!("cannot read {label}"))?;
        Ok(Rows { label, lines: Box::new(lines), status: Status::Passed, is_first: true })
    }

    /// Answers one more row. If there is none, gives the status of them all.
    pub fn answer_next(
        &mut self,
        console: &Console,
        answer: Answerer<'_, T>,
    ) -> Result<Option<Status>> {
        let label = &self.label;
        let Some(line) = self.lines.next() else {
            ensure!(!self.is_first, "cannot read {label}: it holds nothing to answer");
            return Ok(Some(self.status));
        };
        let Line { number, content } = line.with_context(|| format!("cannot read {label}"))?;
        let answered = match content {
            Content::Data(data) => answer(Row { data, is_first: self.is_first })?,
            Content::Fault(fault) => Err(anyhow!(fault)),
            Content::Note(note) => {
                console.remark(format_args!("note: {label}, line {number}: {note}"));
                return Ok(None);
            }
        };
        self.is_first = false;
        if let Err(fault) = answered {
            complain(format_args!("{label}, line {number}: {}", explained(&fault)));
            self.status = Status::Failed;
        }
        Ok(None)
    }

    /// Answers every row, and gives the status of them all.
    pub fn answer_all(mut self, console: &Console, answer: Answerer<'_, T>) -> Result<Status> {
        loop {
            if let Some(status) = self.answer_next(console, answer)? {
                return Ok(status);
            }
        }
    }
}

/// The values in a file, with its other columns. A list with a bad row would be another list, so all of it
/// is refused.
pub fn read_list(path: &Path, column: Option<&str>, console: &Console) -> Result<Domain> {
    let mut values = Vec::new();
    let mut columns: Vec<OwnColumn> = Vec::new();
    let rows = Rows::open(path, |input| {
        let found = read_expression_rows(input, column)?;
        columns
            .extend(found.headings.into_iter().map(|name| OwnColumn { name, cells: Vec::new() }));
        Ok(found.rows)
    })?;
    let status = rows.answer_all(console, &mut |row| {
        if values.len() == Domain::MOST_LISTED {
            return Err(io::Error::other(format!(
                "a list has at most {} values",
                grouped(values.len())
            )));
        }
        match row.data.expression.parse() {
            Ok(value) => values.push(value),
            Err(error) => return Ok(Err(anyhow::Error::from(error))),
        }
        for (column, cell) in columns.iter_mut().zip(row.data.cells) {
            column.cells.push(cell);
        }
        Ok(Ok(()))
    })?;
    ensure!(
        status == Status::Passed,
        "nothing is answered, since not every row of {} is a value",
        path.display()
    );
    Ok(Domain { columns, ..values.into() })
}
