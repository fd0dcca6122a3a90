//! What an engine hands over to make a day of.

use std::hash::Hash;

use num_bigint::BigUint;
use posets::{Antichain, Id};
use rustc_hash::FxHashMap;
use value_core::Player;

use crate::error::Result;

/// The options of one player, in increasing order of id.
pub(crate) type OptionSet = Antichain;

/// The value of every form is kept on complete days of up to this many forms.
pub(crate) const TABULATED_FORMS: u64 = 1 << 22;

/// A pair of antichains, by their numbers, and its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FormValue {
    pub(crate) antichains: [u32; 2],
    pub(crate) value: Id,
}

/// The distinct values that an engine found, in any order.
#[derive(Default)]
pub(crate) struct Listing {
    /// The canonical option sets; one may occur more than once.
    pub(crate) sets: Vec<OptionSet>,
    /// For each value, its two places in `sets` and the number of forms that carry it.
    pub(crate) values: Vec<([u32; 2], u64)>,
    /// For each value, the number of raw forms that carry it. Empty in a corner.
    pub(crate) raw_forms: Vec<BigUint>,
    /// Sorted by antichains, with places in `values` for ids. Empty if there are too many.
    pub(crate) forms: Vec<FormValue>,
}

impl Listing {
    /// Gathers sorted `forms`, each with a key that tells its value. `options` gives the canonical
    /// options that go with a form and its key, from among `older`, the values of the day before.
    pub(crate) fn of<'s, Key: Copy + Hash + Eq, Handle: Hash + Eq + 's>(
        forms: impl Iterator<Item = ([u32; 2], Key)>,
        older: &[Handle],
        options: impl Fn([u32; 2], Key, Player) -> Result<&'s [Handle]>,
    ) -> Result<Listing> {
        let ids: FxHashMap<&Handle, Id> = older.iter().zip(Id::range(older.len())).collect();
        let (mut listing, mut places) = (Listing::default(), FxHashMap::default());
        for (form, key) in forms {
            let place = *places.entry(key).or_insert(listing.values.len());
            if place == listing.values.len() {
                let first = listing.sets.len() as u32;
                for side in Player::BOTH {
                    let mut set: OptionSet =
                        options(form, key, side)?.iter().map(|x| ids[x]).collect();
                    set.sort_unstable();
                    listing.sets.push(set);
                }
                listing.values.push(([first, first + 1], 0));
            }
            listing.values[place].1 += 1;
            listing.forms.push(FormValue { antichains: form, value: Id::new(place) });
        }
        Ok(listing)
    }

    /// A corner keeps no forms.
    pub(crate) fn keeping_forms(self, complete: bool) -> Listing {
        if complete { self } else { Listing { forms: Vec::new(), ..self } }
    }
}
