//! The properties of a value, each declared once: its name, type, meaning and computation.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::combination::Combination;
use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::order::Outcome;
use crate::player::Player::{Left, Right};
use crate::store::{Handle, Store};
use crate::thermograph::Thermograph;
use crate::uptimal::Uptimal;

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
    /// The expansion of an uptimal, likewise.
    Uptimal,
    /// A sum of values, likewise.
    Sum,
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
            FieldType::Text | FieldType::Name | FieldType::Uptimal | FieldType::Sum => "text",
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
    Value(Handle),
    Values(Vec<Handle>),
    Text(String),
    Name(Handle),
    Uptimal(Box<Uptimal>),
    Sum(Combination),
    /// A count that has no end. It is greater than every value, and is none itself.
    Infinite,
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
    pub fn game(&self, store: &Store) -> Result<Option<Handle>> {
        match *self {
            Datum::Count(count) => store.number(Dyadic::new(count.into(), 0)?).map(Some),
            Datum::Number(number) => store.number(number).map(Some),
            Datum::Value(value) => Ok(Some(value)),
            _ => Ok(None),
        }
    }
}

/// Declares [`Field`]. Each computation gives its type, or an `Option` of it, and may use `?`.
macro_rules! fields {
    (|$store:ident, $value:ident| $(#[doc = $meaning:literal] $name:ident: $type:ident = $body:expr;)+) => {
        /// A property that a value has by itself, whichever day it is found in.
        ///
        /// ```
        /// use expressions::Parse;
        /// use value_core::{Datum, Field, Store};
        ///
        /// let store = Store::new();
        /// assert_eq!("birthday".parse(), Ok(Field::Birthday));
        /// assert_eq!(Field::Birthday.of(&store, store.parse("^*")?)?, Some(Datum::Count(2)));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Field {
            $(#[doc = $meaning] $name,)+
        }

        impl Field {
            /// Its type.
            pub fn field_type(self) -> FieldType {
                match self { $(Field::$name => FieldType::$type,)+ }
            }

            /// What it means, in a sentence.
            pub fn meaning(self) -> &'static str {
                match self { $(Field::$name => $meaning.trim_ascii(),)+ }
            }

            /// This field of a value; `None` where it does not apply.
            pub fn of(self, $store: &Store, $value: Handle) -> Result<Option<Datum>> {
                Ok(match self { $(Field::$name => datum!($type, $body),)+
                })
            }
        }
    };
}

/// A count may be a [`Datum`] already, so that it can be infinite.
macro_rules! datum {
    (Count, $body:expr) => {
        Some(Datum::from($body))
    };
    ($type:ident, $body:expr) => {
        Option::from($body).map(Datum::$type)
    };
}

impl From<u64> for Datum {
    fn from(count: u64) -> Datum {
        Datum::Count(count)
    }
}

impl Field {
    /// Every field.
    pub const ALL: &[Field] = Field::VARIANTS;

    /// Its name, in snake_case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

fields! { |store, g|
    /// The value's name.
    Value: Value = g;
    /// The short name, as text that a spreadsheet leaves alone.
    Name: Name = g;
    /// The depth of the canonical form.
    Birthday: Count = store.birthday(g);
    /// Who wins: `L` Left, `R` Right, `P` the second player, `N` the first.
    Outcome: Outcome = store.outcome(g);
    /// The value as a decimal, if it is a number.
    Number: Number = store.as_number(g);
    /// Whether it is a number.
    IsNumber: Truth = store.as_number(g).is_some();
    /// Whether it is an integer.
    IsInteger: Truth = store.as_integer(g).is_some();
    /// Whether its stops are equal, so that it is infinitesimally close to a number.
    IsNumberish: Truth = store.nearest_number(g).is_some();
    /// Whether its stops are both 0.
    IsInfinitesimal: Truth = store.nearest_number(g) == Some(Dyadic::ZERO);
    /// Whether it is a nimber, 0 included.
    IsNimber: Truth = store.as_nimber(g).is_some();
    /// Whether in every subposition both players can move or neither can.
    IsAllSmall: Truth = store.is_all_small(g);
    /// Whether it equals its own negative.
    IsSelfNegative: Truth = store.negative(g)? == g;
    /// Left's canonical options, oldest first.
    LeftOptions: Values = store.options(g, Left)?.to_vec();
    /// Right's canonical options, oldest first.
    RightOptions: Values = store.options(g, Right)?.to_vec();
    /// Left's options in the canonical form.
    LeftOptionCount: Count = store.options(g, Left)?.len() as u64;
    /// Right's options in the canonical form.
    RightOptionCount: Count = store.options(g, Right)?.len() as u64;
    /// The number that best play reaches when Left starts.
    LeftStop: Number = store.stop(g, Left);
    /// The number that best play reaches when Right starts.
    RightStop: Number = store.stop(g, Right);
    /// The number at which the thermograph's mast stands.
    Mean: Number = store.mean(g)?;
    /// Where the mast begins; -1/2^k for a number with denominator 2^k.
    Temperature: Number = store.temperature(g)?;
    /// `number`, `tepid` for any other value with equal stops, or `hot`.
    ThermalClass: Text = thermal_class(store.temperature(g)?).to_owned();
    /// The corners of each wall of the thermograph, as (temperature, stop).
    Breakpoints: Text = breakpoints(&store.thermograph(g)?);
    /// The simplest value that differs from it by an infinitesimal.
    Reduced: Value = store.reduced(g)?;
    /// How many ups it is worth beside a remote star; empty if there is no such weight.
    AtomicWeight: Value = store.atomic_weight(g)?;
    /// The fewest copies of it that add up to 0; `inf` if no number of them does.
    Order: Count = store.order(g)?.map_or(Datum::Infinite, Datum::Count);
    /// Its image under the symmetry of the order that swaps 0 and *.
    Companion: Value = store.companion(g)?;
    /// It as a sum of a number, powers of up and a nimber; empty if it is none.
    UptimalExpansion: Uptimal = store.uptimal(g)?.map(Box::new);
    /// It as a sum of numbers, switches, powers of up, tinies and nimbers; empty if it is none.
    AsSum: Sum = store.familiar_sum(g)?;
    /// Whether it is such a sum of familiar values.
    IsFamiliarSum: Truth = store.familiar_sum(g)?.is_some();
    /// The ways of playing it until a number is reached, the players moving in any order.
    StopCount: Count = store.stop_count(g)?;
    /// The distinct values that can be reached from it, itself included.
    FollowerCount: Count = store.follower_count(g)?;
    /// Those values, oldest first.
    Followers: Values = store.followers(g)?;
    /// What each of Left's moves gains: the option less the game.
    LeftIncentives: Values = store.incentives(g, Left)?;
    /// What each of Right's moves gains: the game less the option.
    RightIncentives: Values = store.incentives(g, Right)?;
}

/// The thermal classes, coolest first.
pub const THERMAL_CLASSES: [&str; 3] = ["number", "tepid", "hot"];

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
