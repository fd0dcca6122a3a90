//! A solver behind an interface of text, so that games of any position type can be chosen by name.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use value_core::{Outcome, Player, Value, parallel};

use crate::analysis::{Analysis, Evaluation};
use crate::convention::Convention;
use crate::error::{Error, Result, at_most};
use crate::limits;
use crate::outcome::{self, Component, Played};
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::position::Position;
use crate::ruleset::Solution;
use crate::spectrum::Spectrum;
use crate::sum::addend::Addend;
use crate::value::misere_forms::{MisereForms, form_of};
use crate::value::solver::Solver;
use crate::watch::Watch;

/// Positions are listed by one thread and solved by all, this many at a time.
const BATCH: usize = 1 << 15;

pub(crate) trait Engine: Send + Sync {
    fn value(&self, text: &str, watch: Watch) -> Result<Value>;

    fn analyse(&self, text: &str, watch: Watch) -> Result<Analysis>;

    fn outcome(&self, text: &str, watch: Watch) -> Result<Analysis>;

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        watch: Watch,
    ) -> Result<misere::Value>;

    /// One position, as a part of a sum.
    fn addend(&self, text: &str) -> Result<Box<dyn Addend + '_>>;

    fn diagram(&self, text: &str) -> Result<Diagram>;

    fn has_move(&self, text: &str) -> Result<bool>;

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
    fn check_against_textbook(&self, size: usize) -> usize;

    #[cfg(test)]
    fn checked(&self) -> &dyn crate::tests::search_checks::Checked;
}

impl<P: Position> Solver<'_, P> {
    fn solution(&self, position: &P, watch: Watch) -> Result<Option<Solution<P>>> {
        let theory = self.rules.theory();
        theory.map_or(Ok(None), |theory| theory.solution(position, Convention::NORMAL, watch))
    }

    fn analysis_from(&self, position: &P, solution: Solution<P>) -> Result<Analysis> {
        let Solution { grundy, mover_wins, winning_moves, is_complete } = solution;
        let verdict = Evaluation {
            value: grundy.map(|heap| self.store.nimber(heap)).transpose()?,
            outcome: Some(Outcome::from_first_moves(mover_wins, mover_wins)),
            ..Evaluation::open(position)
        };
        let (moves, is_whole) = names(&winning_moves);
        Ok(Analysis {
            verdict,
            drawing: position.draw(),
            winning_moves: [moves.clone(), moves],
            lists_every_move: is_complete && is_whole,
            parts: Vec::new(),
        })
    }

    fn analysis_of_winner(&self, position: P, watch: Watch) -> Result<Analysis> {
        let component = Played { solver: self, position };
        let winner = outcome::winner(&[(&component as &dyn Component, false)], watch)?;
        let outcome = Some(winner.outcome());
        let winning_moves = winner.moves.map(|found| {
            found.map(|(_, name)| name).into_iter().filter(|name| !name.is_empty()).collect_vec()
        });
        Ok(Analysis {
            verdict: Evaluation { outcome, ..Evaluation::open(&component.position) },
            drawing: component.position.draw(),
            lists_every_move: winning_moves.iter().all(Vec::is_empty),
            winning_moves,
            parts: Vec::new(),
        })
    }

    fn analysis_by_search(&self, position: &P, watch: Watch) -> Result<Analysis> {
        let mut search = self.search(watch, watch.steps());
        let worth = search.worth(position.clone())?;
        let mut lists = Vec::new();
        for &side in self.sides {
            let mut moves = FxHashSet::default();
            let mut in_order = Vec::new();
            self.rules.options(position, side, &mut |option| {
                let worth = search.worth_of_move(position, option.clone())?;
                if self.valuation.wins(self.store, side, worth)
                    && moves.len() <= limits::LISTED_MOVES
                    && moves.insert(option.clone())
                {
                    in_order.push(option);
                }
                Ok(())
            })?;
            lists.push(names(&in_order));
        }
        let list = |side: Player| lists[self.asked_for(side) as usize].0.clone();
        Ok(Analysis {
            verdict: self.valuation.verdict(self.store, Evaluation::open(position), worth)?,
            drawing: position.draw(),
            winning_moves: Player::BOTH.map(list),
            lists_every_move: lists.iter().all(|&(_, is_whole)| is_whole),
            parts: Vec::new(),
        })
    }
}

/// The names of the first moves, and whether those are all.
fn names<P: Position>(moves: &[P]) -> (Vec<String>, bool) {
    first_names(&mut moves.iter().map(P::to_string))
}

fn first_names(names: &mut dyn Iterator<Item = String>) -> (Vec<String>, bool) {
    let mut names = names.filter(|name| !name.is_empty()).unique();
    (names.by_ref().take(limits::LISTED_MOVES).collect(), names.next().is_none())
}

impl<P: Position> Engine for Solver<'_, P> {
    fn value(&self, text: &str, watch: Watch) -> Result<Value> {
        self.value_of(self.search(watch, watch.steps()).worth(self.rules.read(text)?)?)
    }

    fn outcome(&self, text: &str, watch: Watch) -> Result<Analysis> {
        let position = self.rules.read(text)?;
        let analysis = match self.solution(&position, watch)? {
            Some(solution) => self.analysis_from(&position, solution),
            None if self.scores_moves => self.analysis_by_search(&position, watch),
            None => match self.analysis_of_winner(position.clone(), watch) {
                // The search for a value keeps no untried moves, so it may still have room.
                Err(error @ Error::TooLarge { .. }) => {
                    self.analysis_by_search(&position, watch).or(Err(error))
                }
                found => found,
            },
        };
        analysis.map(Analysis::without_values)
    }

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        watch: Watch,
    ) -> Result<misere::Value> {
        let valuation = Arc::new(MisereForms { forms, sides: self.sides });
        let solver = Solver::new(self.store, self.rules.clone(), valuation);
        let mut search = solver.search(watch, watch.effort * limits::MISERE_STEPS);
        Ok(form_of(search.worth(self.rules.read(text)?)?)
            .expect("a game is not over before it starts"))
    }

    fn addend(&self, text: &str) -> Result<Box<dyn Addend + '_>> {
        Ok(Box::new(Played { solver: self, position: self.rules.read(text)? }))
    }

    fn diagram(&self, text: &str) -> Result<Diagram> {
        Ok(self.rules.read(text)?.diagram())
    }

    fn has_move(&self, text: &str) -> Result<bool> {
        let position = self.rules.read(text)?;
        let stop = &mut |_| Err(Error::OutOfSteps { limit: 0 });
        Ok(self.sides.iter().any(|&side| self.rules.options(&position, side, stop).is_err()))
    }

    fn analyse(&self, text: &str, watch: Watch) -> Result<Analysis> {
        let position = self.rules.read(text)?;
        match self.solution(&position, watch)? {
            Some(solution) => self.analysis_from(&position, solution),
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
        let rows = match self.rules.table(bound, like.as_ref())? {
            Some(rows) => rows,
            None if bound > largest_size as u64 => {
                let unit = "for the size of this ruleset's tables";
                return Err(Error::TooLarge { limit: largest_size as u64, unit });
            }
            None => Box::new((0..=bound as usize).flat_map(|size| self.rules.positions(size))),
        };
        let positions: Vec<P> = rows.take(limits::TABLE_ROWS + 1).collect();
        at_most(positions.len(), limits::TABLE_ROWS, "rows of a table")?;
        let mut search = self.search(watch, watch.steps());
        (positions.into_iter())
            .map(|position| {
                self.valuation.verdict(
                    self.store,
                    Evaluation::open(&position),
                    search.worth(position.clone())?,
                )
            })
            .collect()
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
            let batch: Vec<P> = positions.by_ref().take(BATCH).collect();
            if batch.is_empty() {
                return Ok(spectrum);
            }
            // What one position costs depends on what other threads have solved, so steps are not
            // counted: the size bounds the work.
            let values = parallel::try_map(batch.len(), &|at| {
                self.value_of(self.search(Watch::USUAL, u64::MAX).worth(batch[at].clone())?)
            })?;
            for (position, value) in batch.iter().zip(values) {
                spectrum.add(value, 1, || position.to_string());
            }
            progress(batch.len() as u64)?;
        }
    }

    #[cfg(test)]
    fn check_against_textbook(&self, size: usize) -> usize {
        crate::tests::textbook::check(self, size)
    }

    #[cfg(test)]
    fn checked(&self) -> &dyn crate::tests::search_checks::Checked {
        self
    }
}
