//! What a [`Value`] can do.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use expressions::Parse;
use query::Library;
use rustc_hash::FxHashMap;
use tables::Cell;
use value_core::{Dyadic, Field, Handle, Outcome, Player, Relation, Spelling, Store};

use crate::error::{Error, Result};
use crate::followers::{Follower, Shape, fold};
pub use crate::shelf::Value;
use crate::shelf::{keep, kept, taken};

const WITHIN_LIMITS: &str = "the work is within the limits of a store";

impl Value {
    fn made<const N: usize>(
        operands: [&Value; N],
        make: impl FnOnce(&Store, &[Handle]) -> Result<Handle>,
    ) -> Result<Value> {
        let (store, handles) = taken(operands)?;
        keep(&store, make(&store, &handles)?)
    }

    fn asked<T>(&self, ask: impl FnOnce(&Store, Handle) -> T) -> T {
        let (store, handle) = self.handle();
        ask(&store, handle)
    }

    /// The value of the game in which Left can move to each of `left`, and Right to each of `right`.
    pub fn of(left: &[Value], right: &[Value]) -> Result<Value> {
        let (store, options) = taken(left.iter().chain(right))?;
        keep(&store, store.canonical(&options[..left.len()], &options[left.len()..])?)
    }

    /// The sum.
    pub fn checked_add(&self, other: &Value) -> Result<Value> {
        Value::made([self, other], |store, pair| Ok(store.sum(pair[0], pair[1])?))
    }

    /// Less, equal, greater or confused.
    pub fn compare(&self, other: &Value) -> Result<Relation> {
        let (store, pair) = taken([self, other])?;
        Ok(store.compare(pair[0], pair[1])?)
    }

    /// Its name, unless that is too long to write.
    pub fn name(&self, spelling: Spelling) -> Result<String> {
        Ok(self.asked(|store, own| store.name(own, spelling))?)
    }

    /// The options of `side` in its canonical form, simplest first.
    pub fn options(&self, side: Player) -> Result<Vec<Value>> {
        self.asked(|store, own| kept(store, store.options(own, side)?.to_vec()))
    }

    /// The depth of its canonical form.
    pub fn birthday(&self) -> u64 {
        self.asked(Store::birthday)
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.asked(Store::outcome)
    }

    /// The number that it is, if it is one.
    pub fn as_number(&self) -> Option<Dyadic> {
        self.asked(Store::as_number)
    }

    /// The number that best play reaches when `side` starts.
    pub fn stop(&self, side: Player) -> Dyadic {
        self.asked(|store, own| store.stop(own, side))
    }

    /// Whether in every subposition both players can move or neither can.
    pub fn is_all_small(&self) -> bool {
        self.asked(Store::is_all_small)
    }

    /// Whether it equals its own negative.
    pub fn is_self_negative(&self) -> bool {
        self.asked(|store, own| store.negative(own).expect(WITHIN_LIMITS) == own)
    }

    /// The number at which its thermograph's mast stands.
    pub fn mean(&self) -> Result<Dyadic> {
        Ok(self.asked(Store::mean)?)
    }

    /// Where that mast begins.
    pub fn temperature(&self) -> Result<Dyadic> {
        Ok(self.asked(Store::temperature)?)
    }

    /// Any field, as a table has it.
    pub fn field(&self, field: Field, spelling: Spelling) -> Result<Cell<'static>> {
        Ok(self.asked(|store, own| Cell::of_field(field, store, own, spelling))?)
    }

    /// All that it is made of, each after its options and itself last.
    pub fn followers(&self) -> Result<Vec<Follower>> {
        let ((store, own), mut followers) = (self.handle(), Vec::new());
        fold(&store, own, &mut FxHashMap::default(), |handle, shape| {
            followers.push(match shape {
                Shape::Compact(_) => Follower::Named(store.name(handle, Spelling::Ascii)?),
                Shape::Tree([left, right]) => Follower::Options(left, right),
            });
            Ok(followers.len() - 1)
        })?;
        Ok(followers)
    }

    /// The last of `followers`.
    pub fn of_followers(followers: &[Follower]) -> Result<Value> {
        let damaged = || Error::Refused("the list of a value's followers is damaged");
        Value::made([], |store, _| {
            let mut made: Vec<Handle> = Vec::new();
            for follower in followers {
                let at = |places: &[usize]| -> Result<Vec<_>> {
                    places
                        .iter()
                        .map(|&place| made.get(place).copied().ok_or_else(damaged))
                        .collect()
                };
                made.push(match follower {
                    Follower::Named(name) => store.parse(name).map_err(Error::reading(name))?,
                    Follower::Options(left, right) => store.canonical(&at(left)?, &at(right)?)?,
                });
            }
            made.pop().ok_or_else(damaged)
        })
    }
}

impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Value> {
        Value::made([], |store, _| {
            Library::new(store).scope().value(text).map_err(Error::reading(text))
        })
    }
}

impl From<i32> for Value {
    fn from(integer: i32) -> Value {
        Value::made([], |store, _| Ok(store.number(integer.into())?)).expect(WITHIN_LIMITS)
    }
}

/// Its name in ASCII, or with `{:#}` in Unicode. A name that is too long to write is described.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name(if f.alternate() { Spelling::Unicode } else { Spelling::Ascii }) {
            Ok(name) => f.pad(&name),
            Err(error) => write!(f, "<Value born on day {}: {error}>", self.birthday()),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        match self.compare(other).expect(WITHIN_LIMITS) {
            Relation::Less => Some(Ordering::Less),
            Relation::Equal => Some(Ordering::Equal),
            Relation::Greater => Some(Ordering::Greater),
            Relation::Confused => None,
        }
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value::made([self], |store, own| Ok(store.negative(own[0])?)).expect(WITHIN_LIMITS)
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        -&self
    }
}

/// `+` and `-`, whether each side is owned or borrowed.
macro_rules! operators {
    ($($left:ty, $right:ty;)+) => {$(
        impl Add<$right> for $left {
            type Output = Value;

            fn add(self, other: $right) -> Value {
                self.checked_add(std::borrow::Borrow::borrow(&other)).expect(WITHIN_LIMITS)
            }
        }

        impl Sub<$right> for $left {
            type Output = Value;

            fn sub(self, other: $right) -> Value {
                self.checked_add(&-other).expect(WITHIN_LIMITS)
            }
        }
    )+};
}

operators! { Value, Value; Value, &Value; &Value, Value; &Value, &Value; }

impl std::iter::Sum for Value {
    fn sum<I: Iterator<Item = Value>>(values: I) -> Value {
        values.fold(0.into(), Add::add)
    }
}
