//! Why a file cannot be read.

use std::io;

use itertools::Itertools;

use super::text::TextError;

/// The most bytes that are read from one file.
pub(super) const LARGEST_INPUT: u64 = 256 << 20;

/// Why a file cannot be read at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The file is too large.
    #[error("it is larger than the limit of {} MiB", LARGEST_INPUT >> 20)]
    TooLarge,
    /// It is not known which column to read.
    #[error(transparent)]
    Column(#[from] ColumnError),
    /// The file is text, but not the table that is needed.
    #[error("{0}")]
    Layout(String),
}

/// Why it is not known which column holds the expressions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColumnError {
    /// The file is a table, no column was asked for, and none has a usual heading.
    #[error("{}", describe(.0))]
    Unnamed(Vec<String>),
    /// No column has the heading that was asked for.
    #[error("no column is headed `{name}`; {}", describe(headings))]
    Missing {
        /// The heading that was asked for.
        name: String,
        /// The headings that the file has.
        headings: Vec<String>,
    },
    /// The file reads both as a table under a commented header and as a list under a comment. The number
    /// is the comment's line.
    #[error("it is ambiguous: line {0} may be a comment above a list, or the header of a table")]
    Ambiguous(usize),
}

/// Says which `headings` a file has. Long headings and long lists are cut short.
fn describe(headings: &[String]) -> String {
    const MOST_HEADINGS: usize = 30;
    const LONGEST_HEADING: usize = 40;
    if headings.is_empty() {
        return "it has no header".to_owned();
    }
    let mut quoted = headings.iter().take(MOST_HEADINGS).map(|heading| {
        let start: String = heading.chars().take(LONGEST_HEADING).collect();
        format!("`{}`", start.escape_debug())
    });
    format!("its columns are {}", quoted.join(", "))
}
