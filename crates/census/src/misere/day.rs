//! The canonical forms of one day, with the ids that normal play would give them.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use misere::{Handle, Store};
use posets::{Antichains, Id, Order};
use tables::Cell;
use value_core::Player;

use super::impartial::{OptionMask, Sieve};
use crate::day::Day as ComparedDay;
use crate::day::Origin;
use crate::day::listing::{Listing, OptionSet};
use crate::error::{Error, Result};
use crate::statistics::fields::{DayField, bracketed};
use crate::statistics::relations::Relations;
use crate::universe::Universe;

/// The impartial day that is too large for a store. Its values are found by a [`Sieve`].
const SIEVED_DAY: u32 = 5;

/// An empty store for `universe`, if misère play has that universe.
pub fn store(universe: Universe) -> Result<Store> {
    Ok(Store::new(match universe {
        Universe::All => misere::Universe::All,
        Universe::DeadEnding => misere::Universe::DeadEnding,
        Universe::AllSmall => misere::Universe::Dicot,
        Universe::Impartial => misere::Universe::Impartial,
        _ => return Err(Error::OnlyNormal(universe)),
    }))
}

/// The last day of `universe` that can be listed.
pub fn last_listed_day(universe: Universe) -> Result<u32> {
    match universe {
        Universe::All | Universe::DeadEnding => Ok(2),
        Universe::AllSmall => Ok(3),
        Universe::Impartial => Ok(SIEVED_DAY),
        _ => Err(Error::OnlyNormal(universe)),
    }
}

/// Refuses a `day` of `universe` that cannot be listed.
pub fn check_reach(day: u32, universe: Universe) -> Result<()> {
    let last_day = last_listed_day(universe)?;
    if day > last_day { Err(Error::MisereUnlisted { universe, last_day }) } else { Ok(()) }
}

/// The values born by one day, modulo their universe.
#[derive(Debug)]
pub struct Day {
    /// The day, or the one before if it is sieved. Only its ids and its order may be used.
    pub(crate) compared: Arc<ComparedDay>,
    pub(crate) sieved: Option<SievedDay>,
}

/// The values of the last impartial day.
#[derive(Debug)]
pub(crate) struct SievedDay {
    pub(crate) sieve: Sieve,
    /// The options of each value, in the order of the ids.
    pub(crate) options: Vec<OptionMask>,
}

impl Day {
    /// Builds day 0, and each day up to `number` from the one before.
    pub fn complete(number: u32, universe: Universe) -> Result<Day> {
        check_reach(number, universe)?;
        let is_sieved = universe == Universe::Impartial && number == SIEVED_DAY;
        let last_compared = if is_sieved { number - 1 } else { number };

        let store = store(universe)?;
        let mut day = ComparedDay::first(universe, None);
        for _ in 0..last_compared {
            day = next(Arc::new(day), &store)?;
        }
        let sieved = is_sieved.then(|| {
            let sieve = Sieve::new(&day);
            SievedDay { options: sieve.list(), sieve }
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
        self.sieved.as_ref().map_or(self.compared.len(), |sieved| sieved.options.len())
    }

    /// The canonical options of `side`, in increasing order.
    pub fn options(&self, id: Id, side: Player) -> Vec<Id> {
        match &self.sieved {
            Some(sieved) => {
                posets::bits::ones(sieved.options[id.index()].into()).map(Id::new).collect()
            }
            None => self.compared.options(id, side).to_vec(),
        }
    }

    /// A bound on how many options a player has in any of its values.
    pub fn most_options(&self) -> usize {
        match &self.sieved {
            Some(_) => self.compared.len(),
            None => self.compared.base().map_or(0, ComparedDay::len),
        }
    }

    /// The day on which a value is born.
    pub fn birthday(&self, id: Id) -> u32 {
        if id.index() < self.compared.len() { self.compared.birthday(id) } else { self.number() }
    }

    /// The day as one of normal play, of which only the ids, options and order may be used. Of a day
    /// that has no [order](Self::order) it is the day before.
    pub fn compared(&self) -> &ComparedDay {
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
#[derive(Debug)]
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
        match &self.day.sieved {
            Some(sieved) => {
                sieved.sieve.find(&sieved.options, &self.option_ids(value, Player::Left)?)
            }
            None => self.day.compared.find(|side| self.option_ids(value, side)),
        }
    }

    /// The options of `side` in `value`, if they are all values of the day before.
    fn option_ids(&self, value: Handle, side: Player) -> Option<OptionSet> {
        let options = self.store.options(value, side).iter();
        options.map(|option| self.older.iter().position(|x| x == option).map(Id::new)).collect()
    }
}

/// The value of the form with these `options`, which are ids of `older`.
fn form(
    store: &Store,
    older: &[Handle],
    options: [&[Id]; 2],
) -> std::result::Result<Handle, misere::Error> {
    let [left, right] = options.map(|set| set.iter().map(|x| older[x.index()]).collect_vec());
    store.canonical(&left, &right)
}

/// The handle in `store` of every id in turn.
pub(crate) fn values(day: &ComparedDay, store: &Store) -> Result<Vec<Handle>> {
    let older = day.base().map_or(Ok(Vec::new()), |base| values(base, store))?;
    day.ids()
        .map(|id| Ok(form(store, &older, Player::BOTH.map(|side| day.options(id, side)))?))
        .collect()
}

/// The values of all pairs of antichains of `base` that the universe admits.
fn next(base: Arc<ComparedDay>, store: &Store) -> Result<ComparedDay> {
    let universe = base.universe();
    let older = values(&base, store)?;
    let antichains =
        Antichains::list(base.order()?, usize::MAX, u64::MAX).expect("there is no limit");
    let sets = (0..antichains.len()).map(|set| antichains.get(set)).zip(0..).collect_vec();
    let mut forms = Vec::new();
    for ((left, left_place), (right, right_place)) in iproduct!(&sets, &sets) {
        match form(store, &older, [left, right]) {
            // The store refuses a form that is not in its universe.
            Err(misere::Error::Outside(_)) => {}
            value => forms.push(([*left_place, *right_place], value?)),
        }
    }
    let listing =
        Listing::of(forms.into_iter(), &older, |_, value, side| Ok(store.options(value, side)))?;
    let origin = Origin { base, antichains: Arc::new(antichains) };
    let day = ComparedDay::new(universe, None, Some(origin), listing);

    // The order of normal play does not hold here, so the store compares every pair.
    let values = values(&day, store)?;
    let order = Order::from_fn(day.len(), |a, b| {
        let is_at_most = store.at_least(Player::Right, values[a.index()], values[b.index()]);
        is_at_most.expect("a listed day is far within every limit")
    });
    Ok(day.with_order(order))
}
