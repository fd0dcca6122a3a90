//! The words of an expression. A function's name reads the same in any letter case and with any
//! underscores, so `G.AtomicWeight` is `atomic_weight(G)`.

use std::borrow::Cow;

use strum::VariantArray;
use value_core::{Datum, Dyadic, Field, FieldType, NumberUpStar, Outcome, Relation};

use crate::builtin::Builtin;
use crate::functions::{Functions, Signature};
use crate::tree::Operator;

/// What CGSuite calls some of our functions, with our names for them.
const ALIASES: [(&str, &str); 3] = [
    ("CanonicalForm", "value"),
    ("ReducedCanonicalForm", "reduced"),
    ("NortonMultiply", "norton_product"),
];

/// The letters and digits of `name` that count, in lower case.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&character| character != '_').map(|letter| letter.to_ascii_lowercase())
}

pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// A function that a word names.
pub(crate) struct Function<'s> {
    pub operator: Operator,
    pub signature: Cow<'s, Signature>,
}

impl Function<'_> {
    fn of_builtin(builtin: Builtin) -> Self {
        Function {
            operator: Operator::Builtin(builtin),
            signature: Cow::Owned(builtin.signature()),
        }
    }

    fn of_field(field: Field) -> Self {
        let signature = Signature::of_field(field.name(), field.field_type());
        Function { operator: Operator::Field(field), signature: Cow::Owned(signature) }
    }

    fn of_extreme(name: &'static str, relation: Relation) -> Self {
        let signature = Signature {
            name: name.into(),
            parameters: &[FieldType::Value; 2],
            result: FieldType::Value,
            usage: "takes two values or more",
        };
        Function { operator: Operator::Extreme(relation), signature: Cow::Owned(signature) }
    }
}

/// The kind of play, with the functions that an expression may call under it.
#[derive(Clone, Copy)]
pub(crate) enum Vocabulary<'s> {
    /// The operators, the fields, `max` and `min`, and perhaps further functions.
    Normal(Option<&'s dyn Functions>),
    /// These functions alone.
    Misere(&'s [Signature]),
}

impl<'s> Vocabulary<'s> {
    pub fn is_misere(self) -> bool {
        matches!(self, Vocabulary::Misere(_))
    }

    /// The further functions of normal play, if there are any.
    pub fn further_functions(self) -> Option<&'s dyn Functions> {
        match self {
            Vocabulary::Normal(functions) => functions,
            Vocabulary::Misere(_) => None,
        }
    }

    /// The functions that [`Operator::Function`] numbers.
    pub fn signatures(self) -> &'s [Signature] {
        match self {
            Vocabulary::Normal(None) => &[],
            Vocabulary::Normal(Some(functions)) => functions.signatures(),
            Vocabulary::Misere(signatures) => signatures,
        }
    }

    /// Every function that an expression may call.
    pub fn functions(self) -> impl Iterator<Item = Function<'s>> {
        let standard = if self.is_misere() { None } else { Some(standard_functions()) };
        let numbered = self.signatures().iter().enumerate().map(|(place, signature)| Function {
            operator: Operator::Function(place),
            signature: Cow::Borrowed(signature),
        });
        standard.into_iter().flatten().chain(numbered)
    }

    /// The function that `word` names.
    pub fn function(self, word: &str) -> Option<Function<'s>> {
        let alias = ALIASES.iter().find(|(alias, _)| is_same_name(alias, word));
        let name = alias.map_or(word, |(_, name)| name);
        self.functions().find(|function| is_same_name(&function.signature.name, name))
    }

    /// Whether `word` names a function or a constant.
    pub fn has(self, word: &str) -> bool {
        constant(word).is_some() || spoken_value(word).is_some() || self.function(word).is_some()
    }
}

/// The functions that every expression of normal play has.
fn standard_functions<'s>() -> impl Iterator<Item = Function<'s>> {
    let builtins = Builtin::VARIANTS.iter().copied().map(Function::of_builtin);
    let fields = Field::ALL.iter().copied().map(Function::of_field);
    let max = Function::of_extreme("max", Relation::Greater);
    let min = Function::of_extreme("min", Relation::Less);
    builtins.chain(fields).chain([max, min])
}

/// Whether `word` names a function that every expression of normal play has.
pub fn is_function(word: &str) -> bool {
    Vocabulary::Normal(None).function(word).is_some()
}

/// The outcome, the truth value or the infinity that `word` names, with its type.
pub(crate) fn constant(word: &str) -> Option<(Datum, FieldType)> {
    if let Some(outcome) = Outcome::ALL.into_iter().find(|outcome| outcome.letter() == word) {
        return Some((Datum::Outcome(outcome), FieldType::Outcome));
    }
    if let Ok(truth) = word.to_ascii_lowercase().parse() {
        return Some((Datum::Truth(truth), FieldType::Truth));
    }
    is_same_name(word, "inf").then_some((Datum::Infinite, FieldType::Count))
}

/// The value that `word` spells out, such as `upstar`.
pub(crate) fn spoken_value(word: &str) -> Option<NumberUpStar> {
    let spoken =
        [("up", 1, 0), ("down", -1, 0), ("star", 0, 1), ("upstar", 1, 1), ("downstar", -1, 1)];
    let (_, ups, nimber) = spoken.into_iter().find(|(name, ..)| is_same_name(name, word))?;
    Some(NumberUpStar { number: Dyadic::ZERO, ups, nimber })
}
