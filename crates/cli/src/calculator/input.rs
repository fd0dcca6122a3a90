//! Answering the rows of a file, and reporting those that cannot be answered.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tables::{Content, Input, Line, ReadError};

use crate::console::{Console, Status, complain};

/// Hands each row that `read` finds in `path`, or in standard input for `-`, to `answer`. That is also
/// told whether the row is the first. Its outer error is the stream's, and its inner one the row's.
pub fn answer_rows<T, Rows: Iterator<Item = io::Result<Line<T>>>>(
    path: &Path,
    console: &Console,
    read: impl FnOnce(Input) -> Result<Rows, ReadError>,
    mut answer: impl FnMut(T, bool) -> io::Result<Result<()>>,
) -> Result<Status> {
    let (label, input) = match path == Path::new("-") {
        true => ("standard input".to_owned(), Input::of_stream(io::stdin())),
        false => (path.display().to_string(), Input::open(path)),
    };
    let unreadable = || format!("cannot read {label}");
    let (mut status, mut is_first) = (Status::Passed, true);
    for row in input.and_then(read).with_context(unreadable)? {
        let Line { number, content } = row.with_context(unreadable)?;
        let answered = match content {
            Content::Data(data) => answer(data, is_first)?,
            Content::Fault(fault) => Err(anyhow!(fault)),
            Content::Note(note) => {
                console.remark(format_args!("note: {label}, line {number}: {note}"));
                continue;
            }
        };
        is_first = false;
        if let Err(fault) = answered {
            complain(format_args!("{label}, line {number}: {}", crate::advice::explained(&fault)));
            status = Status::Failed;
        }
    }
    ensure!(!is_first, "{}: it holds nothing to answer", unreadable());
    Ok(status)
}
