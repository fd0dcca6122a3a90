//! One search for what a position is worth.
//!
//! A position is worth the sum of its independent parts, and a part is worth what its options make
//! it. The search follows that definition, and counts its steps.

use value_core::{Handle, Player, budget};

use super::reach::steps_of_move_to;
use super::solver::Solver;
use super::valuation::Worth;
use crate::error::{Error, Result};
use crate::limits;
use crate::positions::position::Position;
use crate::settings::SearchSettings;

/// The room on the thread's stack is checked once in this many moves along a line of play.
const MOVES_PER_STACK_CHECK: u32 = 4;

/// The limit is checked, and progress reported, once in this many steps.
const STEPS_PER_REPORT: u64 = 1 << 16;

/// After this many steps in one part, a search guesses whether the part is vast. If it looks so, the
/// search estimates its reach at once.
const STEPS_BEFORE_A_GUESS: u64 = 1 << 16;

/// After this many steps in one part, a search estimates its reach whatever the guess was.
const STEPS_BEFORE_AN_ESTIMATE: u64 = 1 << 21;

/// One question's share of time and stack. What it solves is kept by its solver.
pub(crate) struct ValueSearch<'a, 's, P: Position> {
    solver: &'a Solver<'s, P>,
    settings: SearchSettings<'a>,
    /// The most steps that it may take. The searches of a sweep have no limit.
    limit: Option<u64>,
    steps: u64,
    /// How many of those steps have been taken from the [`budget`] of the whole question.
    charged_steps: u64,
    /// The number of steps at which the next report is due.
    next_report: u64,
    /// The part that the present line of play starts from, until its reach has been estimated.
    root: Option<Root<P>>,
    /// The number of moves in the present line of play.
    depth: u32,
    /// The worth of each option tried so far, for one position of the present line after another.
    options: Vec<Worth>,
}

/// A part of the position that was asked about, which may turn out to be beyond the limit.
struct Root<P> {
    part: P,
    /// The steps that had been taken when the search turned to this part.
    begun_at: u64,
    has_been_guessed_at: bool,
}

impl<P: Position> Drop for ValueSearch<'_, '_, P> {
    fn drop(&mut self) {
        // If this overdraws the budget, the next operation on it fails.
        _ = budget::spend(self.steps - self.charged_steps);
        // A search without a limit is one of many on all threads, which would fight over the count.
        if self.steps > 0 && self.limit.is_some() {
            self.solver.add_earlier_steps(self.steps);
        }
    }
}

impl<'a, 's, P: Position> ValueSearch<'a, 's, P> {
    /// A search that may take the steps that `settings` allows for a value.
    pub(crate) fn new(solver: &'a Solver<'s, P>, settings: SearchSettings<'a>) -> Self {
        ValueSearch::with_limit(solver, settings, Some(settings.value_steps()))
    }

    /// A search that may take `limit` steps, or any number.
    pub(crate) fn with_limit(
        solver: &'a Solver<'s, P>,
        settings: SearchSettings<'a>,
        limit: Option<u64>,
    ) -> Self {
        ValueSearch {
            solver,
            settings,
            limit,
            steps: 0,
            charged_steps: 0,
            next_report: STEPS_PER_REPORT.min(limit.unwrap_or(u64::MAX)),
            root: None,
            depth: 0,
            options: Vec::new(),
        }
    }

    /// The steps taken so far.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// The game value of a position, or an error if this game has no values.
    pub(crate) fn value(&mut self, position: P) -> Result<Handle> {
        let worth = self.worth(position)?;
        self.solver.value_of(worth)
    }

    /// What a position is worth: the sum of its parts.
    pub(crate) fn worth(&mut self, position: P) -> Result<Worth> {
        let Solver { store, rules, valuation, .. } = self.solver;
        self.spend(steps_of_move_to(&position))?;
        let mut total = None;
        rules.parts(position, &mut |part| {
            let worth = self.worth_of_part(part)?;
            total = match total {
                Some(total) => Some(self.metered(|_| valuation.sum(store, total, worth))?),
                None => Some(worth),
            };
            Ok(())
        })?;
        match total {
            Some(total) => Ok(total),
            None => valuation.nimber(store, 0),
        }
    }

    /// What the move from one position to another is worth, with any points that it scores.
    pub(crate) fn worth_of_move(&mut self, from: &P, to: &P) -> Result<Worth> {
        let worth = self.worth(to.clone())?;
        self.solver.valuation.of_move(from.heaps(), to.heaps(), worth)
    }

    /// What one part is worth: by theory, from memory, or else from its options.
    pub(crate) fn worth_of_part(&mut self, part: P) -> Result<Worth> {
        let solver = self.solver;
        if let Some(worth) = solver.by_theory(&part, self.settings)? {
            return Ok(worth);
        }
        let part = solver.rules.representative(part);
        if let Some(known) = solver.known(&part) {
            return Ok(known);
        }
        if self.depth == 0 {
            self.begin_root(&part)?;
        }

        self.depth += 1;
        if self.depth > limits::MOVES_IN_A_LINE {
            return Err(Error::line_too_long());
        }
        let worth = if self.depth.is_multiple_of(MOVES_PER_STACK_CHECK) {
            value_core::with_stack(|| self.worth_from_options(&part))?
        } else {
            self.worth_from_options(&part)?
        };
        self.depth -= 1;

        solver.remember(part, worth)?;
        Ok(worth)
    }

    fn worth_from_options(&mut self, part: &P) -> Result<Worth> {
        let Solver { store, valuation, sides, .. } = self.solver;
        let left_start = self.options.len();
        self.push_options(part, Player::Left)?;
        let right_start = self.options.len();
        if !sides.is_impartial() {
            self.push_options(part, Player::Right)?;
        }
        let worth = self.metered(|options| {
            let left = &options[left_start..right_start];
            let right = &options[right_start..];
            valuation.of_options(store, [left, right])
        });
        self.options.truncate(left_start);
        worth
    }

    /// Adds the worth of each move of `side` to [`ValueSearch::options`].
    fn push_options(&mut self, part: &P, side: Player) -> Result<()> {
        let solver = self.solver;
        solver.rules.options(part, side, &mut |option| {
            let worth = if solver.scores_moves {
                self.worth_of_move(part, &option)?
            } else {
                self.worth(option)?
            };
            self.options.push(worth);
            Ok(())
        })
    }

    /// Runs an operation of the store, which may read [`ValueSearch::options`], and pays for its work.
    fn metered(&mut self, operation: impl FnOnce(&[Worth]) -> Result<Worth>) -> Result<Worth> {
        let Solver { store, valuation, .. } = self.solver;
        let work_before = valuation.work(store);
        let worth = operation(&self.options)?;
        let work = valuation.work(store) - work_before;
        // The store has taken its own steps from the budget.
        self.charged_steps += work;
        self.spend(1 + work)?;
        Ok(worth)
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps > self.next_report { self.report() } else { Ok(()) }
    }

    /// Settles with the budget, refuses a search that cannot finish, and reports progress.
    #[cold]
    fn report(&mut self) -> Result<()> {
        let limit = self.limit.unwrap_or(u64::MAX);
        let uncharged = self.steps - self.charged_steps;
        self.charged_steps = self.steps;
        if self.steps > limit || budget::spend(uncharged).is_err() || self.root_is_beyond(limit) {
            return Err(Error::OutOfSteps { limit });
        }
        (self.settings.progress)("Searching for the value", self.steps, limit)?;
        self.next_report = limit.min(self.steps + STEPS_PER_REPORT);
        Ok(())
    }

    /// Turns to a part of the position that was asked about, unless its ruleset knows it is too large.
    fn begin_root(&mut self, part: &P) -> Result<()> {
        let Some(limit) = self.limit else { return Ok(()) };
        if self.solver.excludes_by_rule(part, limit) {
            return Err(Error::OutOfSteps { limit });
        }
        self.root =
            Some(Root { part: part.clone(), begun_at: self.steps, has_been_guessed_at: false });
        Ok(())
    }

    /// Whether the root is now found to need more than `limit` steps. An estimate is costly, so it is
    /// made only once, and only when the root has taken long.
    fn root_is_beyond(&mut self, limit: u64) -> bool {
        let Some(root) = &mut self.root else { return false };
        let steps_in_root = self.steps - root.begun_at;
        if steps_in_root < STEPS_BEFORE_AN_ESTIMATE {
            if steps_in_root < STEPS_BEFORE_A_GUESS || root.has_been_guessed_at {
                return false;
            }
            root.has_been_guessed_at = true;
            if !self.solver.reach(&root.part, self.settings, limit).looks_vast() {
                return false;
            }
        }
        let is_beyond = self.solver.excludes(&root.part, self.settings, limit);
        self.root = None;
        is_beyond
    }
}
