//! Our population of real games at one set of caps, and how a figure on it is reported.

use tables::{Cell, ToCell, grouped};
use value_core::{Spelling, Store};

use crate::results::{Computed, Results};
use crate::sweeps::sweep::Sweep;
use crate::sweeps::witness::Witness;

/// The rulesets in which pieces slide.
pub(super) const SLIDING: [&str; 4] = ["toads-and-frogs", "push", "shove", "ski-jumps"];

/// How far the rulesets are swept.
#[derive(Clone, Copy)]
pub(super) enum Caps {
    Low,
    High,
}

/// The population at one of its two sets of caps.
pub(super) struct CappedSweep<'s> {
    pub store: &'s Store,
    pub spelling: Spelling,
    pub sweep: Sweep,
    caps: Caps,
    has_sliding_games: bool,
}

impl<'s> CappedSweep<'s> {
    pub fn new(store: &'s Store, spelling: Spelling, caps: Caps, sweep: Sweep) -> CappedSweep<'s> {
        CappedSweep { store, spelling, sweep, caps, has_sliding_games: true }
    }

    /// The same population without the rulesets in which pieces slide.
    pub fn without_sliding_games(&self) -> CappedSweep<'s> {
        let mut sweep = self.sweep.clone();
        sweep.rulesets.retain(|swept| !SLIDING.contains(&swept.name.as_str()));
        CappedSweep { sweep, has_sliding_games: false, ..*self }
    }

    /// The words that tell this population from the others, in notes and tables.
    pub fn label(&self) -> &'static str {
        match (self.caps, self.has_sliding_games) {
            (Caps::Low, true) => "low caps",
            (Caps::High, true) => "high caps",
            (Caps::Low, false) => "low caps without sliding games",
            (Caps::High, false) => "high caps without sliding games",
        }
    }

    /// Adds to `results` our `figure` on this population for the claim `key`.
    pub fn figure<'r>(
        &self,
        results: &'r mut Results,
        key: &'static str,
        figure: impl ToCell,
    ) -> &'r mut Computed {
        let rulesets = self.sweep.rulesets.len();
        let positions = self.sweep.positions();
        let kind = if self.has_sliding_games { "" } else { " in which no piece slides" };
        let added = results.ours(key, figure, self.label());
        added.games =
            Some(format!("{} positions of {rulesets} rulesets{kind}", grouped(positions)));
        added
    }

    /// Adds to `results` whether the law `key` holds on this population, with the figure that is the `reason`.
    pub fn conclusion<'r>(
        &self,
        results: &'r mut Results,
        key: &'static str,
        holds: bool,
        reason: String,
    ) -> &'r mut Computed {
        let added = self.figure(results, key, holds);
        added.note(reason);
        added
    }

    /// A remark that gives the size and the birthday of `witness`.
    pub fn describe(&self, witness: &Witness) -> String {
        let Witness { ruleset, position, size, value } = witness;
        format!("{ruleset} {position} has size {size} and birthday {}", self.store.birthday(*value))
    }
}

/// `number` to three significant digits.
pub(super) fn rounded(number: Option<f64>) -> Cell<'static> {
    number.map_or(Cell::Empty, |number| Cell::Real(number, 3))
}
