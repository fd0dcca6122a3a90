//! Reading a text from left to right.

/// A place in a text.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'t> {
    pub text: &'t str,
    /// The first byte that has not been read.
    pub at: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Cursor<'t> {
        Cursor { text, at: 0 }
    }

    /// The text that has not been read.
    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Reads one character.
    pub fn take(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.at += character.len_utf8();
        Some(character)
    }

    /// Reads the next character if it is one of `choices`, and tells whether it was.
    pub fn eat(&mut self, choices: &[char]) -> bool {
        let is_next = self.rest().starts_with(choices);
        if is_next {
            self.take();
        }
        is_next
    }

    /// Reads as many characters as are `wanted`.
    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        let length = rest.find(|character| !wanted(character)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Reads a run of digits, which may be empty.
    pub fn digits(&mut self) -> &'t str {
        self.take_while(|character| character.is_ascii_digit())
    }
}
