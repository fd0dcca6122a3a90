//! The join and the meet of two values on a day that need not be listed.
//!
//! On day n + 1 the join of G and H has the Left options of both, and for Right options all the
//! values of day n that are ≤ neither (Calistrate, Paulhus and Wolfe). The meet is its mirror image.

use std::sync::OnceLock;

use value_core::{Player, Store, Value};

use crate::day::Day;
use crate::day::universe::Universe;
use crate::error::{Error, Result};

/// The least value born by `day` that is at least `a` and `b`, up to day 4.
///
/// ```
/// let store = value_core::Store::new();
/// let [zero, star] = ["0", "*"].map(|text| store.parse(text).unwrap());
/// assert_eq!(census::join(&store, 1, zero, star)?, store.parse("1").unwrap());
/// assert_eq!(census::join(&store, 2, zero, star)?, store.parse("1/2").unwrap());
/// # Ok::<(), census::Error>(())
/// ```
pub fn join(store: &Store, day: u32, a: Value, b: Value) -> Result<Value> {
    Bounds::new(store).bound(day, Player::Left, [a, b])
}

/// The greatest value born by `day` that is at most `a` and `b`, up to day 4.
pub fn meet(store: &Store, day: u32, a: Value, b: Value) -> Result<Value> {
    Bounds::new(store).bound(day, Player::Right, [a, b])
}

/// Finds joins and meets, keeping the days that they need.
pub(crate) struct Bounds<'s> {
    store: &'s Store,
    /// The last stands for every day that cannot be listed.
    days: [OnceLock<Result<Vec<Value>>>; 5],
}

impl<'s> Bounds<'s> {
    pub fn new(store: &'s Store) -> Bounds<'s> {
        Bounds { store, days: Default::default() }
    }

    fn values(&self, day: u32) -> Result<&[Value]> {
        let values = self.days[(day as usize).min(self.days.len() - 1)]
            .get_or_init(|| Day::complete(day, Universe::All)?.values(self.store));
        values.as_deref().map_err(Error::clone)
    }

    /// The join for Left, the meet for Right.
    pub fn bound(&self, day: u32, side: Player, pair: [Value; 2]) -> Result<Value> {
        let store = self.store;
        if let Some(&value) = pair.iter().find(|&&value| store.birthday(value) > day.into()) {
            return Err(Error::BornLater { value, birthday: store.birthday(value), day });
        }
        let at_least = |a, b| if side == Player::Left { store.leq(b, a) } else { store.leq(a, b) };
        for [a, b] in [pair, [pair[1], pair[0]]] {
            if at_least(a, b)? {
                return Ok(a);
            }
        }
        let mut options = [Vec::new(), Vec::new()];
        for value in pair {
            options[side].extend(store.options(value, side)?);
        }
        // Day 0 has one value, so two confused ones have a day before them.
        for &x in self.values(day - 1)? {
            if !at_least(pair[0], x)? && !at_least(pair[1], x)? {
                options[side.opponent()].push(x);
            }
        }
        Ok(store.canonical(&options[0], &options[1])?)
    }
}
