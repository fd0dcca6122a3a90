//! The properties of a value, each declared once: its name, type, meaning and computation.

use std::cmp::Ordering;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::datum::{Datum, FieldType};
use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::Handle;
use crate::player::Player::{self, Left, Right};
use crate::store::Store;
use crate::thermograph::{Breakpoint, Thermograph};

/// Declares [`Field`] from entries `Name: Type = computation;`, each under a sentence that users see.
/// A computation gives the content of its [`Datum`], or an `Option` of that, and may use `?`.
macro_rules! fields {
    (|$store:ident, $value:ident| $(#[doc = $meaning:literal] $name:ident: $type:ident = $body:expr;)+) => {
        /// A property that a value has by itself, whichever day it is found in.
        ///
        /// ```
        /// use value_core::{Datum, Field, Store};
        ///
        /// let store = Store::new();
        /// assert_eq!("birthday".parse(), Ok(Field::Birthday));
        /// assert_eq!(Field::Birthday.of(&store, store.nimber(2)?)?, Some(Datum::Count(2)));
        /// # Ok::<(), value_core::Error>(())
        /// ```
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
            pub fn of(self, $store: &Store, $value: Handle) -> Result<Option<Datum>> {
                Ok(match self { $(Field::$name => datum!($type, $body),)+ })
            }
        }
    };
}

/// Makes an `Option<Datum>` of what a computation gives. A count may be a [`Datum`] already, so that
/// it can be infinite.
macro_rules! datum {
    (Count, $body:expr) => {
        Some(Datum::from($body))
    };
    ($type:ident, $body:expr) => {
        Option::from($body).map(Datum::$type)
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

/// The words that the field `thermal_class` can have, coolest first.
pub const THERMAL_CLASSES: [&str; 3] = ["number", "tepid", "hot"];

/// The field `thermal_class` of a value with this temperature.
pub fn thermal_class(temperature: Dyadic) -> &'static str {
    let [number, tepid, hot] = THERMAL_CLASSES;
    match temperature.cmp(&Dyadic::ZERO) {
        Ordering::Less => number,
        Ordering::Equal => tepid,
        Ordering::Greater => hot,
    }
}

/// The field `breakpoints`, such as `Left (0, 2) (1, 1); Right (0, 0) (1, 1)`.
fn breakpoints(thermograph: &Thermograph) -> String {
    format!("{}; {}", wall_in_words(thermograph, Left), wall_in_words(thermograph, Right))
}

fn wall_in_words(thermograph: &Thermograph, side: Player) -> String {
    let mut text = side.to_string();
    for Breakpoint { temperature, stop } in thermograph.breakpoints(side) {
        text += &format!(" ({temperature}, {stop})");
    }
    text
}
