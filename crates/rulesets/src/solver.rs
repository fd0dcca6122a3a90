//! The memoised solver.
//!
//! A position is worth the sum of its independent parts, and a part is worth what its options make
//! it. Each part is solved once, under its representative, and all threads share the results.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use value_core::{SharedMap, Store, Value, shared_map};

use crate::error::{Error, Result, SOLVED_GIB, invalid};
use crate::limits;
use crate::reach::{Reach, steps_of_move_to};
use crate::ruleset::{Position, Ruleset};
use crate::valuation::Valuation;
use crate::watch::Watch;

/// The stack is checked once in this many moves.
const MOVES_PER_CHECK: u32 = 4;

const STEPS_PER_REPORT: u64 = 1 << 16;

/// After this many steps in one part, a search asks whether that part is out of reach. It asks after the
/// smaller number if the part looks vast.
const GLANCE_STEPS: u64 = 1 << 16;
const TRIAL_STEPS: u64 = 1 << 21;

/// Finds the value of a position under misère play.
type MisereValuer<'s, P, V> =
    fn(&Solver<'s, P, V>, P, &misere::Store, Watch) -> Result<misere::Value>;

pub(crate) struct Solver<'s, P: Position, V: Valuation<P>> {
    pub(crate) store: &'s Store,
    pub(crate) rules: Arc<dyn Ruleset<Position = P>>,
    pub(crate) valuation: V,
    pub(crate) misere_valuer: Option<MisereValuer<'s, P, V>>,
    solved: SharedMap<P, V::Worth>,
    bytes: AtomicU64,
    /// The steps of the searches so far, which later ones need not repeat.
    earlier_steps: AtomicU64,
}

impl<'s, P: Position, V: Valuation<P>> Solver<'s, P, V> {
    pub(crate) fn new(
        store: &'s Store,
        rules: Arc<dyn Ruleset<Position = P>>,
        valuation: V,
    ) -> Self {
        Solver {
            store,
            rules,
            valuation,
            misere_valuer: None,
            solved: shared_map(),
            bytes: AtomicU64::new(0),
            earlier_steps: AtomicU64::new(0),
        }
    }

    /// A search that may take `limit` steps.
    pub(crate) fn search<'a>(&'a self, watch: Watch<'a>, limit: u64) -> Search<'a, 's, P, V> {
        let next_report = limit.min(STEPS_PER_REPORT);
        Search {
            solver: self,
            watch,
            limit,
            steps: 0,
            next_report,
            on_trial: None,
            depth: 0,
            moves: Vec::new(),
        }
    }

    /// What a search of `limit` steps can reach.
    pub(crate) fn reach<'a>(&'a self, watch: Watch<'a>, limit: u64) -> Reach<'a, P> {
        let limit = limit as f64 + self.earlier_steps.load(Relaxed) as f64;
        Reach { rules: &*self.rules, sides: V::SIDES, watch, limit }
    }

    pub(crate) fn value_of(&self, worth: V::Worth) -> Result<Value> {
        (self.valuation.value(self.store, worth)?)
            .ok_or_else(|| invalid!("only normal play without scores has values"))
    }

    pub(crate) fn by_theory(&self, part: &P, watch: Watch) -> Result<Option<V::Worth>> {
        let Some(theory) = self.rules.theory().filter(|_| V::HEEDS_THEORY) else { return Ok(None) };
        theory.grundy(part, watch)?.map(|heap| self.valuation.nimber(self.store, heap)).transpose()
    }

    /// The worth of a representative that is solved already.
    pub(crate) fn known(&self, part: &P) -> Option<V::Worth> {
        self.solved.get(part).map(|known| *known)
    }

    fn remember(&self, part: P, worth: V::Worth) -> Result<()> {
        // A hash table that has just doubled is less than half full.
        let bytes = 5 * size_of::<(P, V::Worth)>() / 2 + part.spilled_bytes();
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
pub(crate) struct Search<'a, 's, P: Position, V: Valuation<P>> {
    solver: &'a Solver<'s, P, V>,
    watch: Watch<'a>,
    limit: u64,
    steps: u64,
    /// The steps at which the limit is next looked at, and progress reported.
    next_report: u64,
    /// The part that the present line starts from, until its reach has been looked into.
    on_trial: Option<Trial<P>>,
    depth: u32,
    /// The moves tried so far in each position of the present line of play.
    moves: Vec<V::Worth>,
}

struct Trial<P> {
    part: P,
    begun_at: u64,
    is_glanced_at: bool,
}

impl<P: Position, V: Valuation<P>> Drop for Search<'_, '_, P, V> {
    /// A search without a limit is one of many on all threads, which would fight over the count.
    fn drop(&mut self) {
        if self.steps > 0 && self.limit < u64::MAX {
            self.solver.earlier_steps.fetch_add(self.steps, Relaxed);
        }
    }
}

impl<P: Position, V: Valuation<P>> Search<'_, '_, P, V> {
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn worth(&mut self, position: P) -> Result<V::Worth> {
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

    pub(crate) fn worth_of_move(&mut self, from: &P, to: P) -> Result<V::Worth> {
        let valuation = &self.solver.valuation;
        if !V::SCORES_MOVES {
            return self.worth(to);
        }
        valuation.of_move(from, &to, self.worth(to.clone())?)
    }

    pub(crate) fn worth_of_part(&mut self, part: P) -> Result<V::Worth> {
        let solver = self.solver;
        if let Some(worth) = solver.by_theory(&part, self.watch)? {
            return Ok(worth);
        }
        let part = solver.rules.representative(part);
        if let Some(known) = solver.known(&part) {
            return Ok(known);
        }
        if self.depth == 0 && self.limit < u64::MAX {
            if solver.reach(self.watch, self.limit).excludes_by_rule(&part) {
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

    fn worth_of_options(&mut self, part: &P) -> Result<V::Worth> {
        let Solver { store, rules, valuation, .. } = self.solver;
        let mut starts = [self.moves.len(); 3];
        for &side in V::SIDES {
            rules.options(part, side, &mut |option| {
                let worth = self.worth_of_move(part, option)?;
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
    fn metered<T>(&mut self, operation: impl FnOnce(&[V::Worth]) -> Result<T>) -> Result<T> {
        let Solver { store, valuation, .. } = self.solver;
        let before = valuation.work(store);
        let result = operation(&self.moves)?;
        self.spend(1 + valuation.work(store) - before)?;
        Ok(result)
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps > self.next_report { self.report() } else { Ok(()) }
    }

    fn is_out_of_reach(&mut self) -> bool {
        let (reach, steps) = (self.solver.reach(self.watch, self.limit), self.steps);
        let is_due = |trial: &mut Trial<P>| match steps - trial.begun_at {
            ..GLANCE_STEPS => false,
            TRIAL_STEPS.. => true,
            _ => {
                !std::mem::replace(&mut trial.is_glanced_at, true) && reach.looks_vast(&trial.part)
            }
        };
        self.on_trial.take_if(is_due).is_some_and(|trial| reach.excludes(&trial.part))
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        if self.steps > self.limit {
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
