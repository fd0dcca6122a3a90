//! A day, one form at a time through the store.
//!
//! This is the plain twin of the kernel, and the engine of the universes whose forms are not
//! all the pairs of two families of option sets.

use itertools::iproduct;
use num_bigint::BigUint;
use posets::{Antichains, Order};
use rayon::prelude::*;
use value_core::{Handle, Player, Store};
use work::TryMapInOrder;

use crate::day::Day;
use crate::day::listing::{AntichainPair, Listing};
use crate::day::max_options::MaxOptions;
use crate::day::order::ForPlayers;
use crate::error::Result;
use crate::universe::Universe;

/// The values of all the forms that the universe of `base` admits.
pub(crate) fn list(
    base: &Day,
    antichains: &Antichains,
    max_options: Option<MaxOptions>,
) -> Result<Listing> {
    let forms = admitted_forms(base, antichains, max_options)?;
    let mut listing = list_forms(base, antichains, forms)?;
    if max_options.is_none() {
        listing.raw_forms = count_raw_forms(&listing, base.order()?, antichains);
    }
    Ok(listing)
}

/// The values of `forms`, which are sorted.
pub(crate) fn list_forms(
    base: &Day,
    antichains: &Antichains,
    forms: Vec<AntichainPair>,
) -> Result<Listing> {
    let store = Store::new();
    let older = base.values(&store)?;
    let values = forms.par_iter().try_map_in_order(|form| {
        let [left, right]: [Vec<Handle>; 2] = form
            .map(|set| antichains.get(set as usize).iter().map(|id| older[id.index()]).collect());
        store.canonical(&left, &right)
    })?;
    Listing::of(forms.into_iter().zip(values), &older, |_, value, side| {
        Ok(store.options(value, side)?)
    })
}

/// For each value, how many pairs of arbitrary option sets have it.
fn count_raw_forms(listing: &Listing, order: &Order, antichains: &Antichains) -> Vec<BigUint> {
    let mut counts = vec![BigUint::ZERO; listing.values.len()];
    for form in &listing.forms {
        // Each dominated option may be added to the form or left out.
        let dominated: usize = Player::BOTH
            .into_iter()
            .map(|side| {
                order.dominated_count(side, &antichains.get(form.antichains[side] as usize))
            })
            .sum();
        counts[form.value.index()] += BigUint::from(1_u32) << dominated;
    }
    counts
}

/// The pairs of antichains that the universe admits, sorted.
pub(crate) fn admitted_forms(
    base: &Day,
    antichains: &Antichains,
    max_options: Option<MaxOptions>,
) -> Result<Vec<AntichainPair>> {
    let order = base.order()?;
    let lefts = count_within(antichains, MaxOptions::size_limit(max_options, Player::Left));
    let rights = count_within(antichains, MaxOptions::size_limit(max_options, Player::Right));
    let pairs = iproduct!(0..lefts, 0..rights).map(|(left, right)| [left, right]);
    Ok(match base.universe() {
        Universe::Impartial => (0..lefts.min(rights)).map(|set| [set, set]).collect(),
        // The antichain with the number 0 is the empty one.
        Universe::AllSmall => pairs.filter(|&[left, right]| (left == 0) == (right == 0)).collect(),
        Universe::Numbers => pairs.filter(|&form| is_numeric(order, antichains, form)).collect(),
        _ => pairs.collect(),
    })
}

/// How many antichains have at most `size` members. They are numbered by size, so these come first.
pub(crate) fn count_within(antichains: &Antichains, size: usize) -> u32 {
    antichains.by_size(size).last().map_or(0, |(_, numbers, _)| numbers.end as u32)
}

/// Whether no Right option of `form` is at most a Left option.
fn is_numeric(order: &Order, antichains: &Antichains, form: AntichainPair) -> bool {
    let [left, right] = form.map(|set| antichains.get(set as usize));
    iproduct!(&left, &right).all(|(&x, &y)| !order.leq(y, x))
}
