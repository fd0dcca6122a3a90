//! A day, one form at a time through the store.
//!
//! This is the plain twin of the kernel, and the engine of the universes whose forms are not
//! all the pairs of two families of option sets.

use num_bigint::BigUint;
use posets::Antichains;
use value_core::{Handle, Player, Store};
use work::parallel;

use crate::day::Day;
use crate::day::listing::Listing;
use crate::day::order::ForPlayers;
use crate::error::{Error, Result};
use crate::universe::Universe;

pub(crate) fn list(
    base: &Day,
    antichains: &Antichains,
    bounds: [usize; 2],
    complete: bool,
) -> Result<Listing> {
    let forms = forms(base, antichains, bounds)?;
    let mut listing = of_forms(base, antichains, forms)?;
    if complete {
        let order = base.order()?;
        listing.raw_forms.resize(listing.values.len(), BigUint::ZERO);
        for form in &listing.forms {
            let dominated =
                |side| order.dominated_count(side, &antichains.get(form.antichains[side] as usize));
            listing.raw_forms[form.value.index()] +=
                BigUint::from(1_u32) << (dominated(Player::Left) + dominated(Player::Right));
        }
    }
    Ok(listing.keeping_forms(complete))
}

/// The values of `forms`, which are sorted.
pub(crate) fn of_forms(
    base: &Day,
    antichains: &Antichains,
    forms: Vec<[u32; 2]>,
) -> Result<Listing> {
    let store = Store::new();
    let options = base.values(&store)?;
    let values = parallel::try_map(forms.len(), &|at| {
        let [left, right]: [Vec<Handle>; 2] = forms[at]
            .map(|set| antichains.get(set as usize).iter().map(|id| options[id.index()]).collect());
        store.canonical(&left, &right)
    })?;
    Listing::of(forms.into_iter().zip(values), &options, |_, value, side| {
        Ok(store.options(value, side)?)
    })
}

/// The pairs of antichains that the universe admits, sorted.
pub(crate) fn forms(
    base: &Day,
    antichains: &Antichains,
    bounds: [usize; 2],
) -> Result<Vec<[u32; 2]>> {
    let (order, universe) = (base.order()?, base.universe());
    let [lefts, rights] = bounds
        .map(|bound| antichains.by_size(bound).last().map_or(0, |(_, range, _)| range.end as u32));
    let partners = |left: u32| match universe {
        Universe::Impartial => left..rights.min(left + 1),
        _ => 0..rights,
    };
    let pairs = (0..lefts).flat_map(|left| partners(left).map(move |right| [left, right]));
    let is_admitted = |&[left, right]: &[u32; 2]| match universe {
        Universe::AllSmall => (left == 0) == (right == 0),
        Universe::Numbers => {
            let [left, right] = [left, right].map(|set| antichains.get(set as usize));
            itertools::iproduct!(&left, &right).all(|(&x, &y)| !order.leq(y, x))
        }
        _ => true,
    };
    Ok(pairs.filter(is_admitted).collect())
}

/// Refuses a day that has too many forms to take one at a time, before any day is built.
pub(crate) fn check_reach(day: u32, universe: Universe) -> Result<()> {
    let last_day = match universe {
        Universe::Impartial => 22,
        Universe::Numbers => 11,
        Universe::Reduced | Universe::Transitive => 4,
        Universe::All | Universe::AllSmall => u32::MAX,
        Universe::DeadEnding => return Err(Error::OnlyMisere(universe)),
    };
    if day > last_day { Err(Error::TooManyForms { universe, last_day }) } else { Ok(()) }
}
