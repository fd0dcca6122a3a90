//! Looking for witnesses.

use std::cell::Cell;

use rulesets::{FoundDigraph, search_digraphs};
use value_core::Store;
use work::Progress;

use super::error::Result;
use super::roster::Roster;
use super::sweep::Sweep;
use super::witness::{LAST_DAY, Witness};

const DIGRAPHS: &str = "digraph-placement";

/// Witnesses for the values born by day 3: the smallest in each ruleset of the essays' population,
/// and those of Digraph Placement that [`search_digraphs`] finds with `seed` and `tries`.
pub fn search_witnesses(
    store: &Store,
    seed: u64,
    tries: u64,
    progress: Progress<'_>,
) -> Result<Vec<Witness>> {
    let sweep = Sweep::run(store, &Roster::new(&["essays"], None)?, progress)?;
    let early = sweep.witnesses().filter(|witness| witness.is_listed(store));
    // The search spends `tries` on each of its two largest orders, and a seventh of that on the rest.
    let total = tries.saturating_mul(15) / 7;
    let done = Cell::new(0);
    let digraphs = search_digraphs(store, LAST_DAY.into(), seed, tries, &|more| {
        done.set(done.get() + more);
        progress("searching digraphs", total.min(done.get()), total)
    })?;
    let digraphs =
        digraphs.into_iter().map(|FoundDigraph { value, position, vertices: size, .. }| Witness {
            ruleset: DIGRAPHS.to_owned(),
            position,
            size,
            value,
        });
    Ok(early.cloned().chain(digraphs).collect())
}
