//! Errors that point at their place in an expression.

use std::ops::Range;

use crate::pasted::Plain;

/// Why an expression has no value, and where.
///
/// It prints as one sentence that names the column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{subject} at column {column} {complaint}")]
pub struct ParseError {
    subject: Box<str>,
    column: usize,
    complaint: Box<str>,
    span: Range<usize>,
}

impl ParseError {
    /// The place of the fault, counting characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The same about `typed`, if this is about the `plain` text that was made of it.
    pub(crate) fn pointing_into(self, typed: &str, plain: Option<&Plain>) -> ParseError {
        let Some(plain) = plain else { return self };
        ParseError::about(typed, plain.origin(typed, &self.span), self.complaint)
    }

    pub(crate) fn with_complaint(&self, complaint: &str) -> ParseError {
        ParseError { complaint: complaint.into(), ..self.clone() }
    }

    /// An error about the characters `span` of `text`, which are quoted.
    pub(crate) fn about(
        text: &str,
        span: Range<usize>,
        complaint: impl Into<String>,
    ) -> ParseError {
        const QUOTED_CHARACTERS: usize = 24;
        let culprit = &text[span.clone()];
        let mut subject = String::new();
        for c in culprit.chars().take(QUOTED_CHARACTERS) {
            if c == '\\' || c == '\'' || c == '"' {
                subject.push(c);
            } else {
                subject.extend(c.escape_debug());
            }
        }
        subject = match culprit.chars().nth(QUOTED_CHARACTERS) {
            Some(_) => format!("`{subject}...`"),
            None if culprit.is_empty() => "the end".to_owned(),
            None => format!("`{subject}`"),
        };
        let column = text[..span.start].chars().count() + 1;
        ParseError { subject: subject.into(), column, complaint: complaint.into().into(), span }
    }
}
