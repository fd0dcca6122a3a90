//! A ruleset with the parts that have been solved.
//!
//! Each part is solved once, under its representative, and all threads share the results.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use value_core::{Handle, Store};
use work::{SharedMap, shared_map};

use super::reach::Reach;
use super::valuation::{Sides, Valuation, Worth};
use crate::error::{Error, Result};
use crate::limits;
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::settings::SearchSettings;

/// The rules of a game, what its positions are worth, and the worth of each part solved so far.
pub(crate) struct Solver<'s, P: Position> {
    pub(crate) store: &'s Store,
    pub(crate) rules: Arc<dyn Ruleset<Position = P>>,
    pub(crate) valuation: Arc<dyn Valuation + 's>,
    // The next three fields are asked of the valuation once, since a search reads them at every move.
    pub(crate) sides: Sides,
    pub(crate) scores_moves: bool,
    heeds_theory: bool,
    solved: SharedMap<P, Worth>,
    /// The memory that `solved` holds.
    solved_bytes: AtomicU64,
    /// The steps of the searches so far, which later searches need not repeat.
    earlier_steps: AtomicU64,
}

impl<'s, P: Position> Solver<'s, P> {
    pub(crate) fn new(
        store: &'s Store,
        rules: Arc<dyn Ruleset<Position = P>>,
        valuation: Arc<dyn Valuation + 's>,
    ) -> Self {
        Solver {
            store,
            sides: valuation.sides(),
            scores_moves: valuation.scores_moves(),
            heeds_theory: valuation.heeds_theory() && rules.theory().is_some(),
            rules,
            valuation,
            solved: shared_map(),
            solved_bytes: AtomicU64::new(0),
            earlier_steps: AtomicU64::new(0),
        }
    }

    /// A solver of the same game that has solved nothing yet, and keeps its values in `store`.
    pub(crate) fn afresh<'a>(&'a self, store: &'a Store) -> Solver<'a, P> {
        Solver::new(store, self.rules.clone(), self.valuation.clone())
    }

    /// The game value that a worth stands for, or an error if this game has no values.
    pub(crate) fn value_of(&self, worth: Worth) -> Result<Handle> {
        self.valuation.needed_value(self.store, worth)
    }

    /// The worth of a part, if the ruleset's theory knows it.
    #[inline]
    pub(crate) fn by_theory(&self, part: &P, settings: SearchSettings) -> Result<Option<Worth>> {
        if self.heeds_theory
            && let Some(theory) = self.rules.theory()
            && let Some(grundy) = theory.grundy(part, settings)?
        {
            return self.valuation.nimber(self.store, grundy).map(Some);
        }
        Ok(None)
    }

    /// The worth of a representative that is solved already.
    pub(crate) fn known(&self, part: &P) -> Option<Worth> {
        self.solved.get(part).map(|known| *known)
    }

    /// Keeps the worth of a representative, within the limit on memory.
    pub(super) fn remember(&self, part: P, worth: Worth) -> Result<()> {
        // A hash table that has just doubled is less than half full.
        let bytes = 5 * size_of::<(P, Worth)>() / 2 + part.spilled_bytes();
        // Two threads may solve the same part, and it must count once.
        let is_new = self.solved.insert(part, worth).is_none();
        if is_new && self.solved_bytes.fetch_add(bytes as u64, Relaxed) > limits::MEMORY_BYTES {
            return Err(Error::OutOfMemory);
        }
        Ok(())
    }

    /// Notes the steps of a search that has ended.
    pub(super) fn add_earlier_steps(&self, steps: u64) {
        self.earlier_steps.fetch_add(steps, Relaxed);
    }

    /// Whether the ruleset's own bound for `part` is beyond a search of `limit` steps.
    pub(crate) fn excludes_by_rule(&self, part: &P, limit: u64) -> bool {
        self.rules.least_steps(part) > self.steps_at_hand(limit)
    }

    /// Whether the value of `part` is beyond a search of `limit` steps. False where that is in doubt.
    pub(crate) fn excludes(&self, part: &P, settings: SearchSettings, limit: u64) -> bool {
        self.excludes_by_rule(&self.rules.representative(part.clone()), limit)
            || self.reach(part, settings, limit).exceeds_limit()
    }

    /// The question whether the value of `part` is beyond a search of `limit` steps.
    pub(super) fn reach<'a>(
        &'a self,
        part: &P,
        settings: SearchSettings<'a>,
        limit: u64,
    ) -> Reach<'a, P> {
        Reach::new(&*self.rules, self.sides, settings, part.clone(), self.steps_at_hand(limit))
    }

    /// The steps of a search, with those of the earlier searches whose results it can use.
    fn steps_at_hand(&self, limit: u64) -> f64 {
        limit as f64 + self.earlier_steps.load(Relaxed) as f64
    }
}
