//! The values of one day.
//!
//! Ids run by birthday, then by Left's canonical options, then by Right's. Option sets go by size,
//! then by the ids of their members. None of this depends on the day that is being listed, so a
//! value keeps its id on every later complete day of its universe.

pub(crate) mod gauge;
pub(crate) mod listing;
pub(crate) mod max_options;
pub(crate) mod order;

use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use posets::{Antichains, Id, Order, sort_key};
use value_core::{Handle, Player, Store};
use work::parallel;

use self::listing::{FormValue, Listing, OptionSet};
use self::max_options::MaxOptions;
use crate::error::Result;
use crate::universe::Universe;

#[derive(Clone, Copy, Debug)]
struct Entry {
    birthday: u32,
    sets: [u32; 2],
    /// The value's place in its [`Listing`].
    listed: u32,
    forms: u64,
}

/// The values born by one day, or those of one [`Corner`](crate::Corner) of it.
#[derive(Debug)]
pub struct Day {
    universe: Universe,
    max_options: Option<MaxOptions>,
    base: Option<Arc<Day>>,
    sets: Vec<OptionSet>,
    entries: Vec<Entry>,
    raw_forms: Vec<BigUint>,
    pub(crate) antichains: Option<Arc<Antichains>>,
    pub(crate) form_values: Vec<FormValue>,
    order: OnceLock<Order>,
}

impl Day {
    /// Day 0, whose one form has no options.
    pub(crate) fn first(universe: Universe, max_options: Option<MaxOptions>) -> Day {
        let mut listing = Listing {
            sets: vec![OptionSet::new()],
            values: vec![([0, 0], 1)],
            ..Listing::default()
        };
        if max_options.is_none() {
            listing.raw_forms.push(BigUint::from(1_u32));
            listing.forms.push(FormValue { antichains: [0, 0], value: Id::new(0) });
        }
        Day::new(universe, max_options, None, listing)
    }

    /// Gives the values of `listing` their ids.
    pub(crate) fn new(
        universe: Universe,
        max_options: Option<MaxOptions>,
        base: Option<(Arc<Day>, Arc<Antichains>)>,
        listing: Listing,
    ) -> Day {
        let (base, antichains) = base.unzip();
        let mut sets: Vec<&OptionSet> = listing.sets.iter().collect();
        sets.sort_unstable_by(|a, b| sort_key(a).cmp(&sort_key(b)));
        sets.dedup();
        let place_and_depth: Vec<(u32, u32)> = (listing.sets.iter())
            .map(|set| {
                let place = sets.partition_point(|other| sort_key(other) < sort_key(set));
                let youngest = base.as_ref().zip(set.last());
                (place as u32, youngest.map_or(0, |(base, &id)| base.birthday(id) + 1))
            })
            .collect();
        let mut entries: Vec<Entry> = (listing.values.iter().zip(0..))
            .map(|(&(sets, forms), listed)| {
                let [left, right] = sets.map(|set| place_and_depth[set as usize]);
                Entry { birthday: left.1.max(right.1), sets: [left.0, right.0], listed, forms }
            })
            .collect();
        entries.sort_unstable_by_key(|entry| entry_key(entry.birthday, entry.sets));
        let mut ids = vec![Id::new(0); entries.len()];
        for (id, entry) in Id::range(entries.len()).zip(&entries) {
            ids[entry.listed as usize] = id;
        }
        let mut form_values = listing.forms;
        for form in &mut form_values {
            form.value = ids[form.value.index()];
        }
        Day {
            universe,
            max_options,
            base,
            sets: sets.into_iter().cloned().collect(),
            entries,
            raw_forms: listing.raw_forms,
            antichains,
            form_values,
            order: OnceLock::new(),
        }
    }

    /// A day whose order is not that of normal play.
    pub(crate) fn with_order(self, order: Order) -> Day {
        Day { order: order.into(), ..self }
    }

    /// Which day this is.
    pub fn number(&self) -> u32 {
        self.base().map_or(0, |base| base.number() + 1)
    }

    /// The universe that the forms come from.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// The bound on the forms, if this is a corner and not the complete day.
    pub fn max_options(&self) -> Option<MaxOptions> {
        self.max_options
    }

    /// The complete day before this one, which holds all the options.
    pub fn base(&self) -> Option<&Day> {
        self.base.as_deref()
    }

    /// The number of values.
    #[allow(clippy::len_without_is_empty, reason = "every day holds 0")]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Every id, in increasing order. The first is that of 0.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + DoubleEndedIterator + Clone + use<> {
        Id::range(self.len())
    }

    /// The day on which a value is born.
    pub fn birthday(&self, id: Id) -> u32 {
        self.entries[id.index()].birthday
    }

    /// The canonical options of `side`, as ids of [`Day::base`], in increasing order.
    pub fn options(&self, id: Id, side: Player) -> &[Id] {
        &self.sets[self.entries[id.index()].sets[side] as usize]
    }

    /// How many pairs of antichains carry a value.
    pub fn forms(&self, id: Id) -> u64 {
        self.entries[id.index()].forms
    }

    /// How many pairs of arbitrary option sets carry a value. Not counted in a corner, nor
    /// among the reduced or the transitive values.
    pub fn raw_forms(&self, id: Id) -> Option<&BigUint> {
        self.raw_forms.get(self.entries[id.index()].listed as usize)
    }

    /// Each form's Left options, Right options and value. A corner, or a day of more than 2^22
    /// forms, keeps none.
    pub fn form_values(&self) -> impl ExactSizeIterator<Item = ([Vec<Id>; 2], Id)> + '_ {
        (self.form_values.iter())
            .map(|form| (form.antichains.map(|index| self.antichain(index).to_vec()), form.value))
    }

    pub(crate) fn antichain(&self, index: u32) -> OptionSet {
        self.antichains.as_ref().map_or_else(OptionSet::new, |all| all.get(index as usize))
    }

    /// The negative of a value. Only a corner can lack it.
    pub fn negative(&self, id: Id) -> Option<Id> {
        let Some(base) = self.base() else {
            return Some(id);
        };
        self.find(|side| {
            self.options(id, side.opponent()).iter().map(|&x| base.negative(x)).collect()
        })
    }

    /// [`Day::negative`] for every id in turn.
    pub fn negatives(&self) -> Vec<Option<Id>> {
        let of_base = self.base().map_or_else(Vec::new, Day::negatives);
        let of_sets: Vec<Option<u32>> = (self.sets.iter())
            .map(|set| {
                self.place_of(set.iter().map(|x| of_base[x.index()]).collect::<Option<_>>()?)
            })
            .collect();
        (self.entries.iter())
            .map(|entry| {
                let [left, right] = entry.sets.map(|set| of_sets[set as usize]);
                self.id_of_sets(entry.birthday, [right?, left?])
            })
            .collect()
    }

    /// The id of `value`, if the day holds it.
    pub fn id_of(&self, store: &Store, value: Handle) -> Option<Id> {
        if store.birthday(value) > self.number().into() {
            return None;
        }
        self.find(|side| {
            let options = store.options(value, side).ok()?;
            options.iter().map(|&option| self.base()?.id_of(store, option)).collect()
        })
    }

    /// The value with the given canonical options.
    pub(crate) fn find(&self, options: impl Fn(Player) -> Option<OptionSet>) -> Option<Id> {
        let (left, right) = (options(Player::Left)?, options(Player::Right)?);
        let youngest = self.base().zip(left.iter().chain(&right).max());
        let birthday = youngest.map_or(0, |(base, &id)| base.birthday(id) + 1);
        self.id_of_sets(birthday, [self.place_of(left)?, self.place_of(right)?])
    }

    fn place_of(&self, mut set: OptionSet) -> Option<u32> {
        set.sort_unstable();
        let place = self.sets.binary_search_by(|other| sort_key(other).cmp(&sort_key(&set)));
        place.ok().map(|place| place as u32)
    }

    fn id_of_sets(&self, birthday: u32, sets: [u32; 2]) -> Option<Id> {
        let key = |entry: &Entry| entry_key(entry.birthday, entry.sets);
        self.entries.binary_search_by_key(&entry_key(birthday, sets), key).ok().map(Id::new)
    }

    /// The handle in `store` of every id in turn.
    pub fn values(&self, store: &Store) -> Result<Vec<Handle>> {
        let of_base = self.base().map_or(Ok(Vec::new()), |base| base.values(store))?;
        let sets: Vec<Vec<Handle>> =
            self.sets.iter().map(|set| set.iter().map(|x| of_base[x.index()]).collect()).collect();
        parallel::try_map(self.len(), &|at| {
            let [left, right] = self.entries[at].sets.map(|set| &sets[set as usize]);
            Ok(store.canonical(left, right)?)
        })
    }
}

/// A listed day has fewer than 2^28 option sets, and its number is below 2^8.
fn entry_key(birthday: u32, [left, right]: [u32; 2]) -> u64 {
    u64::from(birthday) << 56 | u64::from(left) << 28 | u64::from(right)
}
