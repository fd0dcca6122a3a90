//! The properties of a value, each declared once: its name, type, meaning and computation.

use strum::{EnumString, IntoStaticStr, VariantArray};
use value_core::Player::{Left, Right};
use value_core::{FieldType, Outcome};

use crate::error::Result;
use crate::store::{Handle, Store};
use crate::universe::Universe;

/// What a [`Field`] says of a value, or what an expression comes to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// True or false.
    Truth(bool),
    /// A count, or a sum or difference of counts.
    Integer(i64),
    /// Who wins.
    Outcome(Outcome),
    /// A game value.
    Value(Handle),
    /// A list of game values.
    Values(Vec<Handle>),
    /// Words.
    Text(String),
}

/// Declares [`Field`] from entries `Name: Type = computation;`, each under a sentence that users see.
/// A computation gives an [`Answer`], or an `Option` of one, and may use `?`.
macro_rules! fields {
    (|$store:ident, $value:ident| $(#[doc = $meaning:literal] $name:ident: $type:ident = $body:expr;)+) => {
        /// One property of a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Field {
            $(#[doc = $meaning] $name,)+
        }

        impl Field {
            /// The type of the field.
            pub fn field_type(self) -> FieldType {
                match self { $(Field::$name => FieldType::$type,)+ }
            }

            /// What the field means, in a sentence.
            pub fn meaning(self) -> &'static str {
                match self { $(Field::$name => $meaning.trim_ascii(),)+ }
            }

            /// This field of a value; `None` where it does not apply.
            pub fn of(self, $store: &Store, $value: Handle) -> Result<Option<Answer>> {
                Ok(match self { $(Field::$name => $body.into(),)+ })
            }
        }
    };
}

impl Field {
    /// Every field.
    pub const ALL: &[Field] = Field::VARIANTS;

    /// The name of the field, in snake_case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

fields! { |store, value|
    /// The canonical form modulo the universe.
    Value: Value = Answer::Value(value);
    /// Who wins if whoever cannot move wins: L (Left), R (Right), N (the first player) or P (the second).
    Outcome: Outcome = Answer::Outcome(store.outcome(value));
    /// The height of the canonical form.
    Birthday: Count = Answer::Integer(store.birthday(value).into());
    /// The value with Left and Right swapped.
    Conjugate: Value = Answer::Value(store.conjugate(value)?);
    /// Left's canonical options.
    LeftOptions: Values = Answer::Values(store.options(value, Left).into());
    /// Right's canonical options.
    RightOptions: Values = Answer::Values(store.options(value, Right).into());
    /// How many canonical options Left has.
    LeftOptionCount: Count = Answer::Integer(store.options(value, Left).len() as i64);
    /// How many canonical options Right has.
    RightOptionCount: Count = Answer::Integer(store.options(value, Right).len() as i64);
    /// Whether it is its own conjugate.
    IsSelfNegative: Truth = Answer::Truth(store.conjugate(value)? == value);
    /// Whether it is an integer.
    IsInteger: Truth = Answer::Truth(store.as_integer(value).is_some());
    /// Whether it is a heap of Nim, 0 included.
    IsNimber: Truth = Answer::Truth(store.as_nimber(value).is_some());
    /// Whether the canonical form is impartial.
    IsImpartial: Truth = Answer::Truth(store.is_in(value, Universe::Impartial));
    /// Whether the canonical form is a dicot: throughout, both players can move or neither can.
    IsAllSmall: Truth = Answer::Truth(store.is_in(value, Universe::Dicot));
    /// Whether, throughout the canonical form, a player who has no move has none later.
    IsDeadEnding: Truth = Answer::Truth(store.is_in(value, Universe::DeadEnding));
    /// The genus, as in 2^1520, whose last two digits repeat; empty unless the form is impartial.
    Genus: Text = store.genus(value).map(|genus| Answer::Text(genus.to_string()));
}
