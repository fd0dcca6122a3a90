//! Whether infinitesimals count.

use value_core::{Handle, Store};

/// Which values count as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Modulo {
    /// Only 0.
    #[default]
    Nothing,
    /// All the infinitesimals.
    Infinitesimals,
}

impl Modulo {
    /// The simplest value that counts as equal to `value`.
    pub fn simplest(self, store: &Store, value: Handle) -> Result<Handle, value_core::Error> {
        match self {
            Modulo::Nothing => Ok(value),
            Modulo::Infinitesimals => store.reduced(value),
        }
    }

    /// The name in a table: empty, or `infinitesimals`.
    pub fn name(self) -> &'static str {
        match self {
            Modulo::Nothing => "",
            Modulo::Infinitesimals => "infinitesimals",
        }
    }
}
