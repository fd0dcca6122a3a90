//! Why a file cannot be read.

use std::io;

use itertools::Itertools;

use super::text::TextError;

pub(super) const LARGEST_INPUT: u64 = 256 << 20;

/// Why a file cannot be read at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// It passes the limit.
    #[error("it is larger than the limit of {} MiB", LARGEST_INPUT >> 20)]
    TooLarge,
    /// It is not known which column to read.
    #[error(transparent)]
    Column(#[from] ColumnError),
    /// It is text, but not the table that is needed.
    #[error("{0}")]
    Layout(String),
}

/// Why it is not known which column holds the expressions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColumnError {
    /// The file is a table, no column was asked for, and none has a usual heading.
    #[error("its columns are {}", listed(.0))]
    Unnamed(Vec<String>),
    /// No column has the heading that was asked for.
    #[error("no column is headed `{name}`; {}", match &headings[..] {
        [] => "it has no header".to_owned(),
        _ => format!("its columns are {}", listed(headings)),
    })]
    Missing {
        /// The heading.
        name: String,
        /// Those that the file has.
        headings: Vec<String>,
    },
    /// The file reads both as a table under a commented header and as a list under a comment.
    #[error("it is ambiguous: line {0} may be a comment above a list, or the header of a table")]
    Ambiguous(usize),
}

fn listed(headings: &[String]) -> String {
    let quoted =
        |cell: &String| format!("`{}`", cell.chars().take(40).collect::<String>().escape_debug());
    headings.iter().take(30).map(quoted).join(", ")
}
