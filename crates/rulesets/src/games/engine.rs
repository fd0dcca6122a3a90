//! A solver behind an interface of text, so that games of any position type can be chosen by name.

use std::sync::Arc;

use value_core::{Handle, Outcome, Player};

use crate::analysis::{Analysis, Evaluation, MoveNames};
use crate::convention::Convention;
use crate::error::{Result, at_most};
use crate::limits;
use crate::outcome::{self, Played};
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::position::Listing;
use crate::positions::position::Position;
use crate::spectrum::Spectrum;
use crate::sum::addend::Addend;
use crate::value::misere_forms::{MisereForms, form_of};
use crate::value::solver::Solver;
use crate::value::valuation::Worth;
use crate::watch::Watch;

/// Positions are listed by one thread and solved by all, this many at a time.
const BATCH: usize = 1 << 15;

pub(crate) trait Engine: Send + Sync {
    fn value(&self, text: &str, watch: Watch) -> Result<Handle>;

    fn analyse(&self, text: &str, watch: Watch) -> Result<Analysis>;

    /// Who wins, unless only the search for a value can tell.
    fn outcome(&self, text: &str, watch: Watch) -> Result<Option<Analysis>>;

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        watch: Watch,
    ) -> Result<misere::Handle>;

    /// One position, as a part of a sum.
    fn addend(&self, text: &str) -> Result<Box<dyn Addend + '_>>;

    fn diagram(&self, text: &str) -> Result<Diagram>;

    fn table(
        &self,
        bound: u64,
        like: Option<&str>,
        largest_size: usize,
        watch: Watch,
    ) -> Result<Vec<Evaluation>>;

    fn period(&self, watch: Watch) -> Option<Period>;

    fn can_list(&self, size: usize) -> bool;

    fn spectrum(&self, size: usize, progress: crate::watch::Advance<'_>) -> Result<Spectrum>;

    #[cfg(test)]
    fn checked(&self) -> &dyn crate::twins::search::Checked;
}

impl<P: Position> Solver<'_, P> {
    #[inline(never)]
    fn analysis_by_theory(&self, position: &P, watch: Watch) -> Result<Option<Analysis>> {
        let Some(theory) = self.rules.theory() else { return Ok(None) };
        let Some(solution) = theory.solution(position, Convention::NORMAL, watch)? else {
            return Ok(None);
        };
        let mut moves = MoveNames::default();
        solution.winning_moves.iter().for_each(|to| moves.add(to));
        let mut verdict = Evaluation::open(position);
        verdict.value = solution.grundy.map(|heap| self.store.nimber(heap)).transpose()?;
        verdict.outcome = Some(Outcome::from_first_moves(solution.mover_wins, solution.mover_wins));
        Ok(Some(Analysis::whole(
            verdict,
            position.draw(),
            [moves.clone(), moves],
            solution.is_complete,
        )))
    }

    #[inline(never)]
    fn analysis_by_search(&self, position: &P, watch: Watch) -> Result<Analysis> {
        let mut search = self.search(watch, watch.steps());
        let worth = search.worth_of(position)?;
        let mut moves: [MoveNames; 2] = Default::default();
        for &side in self.sides {
            self.rules.options(position, side, &mut |option| {
                if self.valuation.wins(self.store, side, search.worth_of_move(position, &option)?) {
                    moves[side].add(&option);
                }
                Ok(())
            })?;
        }
        moves[Player::Right] = moves[self.asked_for(Player::Right)].clone();
        Ok(Analysis::whole(self.verdict(position, worth)?, position.draw(), moves, true))
    }

    #[inline(never)]
    fn verdict(&self, position: &P, worth: Worth) -> Result<Evaluation> {
        self.valuation.verdict(self.store, Evaluation::open(position), worth)
    }
}

/// Who wins `component`, of which `open` is known.
#[inline(never)]
fn analysis_of_winner(component: &dyn Addend, open: Evaluation, watch: Watch) -> Result<Analysis> {
    let winner = outcome::winner(&[(component, false)], watch)?;
    let mut moves: [MoveNames; 2] = Default::default();
    for (moves, found) in moves.iter_mut().zip(&winner.moves) {
        found.iter().for_each(|(_, name)| moves.add(name));
    }
    let are_all = moves.iter().all(|moves| moves.names.is_empty());
    let verdict = Evaluation { outcome: Some(winner.outcome()), ..open };
    Ok(Analysis::whole(verdict, component.drawing()?, moves, are_all))
}

/// The next `count` of `positions`.
#[inline(never)]
fn batch<P>(positions: &mut Listing<'_, P>, count: usize) -> Vec<P> {
    let mut batch = Vec::new();
    while batch.len() < count
        && let Some(position) = positions.next()
    {
        batch.push(position);
    }
    batch
}

impl<P: Position> Engine for Solver<'_, P> {
    fn value(&self, text: &str, watch: Watch) -> Result<Handle> {
        self.value_within(&self.rules.read(text)?, watch, watch.steps())
    }

    fn outcome(&self, text: &str, watch: Watch) -> Result<Option<Analysis>> {
        let played = Played { solver: self, position: self.rules.read(text)? };
        match self.analysis_by_theory(&played.position, watch)? {
            None if !self.scores_moves => {
                analysis_of_winner(&played, Evaluation::open(&played.position), watch).map(Some)
            }
            found => Ok(found),
        }
    }

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        watch: Watch,
    ) -> Result<misere::Handle> {
        let valuation = Arc::new(MisereForms { forms, sides: self.sides });
        let solver = Solver::new(self.store, self.rules.clone(), valuation);
        let mut search = solver.search(watch, watch.effort * limits::MISERE_STEPS);
        Ok(form_of(search.worth_of(&self.rules.read(text)?)?)
            .expect("a game is not over before it starts"))
    }

    fn addend(&self, text: &str) -> Result<Box<dyn Addend + '_>> {
        Ok(Box::new(Played { solver: self, position: self.rules.read(text)? }))
    }

    fn diagram(&self, text: &str) -> Result<Diagram> {
        Ok(self.rules.read(text)?.diagram())
    }

    fn analyse(&self, text: &str, watch: Watch) -> Result<Analysis> {
        let position = self.rules.read(text)?;
        match self.analysis_by_theory(&position, watch)? {
            Some(analysis) => Ok(analysis),
            None => self.analysis_by_search(&position, watch),
        }
    }

    fn table(
        &self,
        bound: u64,
        like: Option<&str>,
        largest_size: usize,
        watch: Watch,
    ) -> Result<Vec<Evaluation>> {
        let like = like.map(|text| self.rules.read(text)).transpose()?;
        let mut search = self.search(watch, watch.steps());
        let mut listing = self.rules.table(bound, like.as_ref())?;
        let sizes = if listing.is_some() { 0 } else { bound };
        at_most(
            sizes.try_into().unwrap_or(usize::MAX),
            largest_size,
            "for the size of this ruleset's tables",
        )?;
        let mut positions = Vec::new();
        for size in 0..=sizes as usize {
            let mut listing = listing.take().unwrap_or_else(|| self.rules.positions(size));
            positions.append(&mut batch(&mut listing, limits::TABLE_ROWS + 1 - positions.len()));
            at_most(positions.len(), limits::TABLE_ROWS, "rows of a table")?;
        }
        let mut rows = Vec::new();
        for position in &positions {
            rows.push(self.verdict(position, search.worth_of(position)?)?);
        }
        Ok(rows)
    }

    fn can_list(&self, size: usize) -> bool {
        self.rules.can_list(size)
    }

    fn period(&self, watch: Watch) -> Option<Period> {
        self.rules.theory()?.period(Convention::NORMAL, watch)
    }

    fn spectrum(&self, size: usize, progress: crate::watch::Advance<'_>) -> Result<Spectrum> {
        if let Some(theory) = self.rules.theory()
            && let Some(spectrum) = theory.spectrum(self.store, size)?
        {
            progress(spectrum.positions())?;
            return Ok(spectrum);
        }
        let mut spectrum = Spectrum::default();
        let mut positions = self.rules.positions(size);
        loop {
            let batch = batch(&mut positions, BATCH);
            if batch.is_empty() {
                return Ok(spectrum);
            }
            // What one position costs depends on what other threads have solved, so steps are not
            // counted: the size bounds the work.
            let value = |at| self.value_within(&batch[at], Watch::USUAL, u64::MAX);
            spectrum.add_all(batch.len(), &value, &|at| batch[at].to_string())?;
            progress(batch.len() as u64)?;
        }
    }

    #[cfg(test)]
    fn checked(&self) -> &dyn crate::twins::search::Checked {
        self
    }
}
