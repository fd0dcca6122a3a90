//! The memoised solver.
//!
//! A position is worth the sum of its independent parts, and a part is worth what its options make
//! it. Each part is solved once, under its representative, and all threads share the results.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use value_core::{Handle, Player, Store, budget};
use work::{SharedMap, shared_map};

use crate::error::{Error, Result, SOLVED_GIB};
use crate::limits;
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::value::explorer::{Parts, steps_of_move_to};
use crate::value::reach::Reach;
use crate::value::valuation::{Valuation, Worth, asked_for};
use crate::watch::Watch;

/// The stack is checked once in this many moves.
const MOVES_PER_CHECK: u32 = 4;

const STEPS_PER_REPORT: u64 = 1 << 16;

/// After this many steps in one part, a search asks whether that part is out of reach. It asks after the
/// smaller number if the part looks vast.
const GLANCE_STEPS: u64 = 1 << 16;
const TRIAL_STEPS: u64 = 1 << 21;

pub(crate) struct Solver<'s, P: Position> {
    pub(crate) store: &'s Store,
    pub(crate) rules: Arc<dyn Ruleset<Position = P>>,
    pub(crate) valuation: Arc<dyn Valuation + 's>,
    /// What the valuation says of itself, which is needed at every move.
    pub(crate) sides: &'static [Player],
    pub(crate) scores_moves: bool,
    heeds_theory: bool,
    solved: SharedMap<P, Worth>,
    bytes: AtomicU64,
    /// The steps of the searches so far, which later ones need not repeat.
    earlier_steps: AtomicU64,
}

impl<'s, P: Position> Solver<'s, P> {
    #[inline(never)]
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
            bytes: AtomicU64::new(0),
            earlier_steps: AtomicU64::new(0),
        }
    }

    /// A search that may take `limit` steps.
    pub(crate) fn search<'a>(&'a self, watch: Watch<'a>, limit: u64) -> Search<'a, 's, P> {
        let next_report = limit.min(STEPS_PER_REPORT);
        Search {
            solver: self,
            watch,
            limit,
            steps: 0,
            charged: 0,
            next_report,
            on_trial: None,
            depth: 0,
            moves: Vec::new(),
        }
    }

    /// The value of a position, from a search of its own.
    #[inline(never)]
    pub(crate) fn value_within(&self, position: &P, watch: Watch, limit: u64) -> Result<Handle> {
        self.value_of(self.search(watch, limit).worth_of(position)?)
    }

    /// A search of `limit` steps has those of the earlier ones too.
    fn steps_at_hand(&self, limit: u64) -> f64 {
        limit as f64 + self.earlier_steps.load(Relaxed) as f64
    }

    /// Whether the ruleset's own bound for `part` is beyond a search of `limit` steps.
    pub(crate) fn excludes_by_rule(&self, part: &P, limit: u64) -> bool {
        self.rules.least_steps(part) > self.steps_at_hand(limit)
    }

    /// Whether the value of `part` is beyond a search of `limit` steps. False where that is in doubt.
    #[inline(never)]
    pub(crate) fn excludes(&self, part: &P, watch: Watch, limit: u64) -> bool {
        self.excludes_by_rule(&self.rules.representative(part.clone()), limit)
            || self.reach(part, watch, limit).passes()
    }

    #[inline(never)]
    fn reach<'a>(&'a self, part: &P, watch: Watch<'a>, limit: u64) -> Reach<'a> {
        let parts = Parts::new(&*self.rules, self.sides, watch, part.clone());
        Reach::new(Box::new(parts), self.steps_at_hand(limit))
    }

    pub(crate) fn value_of(&self, worth: Worth) -> Result<Handle> {
        self.valuation.needed_value(self.store, worth)
    }

    /// The player whose options are listed for those of `side`.
    pub(crate) fn asked_for(&self, side: Player) -> Player {
        asked_for(self.sides, side)
    }

    #[inline]
    pub(crate) fn by_theory(&self, part: &P, watch: Watch) -> Result<Option<Worth>> {
        let Some(theory) = self.heeds_theory.then(|| self.rules.theory()).flatten() else {
            return Ok(None);
        };
        theory.grundy(part, watch)?.map(|heap| self.valuation.nimber(self.store, heap)).transpose()
    }

    /// The worth of a representative that is solved already.
    #[inline(never)]
    pub(crate) fn known(&self, part: &P) -> Option<Worth> {
        self.solved.get(part).map(|known| *known)
    }

    #[inline(never)]
    fn remember(&self, part: P, worth: Worth) -> Result<()> {
        // A hash table that has just doubled is less than half full.
        let bytes = 5 * size_of::<(P, Worth)>() / 2 + part.spilled_bytes();
        // Two threads may solve the same part, and it must count once.
        let is_new = self.solved.insert(part, worth).is_none();
        if is_new && self.bytes.fetch_add(bytes as u64, Relaxed) > limits::MEMORY_BYTES {
            let limit = limits::MEMORY_BYTES >> 30;
            return Err(Error::TooLarge { limit, unit: SOLVED_GIB });
        }
        Ok(())
    }
}

/// One question's share of time and stack.
pub(crate) struct Search<'a, 's, P: Position> {
    solver: &'a Solver<'s, P>,
    watch: Watch<'a>,
    limit: u64,
    steps: u64,
    /// Those that the [`budget`] of the whole question knows of.
    charged: u64,
    /// The steps at which the limit is next looked at, and progress reported.
    next_report: u64,
    /// The part that the present line starts from, until its reach has been looked into.
    on_trial: Option<Trial<P>>,
    depth: u32,
    /// The moves tried so far in each position of the present line of play.
    moves: Vec<Worth>,
}

struct Trial<P> {
    part: P,
    begun_at: u64,
    is_glanced_at: bool,
}

impl<P: Position> Drop for Search<'_, '_, P> {
    /// A search without a limit is one of many on all threads, which would fight over the count.
    fn drop(&mut self) {
        _ = budget::spend(self.steps - self.charged);
        if self.steps > 0 && self.limit < u64::MAX {
            self.solver.earlier_steps.fetch_add(self.steps, Relaxed);
        }
    }
}

impl<P: Position> Search<'_, '_, P> {
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// For calls from outside the search, which need no copy of its code.
    #[inline(never)]
    pub(crate) fn worth_of(&mut self, position: &P) -> Result<Worth> {
        self.worth(position.clone())
    }

    fn worth(&mut self, position: P) -> Result<Worth> {
        let Solver { store, rules, valuation, .. } = self.solver;
        self.spend(steps_of_move_to(&position))?;
        let mut total = None;
        rules.parts(position, &mut |part| {
            let worth = self.worth_of_part(part)?;
            total = Some(match total {
                Some(total) => self.metered(|_| valuation.sum(store, total, worth))?,
                None => worth,
            });
            Ok(())
        })?;
        total.map_or_else(|| valuation.nimber(store, 0), Ok)
    }

    #[inline(never)]
    pub(crate) fn worth_of_move(&mut self, from: &P, to: &P) -> Result<Worth> {
        let worth = self.worth_of(to)?;
        self.solver.valuation.of_move(from.heaps(), to.heaps(), worth)
    }

    pub(crate) fn worth_of_part(&mut self, part: P) -> Result<Worth> {
        let solver = self.solver;
        if let Some(worth) = solver.by_theory(&part, self.watch)? {
            return Ok(worth);
        }
        let part = solver.rules.representative(part);
        if let Some(known) = solver.known(&part) {
            return Ok(known);
        }
        if self.depth == 0 && self.limit < u64::MAX {
            if solver.excludes_by_rule(&part, self.limit) {
                return Err(Error::OutOfSteps { limit: self.limit });
            }
            self.on_trial =
                Some(Trial { part: part.clone(), begun_at: self.steps, is_glanced_at: false });
        }
        self.depth += 1;
        let worth = if self.depth > limits::MOVES_IN_A_LINE {
            let limit = limits::MOVES_IN_A_LINE.into();
            Err(Error::TooLarge { limit, unit: "moves in one line of play" })
        } else if self.depth.is_multiple_of(MOVES_PER_CHECK) {
            value_core::with_stack(|| self.worth_of_options(&part))
        } else {
            self.worth_of_options(&part)
        }?;
        self.depth -= 1;
        solver.remember(part, worth)?;
        Ok(worth)
    }

    fn worth_of_options(&mut self, part: &P) -> Result<Worth> {
        let Solver { store, rules, valuation, .. } = self.solver;
        let mut starts = [self.moves.len(); 3];
        for &side in self.solver.sides {
            rules.options(part, side, &mut |option| {
                let worth = if self.solver.scores_moves {
                    self.worth_of_move(part, &option)
                } else {
                    self.worth(option)
                }?;
                self.moves.push(worth);
                Ok(())
            })?;
            starts[1 + side as usize..].fill(self.moves.len());
        }
        let [left, right, _] = starts;
        let worth =
            self.metered(|moves| valuation.of_moves(store, [&moves[left..right], &moves[right..]]));
        self.moves.truncate(left);
        worth
    }

    /// Runs an operation of the store, and pays for its work.
    fn metered<T>(&mut self, operation: impl FnOnce(&[Worth]) -> Result<T>) -> Result<T> {
        let Solver { store, valuation, .. } = self.solver;
        let before = valuation.work(store);
        let result = operation(&self.moves)?;
        let work = valuation.work(store) - before;
        // The store has taken its own steps from the budget.
        self.charged += work;
        self.spend(1 + work)?;
        Ok(result)
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps > self.next_report { self.report() } else { Ok(()) }
    }

    fn is_out_of_reach(&mut self) -> bool {
        let Search { solver, watch, limit, steps, .. } = *self;
        let is_due = |trial: &mut Trial<P>| match steps - trial.begun_at {
            ..GLANCE_STEPS => false,
            TRIAL_STEPS.. => true,
            _ => {
                !std::mem::replace(&mut trial.is_glanced_at, true)
                    && solver.reach(&trial.part, watch, limit).looks_passed()
            }
        };
        self.on_trial
            .take_if(is_due)
            .is_some_and(|trial| solver.excludes(&trial.part, watch, limit))
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        let uncharged = self.steps - std::mem::replace(&mut self.charged, self.steps);
        if self.steps > self.limit || budget::spend(uncharged).is_err() {
            return Err(Error::OutOfSteps { limit: self.limit });
        }
        if self.is_out_of_reach() {
            return Err(Error::OutOfSteps { limit: self.limit });
        }
        (self.watch.progress)("Searching for the value", self.steps, self.limit)?;
        self.next_report = self.limit.min(self.steps + STEPS_PER_REPORT);
        Ok(())
    }
}
