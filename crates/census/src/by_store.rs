//! A day, one form at a time through the store.
//!
//! This is the plain twin of the kernel, and the engine of the two universes whose forms are not
//! all the pairs of two families of option sets.

use num_bigint::BigUint;
use posets::{Antichains, Id};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use value_core::{Player, Store, Value};

use crate::day::Day;
use crate::day::listing::{FormValue, Listing, OptionSet};
use crate::day::order::ForPlayers;
use crate::day::universe::Universe;
use crate::error::{Error, Result};

pub(crate) fn list(
    base: &Day,
    antichains: &Antichains,
    bounds: [usize; 2],
    complete: bool,
) -> Result<Listing> {
    let (store, order) = (Store::new(), base.order()?);
    let options = base.values(&store)?;
    let ids: FxHashMap<Value, Id> = options.iter().copied().zip(base.ids()).collect();
    let forms = forms(base, antichains, bounds)?;
    let values = forms.par_iter().map(|form| {
        let [left, right]: [Vec<Value>; 2] = form
            .map(|set| antichains.get(set as usize).iter().map(|id| options[id.index()]).collect());
        store.canonical(&left, &right)
    });
    let values: Vec<Value> = values.collect::<std::result::Result<_, _>>()?;

    let mut listing = Listing::default();
    let mut places: FxHashMap<Value, usize> = FxHashMap::default();
    for (form, value) in forms.into_iter().zip(values) {
        let place = *places.entry(value).or_insert(listing.values.len());
        if place == listing.values.len() {
            let first = listing.sets.len() as u32;
            for side in Player::BOTH {
                let mut set: OptionSet =
                    store.options(value, side)?.iter().map(|x| ids[x]).collect();
                set.sort_unstable();
                listing.sets.push(set);
            }
            listing.values.push(([first, first + 1], 0));
        }
        listing.values[place].1 += 1;
        if complete {
            let dominated =
                |side| order.dominated_count(side, &antichains.get(form[side] as usize));
            listing.raw_forms.resize(listing.values.len(), BigUint::ZERO);
            listing.raw_forms[place] +=
                BigUint::from(1_u32) << (dominated(Player::Left) + dominated(Player::Right));
            listing.forms.push(FormValue { antichains: form, value: Id::new(place) });
        }
    }
    Ok(listing)
}

/// The pairs of antichains that the universe admits, sorted.
fn forms(base: &Day, antichains: &Antichains, bounds: [usize; 2]) -> Result<Vec<[u32; 2]>> {
    let (order, universe) = (base.order()?, base.universe());
    let [lefts, rights] = bounds
        .map(|bound| antichains.by_size(bound).last().map_or(0, |(_, range, _)| range.end as u32));
    let partners = |left: u32| match universe {
        Universe::Impartial => left..rights.min(left + 1),
        _ => 0..rights,
    };
    let pairs = (0..lefts).flat_map(|left| partners(left).map(move |right| [left, right]));
    let is_admitted = |&[left, right]: &[u32; 2]| match universe {
        Universe::All | Universe::Impartial => true,
        Universe::AllSmall => (left == 0) == (right == 0),
        Universe::Numbers => {
            let [left, right] = [left, right].map(|set| antichains.get(set as usize));
            itertools::iproduct!(&left, &right).all(|(&x, &y)| !order.leq(y, x))
        }
    };
    Ok(pairs.filter(is_admitted).collect())
}

/// Refuses a day that has too many forms to take one at a time, before any day is built.
pub(crate) fn check_reach(day: u32, universe: Universe) -> Result<()> {
    let last_day = match universe {
        Universe::Impartial => 22,
        Universe::Numbers => 11,
        Universe::All | Universe::AllSmall => u32::MAX,
    };
    if day > last_day { Err(Error::TooManyForms { universe, last_day }) } else { Ok(()) }
}
