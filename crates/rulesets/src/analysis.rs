//! What is known of one position.

use value_core::{Dyadic, Outcome, Value};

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
    pub value: Option<Value>,
    /// The mover's final lead in a scoring game.
    pub score: Option<Dyadic>,
    /// Who wins. There is none when a scoring game is tied.
    pub outcome: Option<Outcome>,
}

impl Evaluation {
    /// The position, with nothing known of it yet.
    pub(crate) fn open(position: &impl Position) -> Evaluation {
        let (position, heaps) = (position.to_string(), position.heaps().to_vec());
        Evaluation { position, heaps, value: None, score: None, outcome: None }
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
    /// The positions that Left, then Right, wins by moving to; `pass` is the pass.
    pub winning_moves: [Vec<String>; 2],
    /// False if there may be more winning moves than are listed; see
    /// [`LISTED_MOVES`](crate::limits::LISTED_MOVES).
    pub lists_every_move: bool,
    /// The parts, if the position is written as a sum and played under normal play without the pass.
    /// Their winning moves, in order, are those of the whole.
    pub parts: Vec<Part>,
}

impl Analysis {
    /// What the search for who wins would have found.
    pub(crate) fn without_values(mut self) -> Analysis {
        (self.verdict.value, self.verdict.score) = (None, None);
        self.parts.iter_mut().for_each(|part| (part.value, part.temperature) = (None, None));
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
    pub value: Option<Value>,
    /// The temperature of that value.
    pub temperature: Option<Dyadic>,
    /// What Left, then Right, wins the whole sum by moving this part to.
    pub winning_moves: [Vec<String>; 2],
}
