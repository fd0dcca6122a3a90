//! The types of fields, and the answers that fields give.

use crate::combination::Combination;
use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::Handle;
use crate::relation::Outcome;
use crate::store::Store;
use crate::uptimal::Uptimal;

/// The type of a [`Field`](crate::Field).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldType {
    /// True or false.
    Truth,
    /// A whole number from 0 up.
    Count,
    /// A dyadic number.
    Number,
    /// Who wins.
    Outcome,
    /// A game value.
    Value,
    /// A list of game values.
    Values,
    /// Words.
    Text,
    /// The name of a game value, which is shown as text.
    Name,
    /// The expansion of an uptimal, which is shown as text.
    Uptimal,
    /// A sum of values, which is shown as text.
    Sum,
}

impl FieldType {
    /// Whether an expression can take a datum of this type for a game.
    pub fn is_game(self) -> bool {
        matches!(self, FieldType::Count | FieldType::Number | FieldType::Value)
    }

    /// Whether a datum of this type is shown as text.
    pub fn is_text(self) -> bool {
        matches!(self, FieldType::Text | FieldType::Name | FieldType::Uptimal | FieldType::Sum)
    }

    /// What a message calls a datum of this type.
    pub fn description(self) -> &'static str {
        match self {
            FieldType::Truth => "a condition",
            FieldType::Count | FieldType::Number | FieldType::Value => "a value",
            FieldType::Outcome => "an outcome",
            FieldType::Values => "a list of values",
            FieldType::Text | FieldType::Name | FieldType::Uptimal | FieldType::Sum => "text",
        }
    }
}

/// What a [`Field`](crate::Field) says of one value. There is a variant for each [`FieldType`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Datum {
    /// True or false.
    Truth(bool),
    /// A whole number from 0 up.
    Count(u64),
    /// A dyadic number.
    Number(Dyadic),
    /// Who wins.
    Outcome(Outcome),
    /// A game value.
    Value(Handle),
    /// A list of game values.
    Values(Vec<Handle>),
    /// Words.
    Text(String),
    /// The value whose name is meant.
    Name(Handle),
    /// The expansion of an uptimal.
    Uptimal(Box<Uptimal>),
    /// A sum of values.
    Sum(Combination),
    /// A count that has no end. It is greater than every value, and is no value itself.
    Infinite,
    /// The negative of [`Datum::Infinite`]. No field has it, but arithmetic on a field may.
    NegativeInfinite,
}

impl Datum {
    /// Whether the datum is infinite, with either sign.
    pub fn is_infinite(&self) -> bool {
        matches!(self, Datum::Infinite | Datum::NegativeInfinite)
    }

    /// The number that the datum is, if it is a number.
    pub fn number(&self, store: &Store) -> Option<Dyadic> {
        match *self {
            Datum::Count(count) => Dyadic::new(count.into(), 0).ok(),
            Datum::Number(number) => Some(number),
            Datum::Value(value) => store.as_number(value),
            _ => None,
        }
    }

    /// The game that the datum is, if it is a finite count, a number or a value.
    pub fn game(&self, store: &Store) -> Result<Option<Handle>> {
        match *self {
            Datum::Count(count) => store.number(Dyadic::new(count.into(), 0)?).map(Some),
            Datum::Number(number) => store.number(number).map(Some),
            Datum::Value(value) => Ok(Some(value)),
            _ => Ok(None),
        }
    }
}

impl From<u64> for Datum {
    fn from(count: u64) -> Datum {
        Datum::Count(count)
    }
}
