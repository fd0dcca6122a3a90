//! Answering the rows of a file, and reporting those that cannot be answered.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use daybook::{Domain, Value};
use tables::{Content, Input, Line, ReadError};

use crate::console::{Console, Status, complain};

/// Answers a row, and is told whether it is the first. The outer error is the stream's, and the inner
/// one the row's.
type Answer<'a, T> = &'a mut dyn FnMut(T, bool) -> io::Result<Result<()>>;

/// The rows of a file that are still to be answered.
pub struct Rows<T> {
    label: String,
    rows: Box<dyn Iterator<Item = io::Result<Line<T>>>>,
    status: Status,
    is_first: bool,
}

impl<T> Rows<T> {
    /// Those that `read` finds in `path`, or in standard input for `-`.
    pub fn open<Found: Iterator<Item = io::Result<Line<T>>> + 'static>(
        path: &Path,
        read: impl FnOnce(Input) -> Result<Found, ReadError>,
    ) -> Result<Rows<T>> {
        let (label, input) = match path == Path::new("-") {
            true => ("standard input".to_owned(), Input::of_stream(io::stdin())),
            false => (path.display().to_string(), Input::open(path)),
        };
        let rows = Box::new(input.and_then(read).with_context(|| format!("cannot read {label}"))?);
        Ok(Rows { label, rows, status: Status::Passed, is_first: true })
    }

    /// Answers one more row. If there is none, gives the status of them all.
    pub fn answer_next(
        &mut self,
        console: &Console,
        answer: Answer<'_, T>,
    ) -> Result<Option<Status>> {
        let label = &self.label;
        let Some(row) = self.rows.next() else {
            ensure!(!self.is_first, "cannot read {label}: it holds nothing to answer");
            return Ok(Some(self.status));
        };
        let Line { number, content } = row.with_context(|| format!("cannot read {label}"))?;
        let answered = match content {
            Content::Data(data) => answer(data, self.is_first)?,
            Content::Fault(fault) => Err(anyhow!(fault)),
            Content::Note(note) => {
                console.remark(format_args!("note: {label}, line {number}: {note}"));
                return Ok(None);
            }
        };
        self.is_first = false;
        if let Err(fault) = answered {
            complain(format_args!("{label}, line {number}: {}", crate::advice::explained(&fault)));
            self.status = Status::Failed;
        }
        Ok(None)
    }

    pub fn answer_all(mut self, console: &Console, answer: Answer<'_, T>) -> Result<Status> {
        loop {
            if let Some(status) = self.answer_next(console, answer)? {
                return Ok(status);
            }
        }
    }
}

/// The values in a file. A list with a bad row would be another list, so all of it is refused.
pub fn read_values(path: &Path, column: Option<&str>, console: &Console) -> Result<Vec<Value>> {
    let mut values = Vec::new();
    let rows = Rows::open(path, |input| tables::read_expressions(input, column))?;
    let status = rows.answer_all(console, &mut |text, _| {
        if values.len() == Domain::MOST_LISTED {
            return Err(io::Error::other(format!(
                "a list has at most {} values",
                tables::grouped(values.len())
            )));
        }
        Ok(text.parse().map(|value| values.push(value)).map_err(Into::into))
    })?;
    ensure!(
        status == Status::Passed,
        "nothing is answered, since not every row of {} is a value",
        path.display()
    );
    Ok(values)
}
