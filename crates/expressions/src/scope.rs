//! What an expression may name. The methods that read a text in a scope are in `reading.rs`.

use std::fmt;

use value_core::Store;

use crate::functions::{Functions, Signature};
use crate::names::Vocabulary;
use crate::tree::PLACES;

/// A store, and the names that an expression may use beside the fields and the textbook's operators.
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub(crate) store: &'s Store,
    pub(crate) variables: &'s [&'s str],
    pub(crate) vocabulary: Vocabulary<'s>,
    /// Whether a condition may be undefined, beside true and false.
    pub(crate) is_three_valued: bool,
}

impl fmt::Debug for Scope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scope").field("variables", &self.variables).finish_non_exhaustive()
    }
}

impl<'s> Scope<'s> {
    /// A scope of normal play with no variables and no further functions.
    pub fn new(store: &'s Store) -> Scope<'s> {
        Scope {
            store,
            variables: &[],
            vocabulary: Vocabulary::Normal(None),
            is_three_valued: false,
        }
    }

    /// A scope of misère play, in which nothing is worked out as it is read. Its only functions are
    /// `signatures`. Its only literals are integers and nimbers, which are kept in `literals`. Braces
    /// with no bar hold the options of both players.
    pub(crate) fn misere(literals: &'s Store, signatures: &'s [Signature]) -> Scope<'s> {
        Scope { vocabulary: Vocabulary::Misere(signatures), ..Scope::new(literals) }
    }

    /// Adds up to 32 variables that stand for values. A field by its bare name is a field of the first.
    #[must_use]
    pub fn with_variables(self, variables: &'s [&'s str]) -> Scope<'s> {
        Scope { variables: &variables[..variables.len().min(PLACES)], ..self }
    }

    /// Adds `functions` to a scope of normal play. A [`MisereReader`](crate::MisereReader) has its own.
    #[must_use]
    pub fn with_functions(mut self, functions: &'s dyn Functions) -> Scope<'s> {
        if let Vocabulary::Normal(further) = &mut self.vocabulary {
            *further = Some(functions);
        }
        self
    }

    /// Makes a comparison undefined, and not false, where a field in it does not apply. Any condition
    /// that depends on such a comparison is then undefined too.
    #[must_use]
    pub fn with_undefined(self) -> Scope<'s> {
        Scope { is_three_valued: true, ..self }
    }
}
