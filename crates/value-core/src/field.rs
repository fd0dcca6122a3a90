//! The properties of a value, each declared once: its name, type, meaning and computation.

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::order::Outcome;
use crate::player::Player::{Left, Right};
use crate::store::{Store, Value};
use crate::thermograph::Thermograph;

/// The type of a [`Field`].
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
    /// The name of a game value, as words in some spelling.
    Name,
}

impl FieldType {
    /// Whether an expression can take it for a game.
    pub fn is_game(self) -> bool {
        matches!(self, FieldType::Count | FieldType::Number | FieldType::Value)
    }

    /// What a message calls it.
    pub fn description(self) -> &'static str {
        match self {
            FieldType::Truth => "a condition",
            FieldType::Count | FieldType::Number | FieldType::Value => "a value",
            FieldType::Outcome => "an outcome",
            FieldType::Values => "a list of values",
            FieldType::Text | FieldType::Name => "text",
        }
    }
}

/// What a [`Field`] says of one value. There is a variant for each [`FieldType`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`FieldType` describes the variants")]
pub enum Datum {
    Truth(bool),
    Count(u64),
    Number(Dyadic),
    Outcome(Outcome),
    Value(Value),
    Values(Vec<Value>),
    Text(String),
    Name(Value),
}

impl Datum {
    /// The number that it is, if it is one.
    pub fn number(&self, store: &Store) -> Option<Dyadic> {
        match *self {
            Datum::Count(count) => Dyadic::new(count.into(), 0).ok(),
            Datum::Number(number) => Some(number),
            Datum::Value(value) => store.as_number(value),
            _ => None,
        }
    }

    /// The game that it is, if its type [is one](FieldType::is_game).
    pub fn game(&self, store: &Store) -> Result<Option<Value>> {
        match *self {
            Datum::Count(count) => store.number(Dyadic::new(count.into(), 0)?).map(Some),
            Datum::Number(number) => store.number(number).map(Some),
            Datum::Value(value) => Ok(Some(value)),
            _ => Ok(None),
        }
    }
}

/// One property of a value.
///
/// ```
/// use value_core::{Datum, Field, Store};
///
/// let store = Store::new();
/// let birthday = Field::named("birthday").unwrap();
/// assert_eq!(birthday.of(&store, store.parse("^*")?)?, Some(Datum::Count(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Field {
    /// Its name, in snake_case.
    pub name: &'static str,
    /// Its type.
    pub field_type: FieldType,
    /// What it means, in a sentence.
    pub meaning: &'static str,
    compute: fn(&Store, Value) -> Result<Option<Datum>>,
}

impl Field {
    /// The field called `name`.
    pub fn named(name: &str) -> Option<&'static Field> {
        FIELDS.iter().find(|field| field.name == name)
    }

    /// This field of `value`; `None` where it does not apply.
    pub fn of(&self, store: &Store, value: Value) -> Result<Option<Datum>> {
        (self.compute)(store, value)
    }
}

/// Each computation gives its type, or an `Option` of it, and may use `?`.
macro_rules! fields {
    (|$store:ident, $value:ident| $(#[doc = $meaning:literal] $name:ident: $type:ident = $body:expr;)+) => {
        &[$(Field {
            name: stringify!($name),
            field_type: FieldType::$type,
            meaning: $meaning.trim_ascii(),
            compute: |#[allow(unused_variables)] $store, $value| {
                Ok(Option::from($body).map(Datum::$type))
            },
        }),+]
    };
}

/// Every field that a value has by itself, whichever day it is found in.
pub static FIELDS: &[Field] = fields! { |store, g|
    /// The value's name.
    value: Value = g;
    /// The short name, as text that a spreadsheet leaves alone.
    name: Name = g;
    /// The depth of the canonical form.
    birthday: Count = store.birthday(g);
    /// Who wins: `L` Left, `R` Right, `P` the second player, `N` the first.
    outcome: Outcome = store.outcome(g);
    /// The value as a decimal, if it is a number.
    number: Number = store.as_number(g);
    /// Whether it is a number.
    is_number: Truth = store.as_number(g).is_some();
    /// Whether it is an integer.
    is_integer: Truth = store.as_integer(g).is_some();
    /// Whether its stops are equal, so that it is infinitesimally close to a number.
    is_numberish: Truth = store.nearest_number(g).is_some();
    /// Whether its stops are both 0.
    is_infinitesimal: Truth = store.nearest_number(g) == Some(Dyadic::ZERO);
    /// Whether it is a nimber, 0 included.
    is_nimber: Truth = store.as_nimber(g).is_some();
    /// Whether in every subposition both players can move or neither can.
    is_all_small: Truth = store.is_all_small(g);
    /// Whether it equals its own negative.
    is_self_negative: Truth = store.negative(g)? == g;
    /// Left's canonical options, oldest first.
    left_options: Values = store.options(g, Left)?.to_vec();
    /// Right's canonical options, oldest first.
    right_options: Values = store.options(g, Right)?.to_vec();
    /// Left's options in the canonical form.
    left_option_count: Count = store.options(g, Left)?.len() as u64;
    /// Right's options in the canonical form.
    right_option_count: Count = store.options(g, Right)?.len() as u64;
    /// The number that best play reaches when Left starts.
    left_stop: Number = store.stop(g, Left);
    /// The number that best play reaches when Right starts.
    right_stop: Number = store.stop(g, Right);
    /// The number at which the thermograph's mast stands.
    mean: Number = store.mean(g)?;
    /// Where the mast begins; -1/2^k for a number with denominator 2^k.
    temperature: Number = store.temperature(g)?;
    /// `number`, `tepid` for any other value with equal stops, or `hot`.
    thermal_class: Text = thermal_class(store.temperature(g)?).to_owned();
    /// The corners of each wall of the thermograph, as (temperature, stop).
    breakpoints: Text = breakpoints(&store.thermograph(g)?);
    /// The simplest value that differs from it by an infinitesimal.
    reduced: Value = store.reduced(g)?;
    /// How many ups it is worth beside a remote star; empty if there is no such weight.
    atomic_weight: Value = store.atomic_weight(g)?;
    /// The fewest copies of it that add up to 0; 0 if no number of them does.
    order: Count = store.order(g)?.unwrap_or(0);
    /// Its image under the symmetry of the order that swaps 0 and *.
    companion: Value = store.companion(g)?;
    /// It as a sum of a number, powers of up and a nimber; empty if it is none.
    uptimal_expansion: Text = store.uptimal(g)?.map(|expansion| expansion.to_string());
    /// The ways of playing it until a number is reached, the players moving in any order.
    stop_count: Count = store.stop_count(g)?;
    /// The distinct values that can be reached from it, itself included.
    follower_count: Count = store.follower_count(g)?;
    /// What each of Left's moves gains: the option less the game.
    left_incentives: Values = store.incentives(g, Left)?;
    /// What each of Right's moves gains: the game less the option.
    right_incentives: Values = store.incentives(g, Right)?;
};

/// The thermal classes, coolest first.
pub(crate) const THERMAL_CLASSES: [&str; 3] = ["number", "tepid", "hot"];

/// The field `thermal_class` of a value with this temperature.
pub fn thermal_class(temperature: Dyadic) -> &'static str {
    THERMAL_CLASSES
        [usize::from(temperature >= Dyadic::ZERO) + usize::from(temperature > Dyadic::ZERO)]
}

fn breakpoints(thermograph: &Thermograph) -> String {
    let wall = |side| {
        let corners = thermograph.wall(side).into_iter().map(|(t, stop)| format!(" ({t}, {stop})"));
        format!("{side}{}", String::from_iter(corners))
    };
    [Left, Right].map(wall).join("; ")
}
