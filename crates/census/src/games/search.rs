//! Making the built-in witnesses.

use std::cell::Cell;

use rulesets::search_digraphs;
use tables::Progress;
use value_core::Store;

use super::coverage::LAST_DAY;
use super::error::Result;
use super::plan::Plan;
use super::sweep::Sweep;
use super::witness::Witness;

const DIGRAPHS: &str = "digraph-placement";

/// Witnesses for the values born by day 3: the smallest in each ruleset of the essays' population,
/// and those of Digraph Placement that [`search_digraphs`] finds with `seed` and `tries`.
pub fn search_witnesses(
    store: &Store,
    seed: u64,
    tries: u64,
    progress: Progress<'_>,
) -> Result<Vec<Witness>> {
    let sweep = Sweep::run(store, &Plan::new(&["essays"], None)?, progress)?;
    let early = sweep.witnesses().filter(|w| store.birthday(w.value) <= LAST_DAY.into());
    // Two orders in full, and a geometric series below them.
    let (done, total) = (Cell::new(0), tries.saturating_mul(15) / 7);
    let advance = |more| {
        done.update(|done| done + more);
        progress("searching digraphs", total.min(done.get()), total);
    };
    let digraphs = search_digraphs(store, LAST_DAY.into(), seed, tries, &advance)?;
    let digraphs = digraphs.into_iter().map(|(value, position, size)| Witness {
        ruleset: DIGRAPHS.to_owned(),
        position,
        size,
        value,
    });
    Ok(early.cloned().chain(digraphs).collect())
}
