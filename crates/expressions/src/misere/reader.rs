//! The functions that an expression has under misère play.

use misere::{Field, Handle, Store};
use value_core::{Datum, FieldType};

use crate::functions::Signature;
use crate::scope::Scope;

/// Gives the further field with this place, or the end of a sentence that says why there is none.
pub type MoreFields<'a> = &'a dyn Fn(usize, Handle) -> Result<Option<misere::Answer>, String>;

/// Gives the value of the position that a function names by its texts, or the end of a sentence that
/// says why there is none.
pub type Positions = fn(&Store, &Signature, &[Datum]) -> Result<Handle, String>;

/// Reads expressions under misère play, and evaluates them in any store.
///
/// ```
/// use expressions::MisereReader;
/// use misere::{Answer, Store, Universe};
///
/// let dicots = Store::new(Universe::Dicot);
/// let answer = MisereReader::default().answer(&dicots, "* + * == 0")?;
/// assert_eq!(answer, Some(Answer::Truth(true)));
/// # Ok::<(), expressions::ParseError>(())
/// ```
#[derive(Debug)]
pub struct MisereReader {
    /// Holds the integers and nimbers as they are read.
    pub(super) literals: value_core::Store,
    /// The [`Field`]s, then `times`, then the functions that have been added.
    pub(super) signatures: Vec<Signature>,
    /// What each of those signatures calls.
    pub(super) callees: Vec<Callee>,
}

/// What a function of misère play is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Callee {
    Field(Field),
    Times,
    /// The field with this place among those of [`MoreFields`].
    FurtherField(usize),
    Position(Positions),
}

/// A reader whose functions are the [`Field`]s and `times`.
impl Default for MisereReader {
    fn default() -> MisereReader {
        let mut reader = MisereReader {
            literals: value_core::Store::new(),
            signatures: Vec::new(),
            callees: Vec::new(),
        };
        for &field in Field::ALL {
            reader.add(Signature::of_field(field.name(), field.field_type()), Callee::Field(field));
        }
        let times = Signature {
            name: "times".into(),
            parameters: &[FieldType::Count, FieldType::Value],
            result: FieldType::Value,
            usage: "takes an integer and a game, as in times(3,*2)",
        };
        reader.add(times, Callee::Times);
        reader
    }
}

impl MisereReader {
    /// Adds fields, by name and type, whose answers come from [`MoreFields`].
    #[must_use]
    pub fn with_fields(mut self, more: impl Iterator<Item = (&'static str, FieldType)>) -> Self {
        let earlier =
            self.callees.iter().filter(|callee| matches!(callee, Callee::FurtherField(_))).count();
        for (place, (name, field_type)) in (earlier..).zip(more) {
            self.add(Signature::of_field(name, field_type), Callee::FurtherField(place));
        }
        self
    }

    /// Adds functions that take text and name `positions`.
    #[must_use]
    pub fn with_positions(mut self, signatures: &[Signature], positions: Positions) -> Self {
        for signature in signatures {
            self.add(signature.clone(), Callee::Position(positions));
        }
        self
    }

    /// The scope that reads expressions in `variables`.
    pub fn scope<'r>(&'r self, variables: &'r [&'r str]) -> Scope<'r> {
        Scope::misere(&self.literals, &self.signatures).with_variables(variables)
    }

    fn add(&mut self, signature: Signature, callee: Callee) {
        self.signatures.push(signature);
        self.callees.push(callee);
    }
}
