//! A day as a list of values.

use std::ops::Deref;
use std::sync::Arc;

use posets::Id;
use value_core::Player;
use work::{Progress, UNWATCHED};

use crate::error::{Error, Result};
use crate::range::Range;
use crate::shelf::{Value, kept, taken};

/// The values of a day or a corner in the order of their ids, or those of a sample as they were drawn.
/// It is a slice of them.
#[derive(Clone, Debug)]
pub struct Day {
    values: Vec<Value>,
    /// Absent for a sample.
    listed: Option<Arc<census::Day>>,
}

/// All the values born by day `number`, which is at most 3.
pub fn day(number: u32) -> Result<Day> {
    Range::of_day(number).list(UNWATCHED)
}

impl Range {
    /// Its values, which must be of normal play.
    pub fn list(&self, progress: Progress<'_>) -> Result<Day> {
        let (store, _) = taken([])?;
        let population = self.population(&store, progress)?;
        let handles =
            population.values().ok_or(Error::Refused("a list holds values of normal play"))?;
        Ok(Day { values: kept(&store, handles.to_vec())?, listed: population.day().cloned() })
    }
}

impl Day {
    /// The place of `value`, if it is here.
    pub fn id(&self, value: &Value) -> Option<usize> {
        let (store, handle) = value.handle();
        match &self.listed {
            Some(day) => day.id_of(&store, handle).map(Id::index),
            None => self.values.iter().position(|own| own == value),
        }
    }

    /// The least of these values that is at least `a` and `b`, if one is least. It takes a day whose
    /// pairs are all compared.
    pub fn join(&self, a: &Value, b: &Value) -> Result<Option<&Value>> {
        self.bound(Player::Left, [a, b])
    }

    /// The greatest that is at most both, likewise.
    pub fn meet(&self, a: &Value, b: &Value) -> Result<Option<&Value>> {
        self.bound(Player::Right, [a, b])
    }

    fn bound(&self, side: Player, pair: [&Value; 2]) -> Result<Option<&Value>> {
        let order = self
            .listed
            .as_ref()
            .ok_or(Error::Refused("a sample has no joins or meets"))?
            .order()?;
        let [Some(a), Some(b)] = pair.map(|value| self.id(value).map(Id::new)) else {
            return Err(Error::Refused("a join or a meet takes two values of the day"));
        };
        let bound = if side == Player::Left { order.join(a, b) } else { order.meet(a, b) };
        Ok(bound.map(|id| &self.values[id.index()]))
    }

    /// Its values, and unless it is a sample the same by their ids, with their options and order.
    pub fn into_parts(self) -> (Vec<Value>, Option<Arc<census::Day>>) {
        (self.values, self.listed)
    }
}

impl Deref for Day {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values
    }
}

impl<'d> IntoIterator for &'d Day {
    type Item = &'d Value;
    type IntoIter = std::slice::Iter<'d, Value>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.iter()
    }
}
