//! The shortest way from a text to a value.

use value_core::{Handle, Store};

use crate::error::ParseError;
use crate::misere::MisereReader;
use crate::scope::Scope;

/// Gives the stores of both kinds of play the method [`parse`](Self::parse).
pub trait Parse {
    /// The store's handle of a value.
    type Handle;

    /// The value of an expression such as `{1||0|-1} + cool(+-2, 1/2) - ^*`.
    ///
    /// ```
    /// use expressions::Parse;
    ///
    /// let store = value_core::Store::new();
    /// assert_eq!(store.parse("{2/4|1}")?, store.parse("0.75")?);
    /// assert_eq!(store.parse("{0|1/3}").unwrap_err().column(), 4);
    /// # Ok::<(), expressions::ParseError>(())
    /// ```
    fn parse(&self, text: &str) -> Result<Self::Handle, ParseError>;
}

impl Parse for Store {
    type Handle = Handle;

    fn parse(&self, text: &str) -> Result<Handle, ParseError> {
        Scope::new(self).value(text)
    }
}

impl Parse for misere::Store {
    type Handle = misere::Handle;

    fn parse(&self, text: &str) -> Result<misere::Handle, ParseError> {
        MisereReader::default().value(self, text)
    }
}
