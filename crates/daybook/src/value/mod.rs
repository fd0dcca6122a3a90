//! What a [`Value`] can do.

mod answer;
mod followers;
mod operators;
pub(crate) mod shelf;
mod transforms;

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use query::Library;
use tables::Cell;
use value_core::{Breakpoint, Dyadic, Field, Outcome, Player, Relation, Spelling, budget};

pub use self::answer::{Answer, evaluate};
pub use self::followers::Follower;
pub use self::shelf::Value;
use self::shelf::{asked, copy_all_from, made, made_of_lists, snapshot, worked_out};
use crate::error::{Error, Result};

/// Why an operation that cannot return an error expects none.
const WITHIN_LIMITS: &str = "the work is within the limits of a store";

/// Runs `work` with an allowance of so many `steps`, past which each operation on values is an error.
///
/// A caller that must stay responsive can try a calculation this way before it starts a thread for it.
///
/// ```
/// let sum = || "+-1 + +-2".parse::<daybook::Value>();
/// assert!(daybook::within_steps(10, sum).is_err());
/// assert!(daybook::within_steps(100_000, sum).is_ok());
/// ```
pub fn within_steps<T>(steps: u64, work: impl FnOnce() -> T) -> T {
    let (result, _spent) = budget::within(steps, work);
    result
}

impl Value {
    /// The value of the game in which Left can move to each of `left`, and Right to each of `right`.
    pub fn of(left: &[Value], right: &[Value]) -> Result<Value> {
        made_of_lists([left, right], |store, [left, right]| store.canonical(left, right))
    }

    /// The number `numerator / denominator`. The denominator must be a power of two.
    pub fn of_fraction(numerator: &BigInt, denominator: &BigInt) -> Result<Value> {
        if !denominator.is_positive() || denominator.magnitude().count_ones() != 1 {
            return Err(Error::NotDyadic(format!("{numerator}/{denominator}")));
        }
        let exponent = u32::try_from(denominator.bits() - 1).ok();
        let (numerator, exponent) =
            numerator.to_i64().zip(exponent).ok_or(value_core::Error::Overflow)?;
        made([], |store, []| store.number(Dyadic::new(numerator.into(), exponent)?))
    }

    /// The sum.
    pub fn checked_add(&self, other: &Value) -> Result<Value> {
        made([self, other], |store, [g, h]| store.sum(g, h))
    }

    /// The difference.
    pub fn checked_sub(&self, other: &Value) -> Result<Value> {
        made([self, other], |store, [g, h]| store.difference(g, h))
    }

    /// The negative.
    pub fn checked_neg(&self) -> Result<Value> {
        made([self], |store, [g]| store.negative(g))
    }

    /// The sum of so many `copies`, or of copies of its negative if that number is below 0.
    pub fn checked_mul(&self, copies: i64) -> Result<Value> {
        made([self], |store, [g]| store.times(copies, g))
    }

    /// Less, equal, greater or confused.
    #[inline]
    pub fn compare(&self, other: &Value) -> Result<Relation> {
        worked_out([self, other], |store, [g, h]| store.compare(g, h))
    }

    /// Its name, unless that is too long to write.
    pub fn name(&self, spelling: Spelling) -> Result<String> {
        worked_out([self], |store, [g]| store.name(g, spelling))
    }

    /// Its name, if that has at most so many `bytes`. A longer name is given up early.
    pub fn name_within(&self, spelling: Spelling, bytes: usize) -> Option<String> {
        asked([self], |store, [g]| store.name_within(g, spelling, bytes))
    }

    /// The options of `side` in its canonical form, simplest first.
    pub fn options(&self, side: Player) -> Result<Vec<Value>> {
        let (store, handles) = snapshot([self])?;
        copy_all_from(&store, store.options(handles[0], side)?)
    }

    /// The depth of its canonical form.
    pub fn birthday(&self) -> u64 {
        asked([self], |store, [g]| store.birthday(g))
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        asked([self], |store, [g]| store.outcome(g))
    }

    /// The number that it is, if it is one.
    pub fn as_number(&self) -> Option<Dyadic> {
        asked([self], |store, [g]| store.as_number(g))
    }

    /// The number that best play reaches when `side` starts.
    pub fn stop(&self, side: Player) -> Dyadic {
        asked([self], |store, [g]| store.stop(g, side))
    }

    /// Whether in every subposition both players can move or neither can.
    pub fn is_all_small(&self) -> bool {
        asked([self], |store, [g]| store.is_all_small(g))
    }

    /// Whether it equals its own negative.
    pub fn is_self_negative(&self) -> bool {
        worked_out([self], |store, [g]| Ok(store.negative(g)? == g)).expect(WITHIN_LIMITS)
    }

    /// The number at which its thermograph's mast stands.
    pub fn mean(&self) -> Result<Dyadic> {
        worked_out([self], |store, [g]| store.mean(g))
    }

    /// The height at which that mast begins.
    pub fn temperature(&self) -> Result<Dyadic> {
        worked_out([self], |store, [g]| store.temperature(g))
    }

    /// The corners of the wall that `side` has in its thermograph, from the bottom up.
    pub fn wall(&self, side: Player) -> Result<Vec<Breakpoint>> {
        worked_out([self], |store, [g]| Ok(store.thermograph(g)?.breakpoints(side).collect()))
    }

    /// Any field, as a table has it.
    pub fn field(&self, field: Field, spelling: Spelling) -> Result<Cell<'static>> {
        worked_out([self], |store, [g]| Cell::of_field(field, store, g, spelling))
    }

    /// Any field, with its games as values. `None` where the field does not apply.
    pub fn get(&self, field: Field) -> Result<Option<Answer>> {
        let (store, handles) = snapshot([self])?;
        Answer::of(&store, field.of(&store, handles[0])?)
    }

    /// All that it is made of, each after its options and itself last.
    pub fn followers(&self) -> Result<Vec<Follower>> {
        asked([self], |store, [g]| followers::list(store, g))
    }

    /// The last of `followers`.
    pub fn of_followers(followers: &[Follower]) -> Result<Value> {
        let (store, _) = snapshot([])?;
        Value::copy_from(&store, followers::rebuilt(&store, followers)?)
    }
}

impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Value> {
        let (store, _) = snapshot([])?;
        let handle = Library::new(&store).scope().value(text).map_err(Error::reading(text))?;
        Value::copy_from(&store, handle)
    }
}

impl From<Dyadic> for Value {
    fn from(number: Dyadic) -> Value {
        made([], |store, []| store.number(number)).expect(WITHIN_LIMITS)
    }
}

impl From<i32> for Value {
    fn from(integer: i32) -> Value {
        Dyadic::from(integer).into()
    }
}

/// 0, in which neither player can move.
impl Default for Value {
    fn default() -> Value {
        Value::from(0)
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
