//! Errors that point at their place in an expression.

use std::ops::Range;

/// The most characters of the faulty text that a message quotes.
const QUOTED_CHARACTERS: usize = 24;

/// Why an expression has no value, and where.
///
/// It prints as one sentence that names the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{subject} at column {column} {}", complaint.words)]
pub struct ParseError {
    subject: Box<str>,
    column: usize,
    complaint: Complaint,
}

impl ParseError {
    /// The place of the fault, counting characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The error of normal play's arithmetic that stopped the evaluation, if that is what went wrong.
    pub fn cause(&self) -> Option<value_core::Error> {
        self.complaint.cause
    }

    /// An error about the bytes `span` of `text`, which are quoted.
    pub(crate) fn about(
        text: &str,
        span: Range<usize>,
        complaint: impl Into<Complaint>,
    ) -> ParseError {
        let column = text[..span.start].chars().count() + 1;
        ParseError { subject: quotation(&text[span]).into(), column, complaint: complaint.into() }
    }

    /// Another error at the same place.
    pub(crate) fn with_complaint(&self, complaint: &str) -> ParseError {
        ParseError { complaint: complaint.into(), ..self.clone() }
    }
}

/// The start of `culprit` in backticks, with its invisible characters escaped.
fn quotation(culprit: &str) -> String {
    if culprit.is_empty() {
        return "the end".to_owned();
    }
    let mut quoted = String::new();
    for character in culprit.chars().take(QUOTED_CHARACTERS) {
        match character {
            '\\' | '\'' | '"' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    let is_cut = culprit.chars().nth(QUOTED_CHARACTERS).is_some();
    if is_cut { format!("`{quoted}...`") } else { format!("`{quoted}`") }
}

/// What is wrong, before it is known where: the end of a sentence about some part of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Complaint {
    words: Box<str>,
    cause: Option<value_core::Error>,
}

impl From<&str> for Complaint {
    fn from(words: &str) -> Complaint {
        Complaint { words: words.into(), cause: None }
    }
}

impl From<String> for Complaint {
    fn from(words: String) -> Complaint {
        Complaint { words: words.into(), cause: None }
    }
}

impl From<value_core::Error> for Complaint {
    fn from(error: value_core::Error) -> Complaint {
        Complaint { words: format!("has no result: {error}").into(), cause: Some(error) }
    }
}

impl From<misere::Error> for Complaint {
    fn from(error: misere::Error) -> Complaint {
        format!("has no result: {error}").into()
    }
}
