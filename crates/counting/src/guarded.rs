//! Proved bounds on a day whose option sets cannot be counted.
//!
//! A canonical form is a pair of antichains, which gives the upper bound. For the lower one, Left keeps
//! one option, the *guard*, which blocks some values from being at least the form, and Right keeps its
//! negative. Any further options whose answers are all blocked are not reversible, so any two sets of
//! them, from one antichain, make a value of their own.

use down_sets::bound_antichains;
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

/// Bounds on the antichains of `order`, or on the next day. There is a guard for each id.
pub(crate) fn bounds(
    order: &Order,
    guards: &[Guard],
    subject: Subject,
    effort: u32,
) -> Result<[BigUint; 2]> {
    let [lower, upper] = bound_antichains(order, part_size(effort))?;
    let sets = || BigUint::from(1_u32) << free_options(order, guards);
    Ok(match subject {
        Subject::Antichains => [lower, upper],
        Subject::SelfNegatives => [sets(), upper],
        Subject::Values => [sets().pow(2), upper.pow(2)],
    })
}

/// How many options can be taken or left at will, beside the guard that leaves the most to choose from.
fn free_options(order: &Order, guards: &[Guard]) -> usize {
    let mut safe_beside = FxHashMap::default();
    let mut companions = |guard: Id| {
        let blocks = guards[guard.index()].blocks;
        let safe = safe_beside.entry(blocks).or_insert_with(|| {
            let mut safe = bits::empty(order.len());
            let ids = order.ids().filter(|id| guards[id.index()].answers & !blocks == 0);
            ids.for_each(|id| bits::insert(&mut safe, id));
            safe
        });
        let mut companions = bits::contains(safe, guard).then(|| safe.clone())?;
        bits::subtract(&mut companions, order.up_set(guard));
        bits::subtract(&mut companions, order.down_set(guard));
        Some(companions)
    };
    let candidates = order.ids().filter(|id| guards[id.index()].blocks != 0);
    let most = candidates.filter_map(&mut companions).max_by_key(|set| bits::count(set));
    let members = bits::members(&most.unwrap_or_default()).collect_vec();
    Structure::of(&order.restricted(&members)).widest_antichain().len()
}
