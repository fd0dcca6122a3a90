//! Essays 12, 14 and 16: the values of real games. The module `sweeps` solves the positions.
//!
//! The essays name neither their rulesets nor their caps, the largest sizes that they tried. Each figure
//! is therefore worked out on our own population, twice: at its caps, and with every cap lower by 3.

mod capped;
mod excess_by_ruleset;
mod excess_by_value;
mod fit;
mod reach;

use itertools::Itertools;
use value_core::{Spelling, Store};
use work::Progress;

use self::capped::{CappedSweep, Caps, SLIDING};
use crate::days::Fallible;
use crate::results::Results;
use crate::sweeps::roster::{ESSAYS as ROSTER, Roster};
use crate::sweeps::sweep::Sweep;

/// Essay 16 raises its cap by this much.
const CAP_STEP: usize = 3;

/// Computes the figures of one essay from the sweeps at the low and the high caps.
type Computation = fn(&[CappedSweep<'_>; 2], &mut Results) -> Fallible;

const ESSAYS: [(u32, Computation); 3] =
    [(12, reach::compute), (14, excess_by_value::compute), (16, excess_by_ruleset::compute)];

/// Which rulesets and sizes the findings on real games are about, in a paragraph.
pub fn real_games() -> String {
    let caps = ROSTER.iter().map(|(ruleset, cap)| format!("{ruleset} to {cap}")).join(", ");
    format!(
        "Essays {} name neither their games nor their sizes. We took every position of {} rulesets up to \
         these sizes: {caps}. We also tried sizes that are {CAP_STEP} less. The sliding games \
         are {}.",
        ESSAYS.iter().map(|(number, _)| number).join(", "),
        ROSTER.len(),
        SLIDING.join(", "),
    )
}

/// Adds the figures of those of the three essays that are `wanted` to `results`.
pub(crate) fn compute(
    wanted: &[u32],
    spelling: Spelling,
    results: &mut Results,
    progress: Progress<'_>,
) -> Fallible {
    if !ESSAYS.iter().any(|(number, _)| wanted.contains(number)) {
        return Ok(());
    }
    let store = &Store::new();
    let high = Sweep::run(store, &Roster::new(&["essays"], None)?, progress)?;
    let sweeps = [
        CappedSweep::new(store, spelling, Caps::Low, high.lowered(CAP_STEP)),
        CappedSweep::new(store, spelling, Caps::High, high),
    ];
    for (number, computation) in ESSAYS {
        if wanted.contains(&number) {
            computation(&sweeps, results.of_essay(number))?;
        }
    }
    Ok(())
}
