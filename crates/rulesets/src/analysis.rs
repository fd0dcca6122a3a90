//! What is known of one position.

use value_core::{Dyadic, Handle, Outcome};

use crate::limits;
use crate::positions::position::Position;

/// A position and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The position as it can be typed.
    pub position: String,
    /// Its numbers, if it is a list of heaps.
    pub heaps: Vec<u64>,
    /// Its value. There is none under misère play, in a scoring game, or where only the outcome is
    /// known.
    pub value: Option<Handle>,
    /// The mover's final lead in a scoring game.
    pub score: Option<Dyadic>,
    /// Who wins. There is no outcome when a scoring game is tied.
    pub outcome: Option<Outcome>,
}

impl Evaluation {
    /// The position, with nothing known of it yet.
    pub(crate) fn blank(position: &impl Position) -> Evaluation {
        Evaluation {
            position: position.to_string(),
            heaps: position.heaps().to_vec(),
            value: None,
            score: None,
            outcome: None,
        }
    }
}

/// A position's evaluation, and how to win it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position and what it is worth.
    pub verdict: Evaluation,
    /// A picture for a terminal.
    pub drawing: String,
    /// The positions that Left, then Right, wins by moving to. The pass is listed as `pass`.
    pub winning_moves: [Vec<String>; 2],
    /// False if there may be more winning moves than are listed; see
    /// [`LISTED_MOVES`](crate::limits::LISTED_MOVES).
    pub lists_every_move: bool,
    /// The parts, if the position is written as a sum and played under normal play without the pass.
    /// Their winning moves, in order, are the winning moves of the whole.
    pub parts: Vec<Part>,
}

impl Analysis {
    /// The analysis of a position that is not written as a sum, given each player's winning moves.
    pub(crate) fn whole(verdict: Evaluation, drawing: String, moves: [Moves; 2]) -> Analysis {
        Analysis {
            verdict,
            drawing,
            lists_every_move: moves.iter().all(|moves| moves.is_complete),
            winning_moves: moves.map(|moves| moves.positions),
            parts: Vec::new(),
        }
    }

    /// The analysis with only what the search for who wins can find.
    pub(crate) fn without_values(mut self) -> Analysis {
        self.verdict.value = None;
        self.verdict.score = None;
        for part in &mut self.parts {
            part.value = None;
            part.temperature = None;
        }
        self
    }
}

/// One part of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The part as it can be typed.
    pub position: String,
    /// Its value, unless only the outcome was sought.
    pub value: Option<Handle>,
    /// The temperature of that value.
    pub temperature: Option<Dyadic>,
    /// What Left, then Right, wins the whole sum by moving this part to.
    pub winning_moves: [Vec<String>; 2],
}

/// A list of one player's moves, which may have been cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// The position that each move leaves, as it can be typed.
    pub positions: Vec<String>,
    /// False if there may be more moves than are listed.
    pub is_complete: bool,
}

impl Moves {
    /// No moves so far, and none left out.
    pub(crate) fn new() -> Moves {
        Moves { positions: Vec::new(), is_complete: true }
    }

    /// Adds the move to `option`, unless the list has been cut short.
    pub(crate) fn add(&mut self, option: &impl Position) {
        if self.is_complete && option.is_real() {
            self.add_name(option.to_string());
        }
    }

    /// Adds a move unless it is listed already. A move beyond the limit cuts the list short.
    pub(crate) fn add_name(&mut self, name: String) {
        if self.positions.contains(&name) {
            return;
        }
        if self.positions.len() < limits::LISTED_MOVES {
            self.positions.push(name);
        } else {
            self.is_complete = false;
        }
    }
}
