//! The join and the meet of two values on a day that need not be listed.
//!
//! On day n + 1 the join of G and H has the Left options of both, and for Right options all the
//! values of day n that are ≤ neither (Calistrate, Paulhus and Wolfe). The meet is its mirror image.

use std::sync::{LazyLock, OnceLock};

use posets::Id;
use value_core::{Handle, Player, Store};

use crate::day::Day;
use crate::error::{Error, Result};
use crate::universe::Universe;

/// Finds joins and meets up to day 4, keeping the days that they need.
///
/// ```
/// use expressions::Parse;
/// use value_core::{Player, Store};
///
/// let store = Store::new();
/// let (bounds, pair) = (census::Bounds::new(&store), [store.zero(), store.nimber(1)?]);
/// assert_eq!(bounds.bound(1, Player::Left, pair)?, store.parse("1")?);
/// assert_eq!(bounds.bound(2, Player::Left, pair)?, store.parse("1/2")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bounds<'s> {
    store: &'s Store,
    /// The last stands for every day that cannot be listed.
    days: [OnceLock<Result<Vec<Handle>>>; 5],
}

impl<'s> Bounds<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Bounds<'s> {
        Bounds { store, days: Default::default() }
    }

    /// The values born by `day`.
    pub fn values(&self, day: u32) -> Result<&[Handle]> {
        // A thread that waits for others may take up another call, so the day is listed before the cell is taken.
        let cell = &self.days[(day as usize).min(self.days.len() - 1)];
        let values = cell.get().unwrap_or_else(|| {
            let listed = Day::complete(day, Universe::All).and_then(|day| day.values(self.store));
            cell.get_or_init(|| listed)
        });
        values.as_deref().map_err(Error::clone)
    }

    /// For Left the join, the least value born by `day` that is at least both; for Right the meet.
    pub fn bound(&self, day: u32, side: Player, pair: [Handle; 2]) -> Result<Handle> {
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

/// The id of `value` in the census of all games; `None` if it is born after day 3, the last that
/// is listed.
pub fn id_in_census(store: &Store, value: Handle) -> Option<Id> {
    static LAST: LazyLock<Day> =
        LazyLock::new(|| Day::complete(3, Universe::All).expect("day 3 can be listed"));
    LAST.id_of(store, value)
}
