//! What a reader gives for each row of a file.

/// What one row of a file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<T> {
    /// The line on which the row starts, counting from 1.
    pub number: usize,
    /// What the row holds.
    pub content: Content<T>,
}

/// What a row holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content<T> {
    /// What was asked for.
    Data(T),
    /// Something that cannot be used, for this reason.
    Fault(String),
    /// Something that is skipped, though it might have been meant as data.
    Note(String),
}

impl<T> Line<T> {
    /// The same line, with its data converted. A fault or a note stays as it is.
    pub fn and_then<U>(self, convert: impl FnOnce(T) -> Content<U>) -> Line<U> {
        Line { number: self.number, content: self.content.and_then(convert) }
    }
}

impl<T> Content<T> {
    /// Converts data. A fault or a note stays as it is.
    pub(super) fn and_then<U>(self, convert: impl FnOnce(T) -> Content<U>) -> Content<U> {
        match self {
            Content::Data(data) => convert(data),
            Content::Fault(reason) => Content::Fault(reason),
            Content::Note(reason) => Content::Note(reason),
        }
    }
}
