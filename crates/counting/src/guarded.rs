//! Proved bounds on a day whose option sets cannot be counted.
//!
//! A canonical form is a pair of antichains, which gives the upper bound. For the lower one, Left keeps
//! one option, the *guard*, which blocks some values from being at least the form, and Right keeps its
//! negative. Any further options whose answers are all blocked are not reversible, so any two sets of
//! them, from one antichain, make a value of their own.

use down_sets::{Bounds, bound_antichains};
use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, Order, Structure, bits};
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::question::Subject;

/// A value as an option. Each mask has a bit for each value of the day before.
#[derive(Clone, Copy, Default)]
pub(crate) struct Guard {
    /// Left's answers when Right moves to its negative.
    pub answers: u64,
    /// The values that are not at least any form in which Left has this option.
    pub blocks: u64,
}

/// The elements that are counted together, at `effort`.
fn part_size(effort: u32) -> usize {
    48 + 16 * effort as usize
}

/// Bounds on the antichains of `order`, or on the next day. `guards` has an entry for each id.
pub(crate) fn bounds(
    order: &Order,
    guards: &[Guard],
    subject: Subject,
    effort: u32,
) -> Result<Bounds> {
    let antichains = bound_antichains(order, part_size(effort))?;
    if subject == Subject::Antichains {
        return Ok(antichains);
    }
    // A self-negative has one set of options to choose, and any value has two.
    let sides = if subject == Subject::Values { 2 } else { 1 };
    let free_sets = BigUint::from(1_u32) << free_options(order, guards);
    Ok(Bounds { lower: free_sets.pow(sides), upper: antichains.upper.pow(sides) })
}

/// How many options can be taken or left at will, beside the guard that leaves the most to choose from.
fn free_options(order: &Order, guards: &[Guard]) -> usize {
    // Many guards block the same values, and so make the same options safe.
    let mut safe_beside = FxHashMap::default();
    let mut most = Vec::new();
    for (id, guard) in order.ids().zip(guards).filter(|(_, guard)| guard.blocks != 0) {
        let safe =
            safe_beside.entry(guard.blocks).or_insert_with(|| safe_options(guards, guard.blocks));
        // The guard must not be reversible itself, nor dominate a companion or be dominated by one.
        if !bits::contains(safe, id) {
            continue;
        }
        let mut companions = safe.clone();
        bits::subtract(&mut companions, order.up_set(id));
        bits::subtract(&mut companions, order.down_set(id));
        if bits::count(&companions) >= bits::count(&most) {
            most = companions;
        }
    }
    let members = bits::members(&most).collect_vec();
    Structure::of(&order.restricted(&members)).widest_antichain().len()
}

/// The set of the options whose answers are all `blocked`.
fn safe_options(guards: &[Guard], blocked: u64) -> Vec<u64> {
    let mut safe = bits::empty(guards.len());
    for place in guards.iter().positions(|option| option.answers & !blocked == 0) {
        bits::insert(&mut safe, Id::new(place));
    }
    safe
}
