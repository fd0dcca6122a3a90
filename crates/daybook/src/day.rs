//! A day as a list of values, and the joins and meets within it.

use std::ops::Deref;
use std::sync::Arc;

use census::Bounds;
use posets::{Id, Order, Structure};
use value_core::{Player, Relation};
use work::{Progress, UNWATCHED};

use crate::error::{Error, Result};
use crate::range::Range;
use crate::value::Value;
use crate::value::shelf::{asked, copy_all_from, snapshot};

/// The values of a day or a corner in the order of their ids, or those of a sample as they were drawn.
/// It is a slice of them.
///
/// ```
/// let day = daybook::day(2)?;
/// assert_eq!(day.len(), 22);
/// assert_eq!(day.meet(&0.into(), &"*".parse()?)?, Some(&"-1/2".parse()?));
/// assert_eq!(day.covers()?.len(), 36);
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Day {
    values: Vec<Value>,
    /// Absent for a sample.
    listed: Option<Arc<census::Day>>,
}

/// Two values of a [`Day`] with none between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    /// The id of the lesser.
    pub lower: usize,
    /// The id of the greater.
    pub upper: usize,
}

/// All the values born by day `number`, which is at most 3.
pub fn day(number: u32) -> Result<Day> {
    Range::of_day(number).list(UNWATCHED)
}

impl Range {
    /// Its values, which must be of normal play.
    pub fn list(&self, progress: Progress<'_>) -> Result<Day> {
        let (store, _) = snapshot([])?;
        let population = self.population(&store, progress)?;
        let handles =
            population.values().ok_or(Error::Refused("a list holds values of normal play"))?;
        Ok(Day { values: copy_all_from(&store, handles)?, listed: population.day().cloned() })
    }
}

impl Day {
    /// The place of `value`, if it is here.
    pub fn id(&self, value: &Value) -> Option<usize> {
        match &self.listed {
            Some(day) => asked([value], |store, [g]| day.id_of(store, g)).map(Id::index),
            None => self.values.iter().position(|own| own == value),
        }
    }

    /// The least of these values that is at least `a` and `b`, if one is least. Both must be among them.
    pub fn join(&self, a: &Value, b: &Value) -> Result<Option<&Value>> {
        self.bound(Player::Left, a, b)
    }

    /// The greatest of these values that is at most `a` and `b`, if one is greatest.
    pub fn meet(&self, a: &Value, b: &Value) -> Result<Option<&Value>> {
        self.bound(Player::Right, a, b)
    }

    /// The order of the day, where its census compares all pairs.
    fn order(&self) -> Option<&Order> {
        self.listed.as_ref()?.order().ok()
    }

    fn required_id(&self, value: &Value) -> Result<Id> {
        self.id(value).map(Id::new).ok_or_else(|| Error::NotAmong(value.to_string()))
    }

    /// The join for Left, and the meet for Right.
    fn bound(&self, side: Player, a: &Value, b: &Value) -> Result<Option<&Value>> {
        let a_id = self.required_id(a)?;
        let b_id = self.required_id(b)?;
        if let Some(order) = self.order() {
            let bound = match side {
                Player::Left => order.join(a_id, b_id),
                Player::Right => order.meet(a_id, b_id),
            };
            return Ok(bound.map(|id| &self.values[id.index()]));
        }

        let mut bounds = Vec::new();
        for value in &self.values {
            if is_as_good(side, value, a)? && is_as_good(side, value, b)? {
                bounds.push(value);
            }
        }
        // One pass ends at the nearest bound if there is one, and else at a bound that fails the test below.
        let Some(mut nearest) = bounds.first().copied() else { return Ok(None) };
        for &bound in &bounds {
            if is_as_good(side, nearest, bound)? {
                nearest = bound;
            }
        }
        for &bound in &bounds {
            if !is_as_good(side, bound, nearest)? {
                return Ok(None);
            }
        }
        Ok(Some(nearest))
    }

    /// Every two of these values that have none between them.
    pub fn covers(&self) -> Result<Vec<Cover>> {
        let order = self.order().ok_or(Error::Refused(
            "covers need a day of up to 16,384 values, or a corner of up to 4,096",
        ))?;
        let structure = Structure::of(order);
        let covers = structure.covers().iter();
        Ok(covers
            .map(|(lower, upper)| Cover { lower: lower.index(), upper: upper.index() })
            .collect())
    }
}

/// Whether `a` is at least as good for `side` as `b`.
fn is_as_good(side: Player, a: &Value, b: &Value) -> Result<bool> {
    Ok(match a.compare(b)? {
        Relation::Equal => true,
        Relation::Greater => side == Player::Left,
        Relation::Less => side == Player::Right,
        Relation::Confused => false,
    })
}

impl Value {
    /// The least value born by `day` that is at least this and `other`. The day need not be listed, so
    /// it may be 4.
    ///
    /// ```
    /// use daybook::Value;
    ///
    /// assert_eq!(Value::from(0).join(&"*".parse()?, 2)?.to_string(), "1/2");
    /// # Ok::<(), daybook::Error>(())
    /// ```
    pub fn join(&self, other: &Value, day: u32) -> Result<Value> {
        self.bound(Player::Left, other, day)
    }

    /// The greatest value born by `day` that is at most this and `other`.
    pub fn meet(&self, other: &Value, day: u32) -> Result<Value> {
        self.bound(Player::Right, other, day)
    }

    fn bound(&self, side: Player, other: &Value, day: u32) -> Result<Value> {
        let (store, pair) = snapshot([self, other])?;
        match Bounds::new(&store).bound(day, side, [pair[0], pair[1]]) {
            Ok(bound) => Value::copy_from(&store, bound),
            Err(census::Error::BornLater { value, birthday, day }) => {
                let value = Value::copy_from(&store, value)?.to_string();
                Err(Error::BornLater { value, birthday, day })
            }
            Err(cause @ census::Error::TooWide { day: last_day, .. }) => {
                Err(Error::NoLattice { last_day, cause })
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Deref for Day {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values
    }
}

impl IntoIterator for Day {
    type Item = Value;
    type IntoIter = std::vec::IntoIter<Value>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.into_iter()
    }
}

impl<'d> IntoIterator for &'d Day {
    type Item = &'d Value;
    type IntoIter = std::slice::Iter<'d, Value>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.iter()
    }
}
