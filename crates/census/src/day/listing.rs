//! What an engine hands over to make a day of.

use std::hash::Hash;

use num_bigint::BigUint;
use posets::{Antichain, Id};
use rustc_hash::FxHashMap;
use value_core::Player;

use crate::error::Result;

/// The options of one player, in increasing order of id.
pub(crate) type OptionSet = Antichain;

/// A form, as the number of Left's antichain and the number of Right's.
pub(crate) type AntichainPair = [u32; 2];

/// The value of every form is kept on complete days of up to this many forms.
pub(crate) const TABULATED_FORMS: u64 = 1 << 22;

/// A form and its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FormValue {
    pub(crate) antichains: AntichainPair,
    pub(crate) value: Id,
}

/// One value that an engine found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedValue {
    /// The places in [`Listing::sets`] of Left's canonical options and of Right's.
    pub(crate) sets: [u32; 2],
    /// How many forms have this value.
    pub(crate) forms: u64,
}

/// The distinct values that an engine found, in any order.
#[derive(Default)]
pub(crate) struct Listing {
    /// The canonical option sets. A set may occur more than once.
    pub(crate) sets: Vec<OptionSet>,
    pub(crate) values: Vec<ListedValue>,
    /// For each value, the number of raw forms that carry it. Empty in a corner.
    pub(crate) raw_forms: Vec<BigUint>,
    /// Sorted by antichains, with places in `values` for ids. Empty if there are too many.
    pub(crate) forms: Vec<FormValue>,
}

impl Listing {
    /// Gathers sorted `forms`, each with a key that is the same exactly when the value is.
    ///
    /// `canonical_options` is asked once for each value and player, about the first form that has the
    /// value. It answers with members of `older`, the values of the day before.
    pub(crate) fn of<'s, Key: Copy + Hash + Eq, Handle: Hash + Eq + 's>(
        forms: impl Iterator<Item = (AntichainPair, Key)>,
        older: &[Handle],
        canonical_options: impl Fn(AntichainPair, Key, Player) -> Result<&'s [Handle]>,
    ) -> Result<Listing> {
        let older_ids: FxHashMap<&Handle, Id> = older.iter().zip(Id::range(older.len())).collect();
        let mut listing = Listing::default();
        let mut place_of_key = FxHashMap::default();
        for (form, key) in forms {
            let place = *place_of_key.entry(key).or_insert(listing.values.len());
            let is_new = place == listing.values.len();
            if is_new {
                let first_set = listing.sets.len() as u32;
                for side in Player::BOTH {
                    let options = canonical_options(form, key, side)?;
                    let mut set: OptionSet = options.iter().map(|x| older_ids[x]).collect();
                    set.sort_unstable();
                    listing.sets.push(set);
                }
                listing.values.push(ListedValue { sets: [first_set, first_set + 1], forms: 0 });
            }
            listing.values[place].forms += 1;
            listing.forms.push(FormValue { antichains: form, value: Id::new(place) });
        }
        Ok(listing)
    }
}
