//! A solver behind an interface of text, so that games of any position type can be chosen by name.

use std::sync::Arc;

use rayon::prelude::*;
use value_core::{Handle, Player};
use work::TryMapInOrder;

use crate::analysis::{Analysis, Evaluation, Moves};
use crate::convention::Convention;
use crate::error::{Result, at_most};
use crate::limits;
use crate::outcome::component::{Played, SignedComponent};
use crate::outcome::{self, Pace};
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::position::{Listing, Position};
use crate::settings::{Advance, SearchSettings};
use crate::spectrum::Spectrum;
use crate::sum::playable::Playable;
use crate::value::misere_forms::{MisereForms, form_of};
use crate::value::search::ValueSearch;
use crate::value::solver::Solver;
use crate::winning::{Sign, impartial_outcome};

/// The positions of a sweep are listed by one thread and solved by all, this many at a time.
const BATCH: usize = 1 << 15;

/// What a [`Game`](crate::Game) can ask about one position, whatever the type of that position. Most
/// methods are explained at their namesakes there.
pub(crate) trait Engine: Send + Sync {
    fn value(&self, text: &str, settings: SearchSettings) -> Result<Handle>;

    fn analyse(&self, text: &str, settings: SearchSettings) -> Result<Analysis>;

    fn outcome(&self, text: &str, settings: SearchSettings) -> Result<Analysis>;

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        settings: SearchSettings,
    ) -> Result<misere::Handle>;

    /// One position, as a part of a sum.
    fn playable(&self, text: &str) -> Result<Box<dyn Playable + '_>>;

    fn diagram(&self, text: &str) -> Result<Diagram>;

    /// A table that goes by the size of positions is refused beyond `largest_size`.
    fn table(
        &self,
        bound: u64,
        like: Option<&str>,
        largest_size: usize,
        settings: SearchSettings,
    ) -> Result<Vec<Evaluation>>;

    fn period(&self, settings: SearchSettings) -> Option<Period>;

    /// See [`Ruleset::can_list`](crate::Ruleset::can_list).
    fn can_list(&self, size: usize) -> bool;

    fn spectrum(&self, size: usize, progress: Advance<'_>) -> Result<Spectrum>;

    /// The tests that need to know the type of a position.
    #[cfg(test)]
    fn cross_checks(&self) -> &dyn crate::twins::interface::CrossChecks;
}

impl<P: Position> Engine for Solver<'_, P> {
    fn value(&self, text: &str, settings: SearchSettings) -> Result<Handle> {
        let position = self.rules.read(text)?;
        ValueSearch::new(self, settings).value(position)
    }

    fn analyse(&self, text: &str, settings: SearchSettings) -> Result<Analysis> {
        let position = self.rules.read(text)?;
        match self.analysis_by_theory(&position, settings)? {
            Some(analysis) => Ok(analysis),
            None => self.analysis_by_value(&position, settings),
        }
    }

    fn outcome(&self, text: &str, settings: SearchSettings) -> Result<Analysis> {
        let position = self.rules.read(text)?;
        if let Some(analysis) = self.analysis_by_theory(&position, settings)? {
            return Ok(analysis.without_values());
        }
        if self.scores_moves {
            // Only the score tells who wins.
            return self.analysis_by_value(&position, settings).map(Analysis::without_values);
        }
        let searched = self.analysis_of_winner(&position, settings);
        outcome::or_by_value(searched, || self.analysis_by_value(&position, settings))
    }

    fn misere_value(
        &self,
        text: &str,
        forms: &misere::Store,
        settings: SearchSettings,
    ) -> Result<misere::Handle> {
        let position = self.rules.read(text)?;
        let valuation = Arc::new(MisereForms { forms, sides: self.sides });
        let solver = Solver::new(self.store, self.rules.clone(), valuation);
        let limit = settings.effort * limits::MISERE_STEPS;
        let worth = ValueSearch::with_limit(&solver, settings, Some(limit)).worth(position)?;
        Ok(form_of(worth).expect("a game is not over before it starts"))
    }

    fn playable(&self, text: &str) -> Result<Box<dyn Playable + '_>> {
        Ok(Box::new(Played { solver: self, position: self.rules.read(text)? }))
    }

    fn diagram(&self, text: &str) -> Result<Diagram> {
        Ok(self.rules.read(text)?.diagram())
    }

    fn table(
        &self,
        bound: u64,
        like: Option<&str>,
        largest_size: usize,
        settings: SearchSettings,
    ) -> Result<Vec<Evaluation>> {
        let like = like.map(|text| self.rules.read(text)).transpose()?;
        let listing = match self.rules.table(bound, like.as_ref())? {
            Some(listing) => listing,
            None => self.positions_up_to(bound, largest_size)?,
        };
        let positions: Vec<P> = listing.take(limits::TABLE_ROWS + 1).collect();
        at_most(positions.len(), limits::TABLE_ROWS, "rows of a table")?;

        let mut search = ValueSearch::new(self, settings);
        let mut rows = Vec::new();
        for position in positions {
            let blank = Evaluation::blank(&position);
            let worth = search.worth(position)?;
            rows.push(self.valuation.evaluation(self.store, blank, worth)?);
        }
        Ok(rows)
    }

    fn period(&self, settings: SearchSettings) -> Option<Period> {
        self.rules.theory()?.period(Convention::NORMAL, settings)
    }

    fn can_list(&self, size: usize) -> bool {
        self.rules.can_list(size)
    }

    fn spectrum(&self, size: usize, progress: Advance<'_>) -> Result<Spectrum> {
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
            // limited: the size bounds the work.
            let values = batch.par_iter().try_map_in_order(|position| {
                ValueSearch::with_limit(self, SearchSettings::USUAL, None).value(position.clone())
            })?;
            for (position, value) in batch.iter().zip(values) {
                spectrum.add(value, 1, || position.to_string());
            }
            progress(batch.len() as u64)?;
        }
    }

    #[cfg(test)]
    fn cross_checks(&self) -> &dyn crate::twins::interface::CrossChecks {
        self
    }
}

impl<P: Position> Solver<'_, P> {
    /// The analysis of an impartial position, if the ruleset's theory solves it.
    fn analysis_by_theory(
        &self,
        position: &P,
        settings: SearchSettings,
    ) -> Result<Option<Analysis>> {
        let Some(theory) = self.rules.theory() else { return Ok(None) };
        let Some(solution) = theory.solution(position, Convention::NORMAL, settings)? else {
            return Ok(None);
        };
        let mut verdict = Evaluation::blank(position);
        verdict.outcome = Some(impartial_outcome(solution.mover_wins));
        if let Some(grundy) = solution.grundy {
            verdict.value = Some(self.store.nimber(grundy)?);
        }
        let moves = solution.named_moves();
        Ok(Some(Analysis::whole(verdict, position.draw(), [moves.clone(), moves])))
    }

    /// The analysis from the search for a value, with every winning move.
    fn analysis_by_value(&self, position: &P, settings: SearchSettings) -> Result<Analysis> {
        let mut search = ValueSearch::new(self, settings);
        let worth = search.worth(position.clone())?;
        let mut moves = [Moves::new(), Moves::new()];
        for &side in self.sides.players() {
            self.rules.options(position, side, &mut |option| {
                let worth_of_move = search.worth_of_move(position, &option)?;
                if self.valuation.move_wins(self.store, side, worth_of_move) {
                    moves[side].add(&option);
                }
                Ok(())
            })?;
        }
        if self.sides.is_impartial() {
            moves[Player::Right] = moves[Player::Left].clone();
        }
        let verdict = self.valuation.evaluation(self.store, Evaluation::blank(position), worth)?;
        Ok(Analysis::whole(verdict, position.draw(), moves))
    }

    /// The analysis from the search for who wins, with one winning move for each player who has any.
    fn analysis_of_winner(&self, position: &P, settings: SearchSettings) -> Result<Analysis> {
        let played = Played { solver: self, position: position.clone() };
        let component = SignedComponent { component: &played, sign: Sign::Plus };
        let winner = outcome::winner(&[component], Pace::USUAL, settings)?;

        let mut verdict = Evaluation::blank(position);
        verdict.outcome = Some(winner.outcome());
        let moves = winner.moves.map(|found| match found.and_then(|found| found.option) {
            Some(option) => Moves { positions: vec![option], is_complete: false },
            None => Moves::new(),
        });
        Ok(Analysis::whole(verdict, position.draw(), moves))
    }

    /// Every position whose size is at most `bound`, smallest first.
    fn positions_up_to(&self, bound: u64, largest_size: usize) -> Result<Listing<'_, P>> {
        let bound = usize::try_from(bound).unwrap_or(usize::MAX);
        at_most(bound, largest_size, "for the size of this ruleset's tables")?;
        Ok(Box::new((0..=bound).flat_map(|size| self.rules.positions(size))))
    }
}
