//! Essays 12, 14 and 16: the values of real games.
//!
//! The essays name neither their rulesets nor their caps. Each figure is therefore worked out on our
//! own population, twice: at its caps, and with every cap lower by 3.

mod caps;
mod fit;
mod reach;
mod width;

use crate::{Roster, Sweep, Witness};
use tables::{Cell, ToCell, grouped};
use value_core::{Spelling, Store};
use work::Progress;

use super::results::{Checked, Computed, Results};

/// Essay 16 raises its cap by this much.
const CAP_STEP: usize = 3;

/// The population at one of its two sets of caps.
struct Sample<'s> {
    store: &'s Store,
    spelling: Spelling,
    /// Which caps, and whether rulesets are left out.
    caps: &'static str,
    sweep: Sweep,
}

impl Sample<'_> {
    fn without(&self, rulesets: &[&str], caps: &'static str) -> Self {
        let mut sweep = self.sweep.clone();
        sweep.rulesets.retain(|swept| !rulesets.contains(&swept.name.as_str()));
        Sample { caps, sweep, ..*self }
    }

    fn figure<'f>(
        &self,
        results: &'f mut Results,
        key: &'static str,
        figure: impl ToCell,
    ) -> &'f mut Computed {
        let (rulesets, positions) = (self.sweep.rulesets.len(), self.sweep.positions());
        let population = format!("our {rulesets} rulesets at {}, {positions} positions", self.caps);
        let figure = results.ours(key, figure, &population);
        let kind = if self.caps.contains("sliding") { " in which no piece slides" } else { "" };
        figure.games =
            Some(format!("{} positions of {rulesets} rulesets{kind}", grouped(positions)));
        figure
    }

    fn conclusion<'f>(
        &self,
        results: &'f mut Results,
        key: &'static str,
        holds: bool,
    ) -> &'f mut Computed {
        let figure = self.figure(results, key, holds);
        figure.note += if holds { "; holds" } else { "; does not hold" };
        figure
    }

    fn describe(&self, witness: &Witness) -> String {
        let Witness { ruleset, position, size, value } = witness;
        format!("{ruleset} {position} has size {size} and birthday {}", self.store.birthday(*value))
    }
}

fn rounded(number: Option<f64>) -> Cell<'static> {
    number.map_or(Cell::Empty, |number| Cell::Real(number, 3))
}

pub(super) fn check(
    essays: &[u32],
    spelling: Spelling,
    results: &mut Results,
    progress: Progress<'_>,
) -> Checked {
    let store = &Store::new();
    let high = Sweep::run(store, &Roster::new(&["essays"], None)?, progress)?;
    let samples = [("low caps", high.lowered(CAP_STEP)), ("high caps", high)]
        .map(|(caps, sweep)| Sample { store, spelling, caps, sweep });
    for &essay in essays {
        let check = match essay {
            12 => reach::check,
            14 => width::check,
            _ => caps::check,
        };
        check(&samples, results.of_essay(essay))?;
    }
    Ok(())
}
