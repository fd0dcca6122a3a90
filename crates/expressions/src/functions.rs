//! Functions, as an expression sees them.

use std::borrow::Cow;

use value_core::{Datum, FieldType, Handle};

/// What a function takes and gives.
#[derive(Clone, Debug)]
pub struct Signature {
    /// Its name, in snake_case.
    pub name: Cow<'static, str>,
    /// The type of each argument. A `Count` or a `Number` is checked when it is evaluated.
    pub parameters: &'static [FieldType],
    /// The type of its result.
    pub result: FieldType,
    /// What follows its name in the error for other arguments, such as "takes one game".
    pub usage: &'static str,
}

/// Functions that need more than one store knows, such as those of a day or of a ruleset.
pub trait Functions: Sync {
    /// What each takes and gives.
    fn signatures(&self) -> &[Signature];

    /// The result of the function at `place`, or the end of a sentence that says why it has none.
    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String>;

    /// The values of each player's moves, if the call names a position that has few enough to list.
    fn options(&self, _place: usize, _arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        None
    }
}
