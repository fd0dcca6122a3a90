//! What is known of a ruleset without a search of the game tree.

use value_core::Store;

use crate::analysis::Moves;
use crate::convention::Convention;
use crate::error::Result;
use crate::period::Period;
use crate::positions::position::Position;
use crate::settings::SearchSettings;
use crate::spectrum::Spectrum;

/// Answers that need no search of the game tree. `None` leaves the question to the solver.
pub trait Theory<P> {
    /// The Grundy value of one part under normal play.
    fn grundy(&self, _part: &P, _: SearchSettings) -> Result<Option<u64>> {
        Ok(None)
    }

    /// The Grundy value of a whole position in the game tree of another convention.
    fn grundy_under(&self, _position: &P, _: Convention, _: SearchSettings) -> Option<u64> {
        None
    }

    /// The solution of an impartial position, whose options may be too many to try.
    fn solution(
        &self,
        _position: &P,
        _: Convention,
        _: SearchSettings,
    ) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// Who wins the sum of `position` and the nimber `*rest` under normal play, and the winning moves
    /// that are made in `position`.
    fn solution_beside(
        &self,
        _position: &P,
        _rest: u64,
        _: SearchSettings,
    ) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// Who wins the sum of `position` and `others`, and the winning moves that are made in `position`.
    fn solution_among(
        &self,
        _position: &P,
        _others: &[&P],
        _: Convention,
        _: SearchSettings,
    ) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// The proved period of the values of single heaps.
    fn period(&self, _: Convention, _: SearchSettings) -> Option<Period> {
        None
    }

    /// The values of every position of a size.
    fn spectrum(&self, _: &Store, _size: usize) -> Result<Option<Spectrum>> {
        Ok(None)
    }
}

/// Who wins an impartial position, and how.
#[derive(Debug)]
pub struct Solution<P> {
    /// Its Grundy value, if the theory knows more than the winner.
    pub(crate) grundy: Option<u64>,
    pub(crate) mover_wins: bool,
    pub(crate) winning_moves: Vec<P>,
    /// Whether `winning_moves` holds every winning move.
    pub(crate) is_complete: bool,
}

impl<P: Position> Solution<P> {
    /// The winning moves by name.
    pub(crate) fn named_moves(&self) -> Moves {
        let mut moves = Moves::new();
        for option in &self.winning_moves {
            moves.add(option);
        }
        moves.is_complete &= self.is_complete;
        moves
    }
}
