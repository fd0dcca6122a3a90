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
/// let bounds = census::Bounds::new(&store);
/// let pair = [store.zero(), store.nimber(1)?];
/// assert_eq!(bounds.bound(1, Player::Left, pair)?, store.parse("1")?);
/// assert_eq!(bounds.bound(2, Player::Left, pair)?, store.parse("1/2")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Bounds<'s> {
    store: &'s Store,
    /// The values of each day, once they are needed. The last place stands for every day that cannot be listed.
    days: [OnceLock<Result<Vec<Handle>>>; 5],
}

impl<'s> Bounds<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Bounds<'s> {
        Bounds { store, days: Default::default() }
    }

    /// The values born by `day`.
    pub fn values(&self, day: u32) -> Result<&[Handle]> {
        let cell = &self.days[(day as usize).min(self.days.len() - 1)];
        let values = cell.get().unwrap_or_else(|| {
            // The listing is parallel, and a thread that waits in it may take up another call of this
            // method. So the day is listed outside the cell's lock, which that call would wait for.
            let listed = Day::complete(day, Universe::All).and_then(|day| day.values(self.store));
            cell.get_or_init(|| listed)
        });
        values.as_deref().map_err(Error::clone)
    }

    /// For Left the join, the least value born by `day` that is at least both; for Right the meet.
    pub fn bound(&self, day: u32, side: Player, [g, h]: [Handle; 2]) -> Result<Handle> {
        for value in [g, h] {
            let birthday = self.store.birthday(value);
            if birthday > day.into() {
                return Err(Error::BornLater { value, birthday, day });
            }
        }
        if self.is_as_good(side, g, h)? {
            return Ok(g);
        }
        if self.is_as_good(side, h, g)? {
            return Ok(h);
        }

        let mut options = [Vec::new(), Vec::new()];
        options[side].extend(self.store.options(g, side)?);
        options[side].extend(self.store.options(h, side)?);
        // Day 0 has one value, so two confused ones have a day before them.
        for &x in self.values(day - 1)? {
            if !self.is_as_good(side, g, x)? && !self.is_as_good(side, h, x)? {
                options[side.opponent()].push(x);
            }
        }
        Ok(self.store.canonical(&options[Player::Left], &options[Player::Right])?)
    }

    /// Whether `a` is at least as good for `side` as `b`.
    fn is_as_good(&self, side: Player, a: Handle, b: Handle) -> Result<bool> {
        Ok(match side {
            Player::Left => self.store.leq(b, a)?,
            Player::Right => self.store.leq(a, b)?,
        })
    }
}

/// The id of `value` in the census of all games; `None` if it is born after day 3, the last that
/// is listed.
pub fn id_in_census(store: &Store, value: Handle) -> Option<Id> {
    static LAST: LazyLock<Day> =
        LazyLock::new(|| Day::complete(3, Universe::All).expect("day 3 can be listed"));
    LAST.id_of(store, value)
}
