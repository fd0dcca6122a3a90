//! Functions, as an expression sees them.

use std::borrow::Cow;

use value_core::{Datum, FieldType, Handle};

/// What a function takes and gives.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The name of the function, in snake_case.
    pub name: Cow<'static, str>,
    /// The type of each argument. A `Count` or a `Number` is checked when it is evaluated.
    pub parameters: &'static [FieldType],
    /// The type of the result.
    pub result: FieldType,
    /// What follows the name in the error for other arguments, such as "takes one game".
    pub usage: &'static str,
}

impl Signature {
    /// The signature of a field, which is a function of one game.
    pub(crate) fn of_field(name: &'static str, result: FieldType) -> Signature {
        let usage = "takes one game in parentheses";
        Signature { name: name.into(), parameters: &[FieldType::Value], result, usage }
    }

    /// Whether the function takes text alone, as the function that names a position does.
    pub(crate) fn takes_only_text(&self) -> bool {
        self.parameters.iter().all(|&parameter| parameter == FieldType::Text)
    }
}

/// Functions that need more than one store knows, such as those of a day or of a ruleset.
pub trait Functions: Sync {
    /// What each function takes and gives.
    fn signatures(&self) -> &[Signature];

    /// The result of the function at `place`, or the end of a sentence that says why it has none.
    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String>;

    /// The last argument of the function at `place`, if a call may leave that out.
    fn usual_last_argument(&self, _place: usize) -> Option<u64> {
        None
    }

    /// The values of each player's moves, if the call names a position that has few enough to list.
    fn options(&self, _place: usize, _arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        None
    }
}
