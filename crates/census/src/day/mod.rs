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
use rayon::prelude::*;
use value_core::{Handle, Player, Store};
use work::TryMapInOrder;

use self::listing::{FormValue, ListedValue, Listing, OptionSet};
use self::max_options::MaxOptions;
use crate::error::Result;
use crate::universe::Universe;

/// The values born by one day, or those of one [`Corner`](crate::Corner) of it.
#[derive(Debug)]
pub struct Day {
    universe: Universe,
    max_options: Option<MaxOptions>,
    /// Absent on day 0.
    origin: Option<Origin>,
    /// The distinct canonical option sets, sorted.
    sets: Vec<OptionSet>,
    /// One for each id.
    entries: Vec<Entry>,
    /// In the order of the [`Listing`].
    raw_forms: Vec<BigUint>,
    pub(crate) form_values: Vec<FormValue>,
    order: OnceLock<Order>,
}

/// What the forms of a day are made from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    /// The complete day before.
    pub(crate) base: Arc<Day>,
    /// The option sets, whose members are values of `base`.
    pub(crate) antichains: Arc<Antichains>,
}

/// What a day keeps of one value.
#[derive(Clone, Copy, Debug)]
struct Entry {
    birthday: u32,
    /// The places in [`Day::sets`] of Left's options and of Right's.
    sets: [u32; 2],
    /// The value's place in its [`Listing`].
    listed_at: u32,
    forms: u64,
}

/// Where an option set of a [`Listing`] comes to stand.
#[derive(Clone, Copy)]
struct PlacedSet {
    /// Its place among the distinct sets, once they are sorted.
    place: u32,
    /// The first day on which a form can have it.
    depth: u32,
}

impl Day {
    /// Day 0, whose one form has no options.
    pub(crate) fn first(universe: Universe, max_options: Option<MaxOptions>) -> Day {
        let listing = Listing {
            sets: vec![OptionSet::new()],
            values: vec![ListedValue { sets: [0, 0], forms: 1 }],
            raw_forms: vec![BigUint::from(1_u32)],
            forms: vec![FormValue { antichains: [0, 0], value: Id::new(0) }],
        };
        Day::new(universe, max_options, None, listing)
    }

    /// Gives the values of `listing` their ids.
    pub(crate) fn new(
        universe: Universe,
        max_options: Option<MaxOptions>,
        origin: Option<Origin>,
        mut listing: Listing,
    ) -> Day {
        // A corner has only some of the forms of a value, so it keeps no table of them.
        if max_options.is_some() {
            listing.forms = Vec::new();
            listing.raw_forms = Vec::new();
        }

        let mut sets: Vec<&OptionSet> = listing.sets.iter().collect();
        sets.sort_unstable_by(|a, b| sort_key(a).cmp(&sort_key(b)));
        sets.dedup();
        let base = origin.as_ref().map(|origin| &*origin.base);
        let placed: Vec<PlacedSet> = (listing.sets.iter())
            .map(|set| PlacedSet {
                place: sets.partition_point(|other| sort_key(other) < sort_key(set)) as u32,
                depth: depth(base, set),
            })
            .collect();

        // A value's id is its place when the entries are sorted.
        let mut entries = Vec::with_capacity(listing.values.len());
        for (listed_at, value) in (0..).zip(&listing.values) {
            let [left, right] = value.sets.map(|set| placed[set as usize]);
            entries.push(Entry {
                birthday: left.depth.max(right.depth),
                sets: [left.place, right.place],
                listed_at,
                forms: value.forms,
            });
        }
        entries.sort_unstable_by_key(|entry| entry_key(entry.birthday, entry.sets));

        // The forms still name their values by places in the listing.
        let mut ids = vec![Id::new(0); entries.len()];
        for (id, entry) in Id::range(entries.len()).zip(&entries) {
            ids[entry.listed_at as usize] = id;
        }
        for form in &mut listing.forms {
            form.value = ids[form.value.index()];
        }

        Day {
            universe,
            max_options,
            sets: sets.into_iter().cloned().collect(),
            origin,
            entries,
            raw_forms: listing.raw_forms,
            form_values: listing.forms,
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
        self.origin.as_ref().map(|origin| &*origin.base)
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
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
        self.raw_forms.get(self.entries[id.index()].listed_at as usize)
    }

    /// Each form's Left options, Right options and value. A corner, or a day of more than 2^22
    /// forms, keeps none.
    pub fn form_values(&self) -> impl ExactSizeIterator<Item = ([Vec<Id>; 2], Id)> + '_ {
        (self.form_values.iter())
            .map(|form| (form.antichains.map(|index| self.antichain(index).to_vec()), form.value))
    }

    /// How many option sets its forms are made from. Day 0 has the empty set alone.
    pub(crate) fn antichain_count(&self) -> usize {
        self.origin().map_or(1, |origin| origin.antichains.len())
    }

    /// The option set with this `number`.
    pub(crate) fn antichain(&self, number: u32) -> OptionSet {
        self.origin().map_or_else(OptionSet::new, |origin| origin.antichains.get(number as usize))
    }

    /// The negative of a value. Only a corner can lack it.
    pub fn negative(&self, id: Id) -> Option<Id> {
        let Some(base) = self.base() else {
            return Some(id);
        };
        // Each player's options in −G are the negatives of the opponent's options in G.
        self.find(|side| {
            self.options(id, side.opponent()).iter().map(|&x| base.negative(x)).collect()
        })
    }

    /// [`Day::negative`] for every id in turn. Values share option sets, so each is negated once.
    pub fn negatives(&self) -> Vec<Option<Id>> {
        let older = self.base().map_or_else(Vec::new, Day::negatives);
        let negated_sets: Vec<Option<u32>> = (self.sets.iter())
            .map(|set| {
                let negated: Option<OptionSet> = set.iter().map(|x| older[x.index()]).collect();
                self.place_of(negated?)
            })
            .collect();
        (self.entries.iter())
            .map(|entry| {
                let [left, right] = entry.sets.map(|set| negated_sets[set as usize]);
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

    /// The value in which each player has the canonical options that `options` gives.
    pub(crate) fn find(&self, options: impl Fn(Player) -> Option<OptionSet>) -> Option<Id> {
        let left = options(Player::Left)?;
        let right = options(Player::Right)?;
        let birthday = depth(self.base(), &left).max(depth(self.base(), &right));
        self.id_of_sets(birthday, [self.place_of(left)?, self.place_of(right)?])
    }

    /// The place of `set` in [`Day::sets`], if some value has it as its canonical options.
    fn place_of(&self, mut set: OptionSet) -> Option<u32> {
        set.sort_unstable();
        let place = self.sets.binary_search_by(|other| sort_key(other).cmp(&sort_key(&set)));
        place.ok().map(|place| place as u32)
    }

    fn id_of_sets(&self, birthday: u32, sets: [u32; 2]) -> Option<Id> {
        let wanted = entry_key(birthday, sets);
        let place = self
            .entries
            .binary_search_by_key(&wanted, |entry| entry_key(entry.birthday, entry.sets));
        place.ok().map(Id::new)
    }

    /// The handle in `store` of every id in turn.
    pub fn values(&self, store: &Store) -> Result<Vec<Handle>> {
        let older = self.base().map_or(Ok(Vec::new()), |base| base.values(store))?;
        let sets: Vec<Vec<Handle>> =
            self.sets.iter().map(|set| set.iter().map(|x| older[x.index()]).collect()).collect();
        self.entries.par_iter().try_map_in_order(|entry| {
            let [left, right] = entry.sets.map(|set| &sets[set as usize]);
            Ok(store.canonical(left, right)?)
        })
    }
}

/// The first day on which a form can have `options`, which are values of `base`.
fn depth(base: Option<&Day>, options: &[Id]) -> u32 {
    // Ids run by birthday, so the largest id is that of a youngest option.
    match base.zip(options.iter().max()) {
        Some((base, &youngest)) => base.birthday(youngest) + 1,
        None => 0,
    }
}

/// One word that sorts as the birthday, then Left's option set, then Right's.
///
/// They fit, because a listed day has fewer than 2^28 option sets and its number is below 2^8.
fn entry_key(birthday: u32, [left, right]: [u32; 2]) -> u64 {
    u64::from(birthday) << 56 | u64::from(left) << 28 | u64::from(right)
}
