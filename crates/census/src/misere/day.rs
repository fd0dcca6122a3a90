//! The canonical forms of one day, with the ids that normal play would give them.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use misere::{Handle, Store};
use posets::{Antichains, Id, Order};
use tables::Cell;
use value_core::Player;

use super::impartial::{OptionMask, Sieve};
use crate::day::Day as Compared;
use crate::day::listing::{Listing, OptionSet};
use crate::error::{Error, Result};
use crate::statistics::fields::{DayField, bracketed};
use crate::statistics::relations::Relations;
use crate::universe::Universe;

/// The one day that is too large for a store, and is sieved.
const SIEVED: (u32, Universe) = (5, Universe::Impartial);

/// The universe as the crate `misere` knows it, and its last day that can be listed.
fn reach(universe: Universe) -> Result<(misere::Universe, u32)> {
    match universe {
        Universe::All => Ok((misere::Universe::All, 2)),
        Universe::DeadEnding => Ok((misere::Universe::DeadEnding, 2)),
        Universe::AllSmall => Ok((misere::Universe::Dicot, 3)),
        Universe::Impartial => Ok((misere::Universe::Impartial, SIEVED.0)),
        _ => Err(Error::OnlyNormal(universe)),
    }
}

/// An empty store for `universe`, if misère play has that.
pub fn store(universe: Universe) -> Result<Store> {
    Ok(Store::new(reach(universe)?.0))
}

/// The last day of `universe` that can be listed.
pub fn last_listed_day(universe: Universe) -> Result<u32> {
    Ok(reach(universe)?.1)
}

/// The values born by one day, modulo their universe.
pub struct Day {
    /// The day, or the one before if it is sieved. Only its ids and its order may be used.
    pub(crate) compared: Arc<Compared>,
    pub(crate) sieved: Option<(Sieve, Vec<OptionMask>)>,
}

impl Day {
    /// Builds day 0, and each day up to `number` from the one before.
    pub fn complete(number: u32, universe: Universe) -> Result<Day> {
        let (store, last_day) = (store(universe)?, last_listed_day(universe)?);
        if number > last_day {
            return Err(Error::MisereUnlisted { universe, last_day });
        }
        let is_sieved = (number, universe) == SIEVED;
        let mut day = Compared::first(universe, None).with_order(Order::from_fn(1, |_, _| true));
        for _ in 0..number - u32::from(is_sieved) {
            day = next(Arc::new(day), &store)?;
        }
        let sieved = is_sieved.then(|| Sieve::new(&day)).map(|sieve| {
            let masks = sieve.list();
            (sieve, masks)
        });
        Ok(Day { compared: Arc::new(day), sieved })
    }

    /// Which day this is.
    pub fn number(&self) -> u32 {
        self.compared.number() + u32::from(self.sieved.is_some())
    }

    /// The universe that the forms come from, and that they are compared in.
    pub fn universe(&self) -> Universe {
        self.compared.universe()
    }

    /// The number of values.
    #[allow(clippy::len_without_is_empty, reason = "every day holds 0")]
    pub fn len(&self) -> usize {
        self.sieved.as_ref().map_or(self.compared.len(), |(_, masks)| masks.len())
    }

    /// The canonical options of `side`, in increasing order.
    pub fn options(&self, id: Id, side: Player) -> Vec<Id> {
        match &self.sieved {
            Some((_, masks)) => posets::bits::ones(masks[id.index()].into()).map(Id::new).collect(),
            None => self.compared.options(id, side).to_vec(),
        }
    }

    /// The day on which a value is born.
    pub fn birthday(&self, id: Id) -> u32 {
        if id.index() < self.compared.len() { self.compared.birthday(id) } else { self.number() }
    }

    /// The day as one of normal play, of which only the ids, options and order may be used. Of a day
    /// that has no [order](Self::order) it is the day before.
    pub fn compared(&self) -> &Compared {
        &self.compared
    }

    /// Whether a value is its own conjugate.
    pub fn is_self_negative(&self, id: Id) -> bool {
        self.sieved.is_some() || self.compared.negative(id) == Some(id)
    }

    /// A field of a value; empty where the day does not tell. `relations` are those of [`Self::compared`].
    pub fn field(&self, field: DayField, relations: &Relations, id: Id) -> Cell<'static> {
        match field {
            _ if self.sieved.is_none() => field.of(&self.compared, relations, id),
            DayField::Id | DayField::NegativeId => Cell::Natural(id.index() as u64),
            DayField::LeftOptionIds | DayField::RightOptionIds => {
                Cell::Text(bracketed(&self.options(id, Player::Left)).into())
            }
            _ => Cell::Empty,
        }
    }

    /// All comparisons. The last impartial day has none: no two of its values are comparable.
    pub fn order(&self) -> Option<&Order> {
        self.compared.order().ok().filter(|_| self.sieved.is_none())
    }

    /// The day beside a store of its own, into which its values are put on demand.
    pub fn load(&self) -> Result<Loaded<'_>> {
        let store = store(self.universe())?;
        let base = if self.sieved.is_some() { Some(&*self.compared) } else { self.compared.base() };
        let older = base.map_or(Ok(Vec::new()), |base| values(base, &store))?;
        Ok(Loaded { day: self, store, older })
    }
}

/// A day beside a store.
pub struct Loaded<'d> {
    day: &'d Day,
    /// It holds the values that have been asked for.
    pub store: Store,
    /// The values of the day before.
    pub older: Vec<Handle>,
}

impl Loaded<'_> {
    /// The handle of `id`.
    pub fn value(&self, id: Id) -> Result<Handle> {
        let [left, right] = Player::BOTH.map(|side| self.day.options(id, side));
        Ok(form(&self.store, &self.older, [&left, &right])?)
    }

    /// The id of `value`, if the day holds it.
    pub fn id_of(&self, value: Handle) -> Option<Id> {
        let options = |side| -> Option<OptionSet> {
            let place = |option| self.older.iter().position(|known| known == option);
            self.store
                .options(value, side)
                .iter()
                .map(|option| place(option).map(Id::new))
                .collect()
        };
        match &self.day.sieved {
            Some((sieve, masks)) => sieve.find(masks, &options(Player::Left)?),
            None => self.day.compared.find(options),
        }
    }
}

fn form(
    store: &Store,
    older: &[Handle],
    options: [&[Id]; 2],
) -> std::result::Result<Handle, misere::Error> {
    let [left, right] = options.map(|set| set.iter().map(|x| older[x.index()]).collect_vec());
    store.canonical(&left, &right)
}

/// The handle in `store` of every id in turn.
pub(crate) fn values(day: &Compared, store: &Store) -> Result<Vec<Handle>> {
    let older = day.base().map_or(Ok(Vec::new()), |base| values(base, store))?;
    let value = |id| Ok(form(store, &older, Player::BOTH.map(|side| day.options(id, side)))?);
    day.ids().map(value).collect()
}

/// The values of all pairs of antichains of `base` that the universe admits.
fn next(base: Arc<Compared>, store: &Store) -> Result<Compared> {
    let (universe, older) = (base.universe(), values(&base, store)?);
    let antichains =
        Antichains::list(base.order()?, usize::MAX, u64::MAX).expect("there is no limit");
    let sets = (0..antichains.len()).map(|set| antichains.get(set)).zip(0..).collect_vec();
    let mut forms = Vec::new();
    for ((left, left_place), (right, right_place)) in iproduct!(&sets, &sets) {
        match form(store, &older, [left, right]) {
            Err(misere::Error::Outside(_)) => {}
            value => forms.push(([*left_place, *right_place], value?)),
        }
    }
    let listing =
        Listing::of(forms.into_iter(), &older, |_, value, side| Ok(store.options(value, side)))?;
    let day = Compared::new(universe, None, Some((base, Arc::new(antichains))), listing);
    let values = values(&day, store)?;
    let order = Order::from_fn(day.len(), |a, b| {
        let is_at_most = store.at_least(Player::Right, values[a.index()], values[b.index()]);
        is_at_most.expect("a listed day is far within every limit")
    });
    Ok(day.with_order(order))
}
