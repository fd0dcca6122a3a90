//! The text of an expression, as it was typed and as it is read.

use std::ops::Range;

use crate::error::{Complaint, ParseError};
use crate::pasted::Plain;

/// A typed text, with its translation into the plain notation where it needs one.
///
/// Every span in this crate is of the plain text. Only an error goes back to what was typed.
pub(crate) struct Source<'t> {
    pub typed: &'t str,
    plain: Option<Plain>,
}

impl<'t> Source<'t> {
    pub fn new(typed: &'t str) -> Source<'t> {
        Source { typed, plain: Plain::of(typed) }
    }

    /// The text in the plain notation.
    pub fn text(&self) -> &str {
        self.plain.as_ref().map_or(self.typed, |plain| &plain.text)
    }

    /// Fails if some of what was typed has no translation with only one reading.
    pub fn check(&self) -> Result<(), ParseError> {
        match self.plain.as_ref().and_then(|plain| plain.refusal.as_ref()) {
            Some(refusal) => {
                Err(ParseError::about(self.typed, refusal.origin.clone(), refusal.complaint))
            }
            None => Ok(()),
        }
    }

    /// An error about what was typed for `span`.
    pub fn fault(&self, span: &Range<usize>, complaint: impl Into<Complaint>) -> ParseError {
        let origin = match &self.plain {
            Some(plain) => plain.origin(self.typed, span),
            None => span.clone(),
        };
        ParseError::about(self.typed, origin, complaint)
    }
}
