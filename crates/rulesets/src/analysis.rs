//! What is known of one position.

use std::fmt::Display;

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
    /// Who wins. There is none when a scoring game is tied.
    pub outcome: Option<Outcome>,
}

impl Evaluation {
    /// The position, with nothing known of it yet.
    pub(crate) fn open(position: &impl Position) -> Evaluation {
        Evaluation::named(position, position.heaps())
    }

    #[inline(never)]
    fn named(position: &dyn Display, heaps: &[u64]) -> Evaluation {
        let (position, heaps) = (position.to_string(), heaps.to_vec());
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

/// The distinct names of some winning moves, up to one more than are listed.
#[derive(Clone, Default)]
pub(crate) struct MoveNames {
    pub(crate) names: Vec<String>,
}

impl MoveNames {
    pub(crate) fn is_full(&self) -> bool {
        self.names.len() > limits::LISTED_MOVES
    }

    /// A move without a name is no real one.
    #[inline(never)]
    pub(crate) fn add(&mut self, to: &dyn Display) {
        let name = if self.is_full() { String::new() } else { to.to_string() };
        if !name.is_empty() && !self.names.contains(&name) {
            self.names.push(name);
        }
    }
}

impl Analysis {
    /// Of a position that is no sum. `are_all` says whether `moves` were sought to the end.
    #[inline(never)]
    pub(crate) fn whole(
        verdict: Evaluation,
        drawing: String,
        moves: [MoveNames; 2],
        are_all: bool,
    ) -> Analysis {
        let lists_every_move = are_all && !moves.iter().any(MoveNames::is_full);
        let mut winning_moves = moves.map(|moves| moves.names);
        winning_moves.iter_mut().for_each(|names| names.truncate(limits::LISTED_MOVES));
        Analysis { verdict, drawing, winning_moves, lists_every_move, parts: Vec::new() }
    }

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
    pub value: Option<Handle>,
    /// The temperature of that value.
    pub temperature: Option<Dyadic>,
    /// What Left, then Right, wins the whole sum by moving this part to.
    pub winning_moves: [Vec<String>; 2],
}
