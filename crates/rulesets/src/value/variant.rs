//! Misère play and the pass, as changes to the game tree.
//!
//! Giving a player who cannot move one extra move, which ends the game, turns misère play into normal
//! play. Neither that move nor the pass belongs to any one part of a sum, so a sum stays whole while
//! either is still to come.

use std::fmt;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::Player;

use crate::convention::Convention;
use crate::error::Result;
use crate::limits;
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::position::{Listing, Position, Visit};
use crate::positions::text::read_parts;
use crate::ruleset::Ruleset;
use crate::settings::SearchSettings;
use crate::theory::{Solution, Theory};

/// A ruleset under a convention, as a ruleset of its own under normal play.
pub(crate) struct Variant<P> {
    pub(crate) rules: Box<dyn Ruleset<Position = P>>,
    pub(crate) convention: Convention,
}

/// A position of a [`Variant`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State<P> {
    /// One position of the plain game, or the several positions of a typed sum.
    positions: SmallVec<[P; 1]>,
    stage: Stage,
}

/// Which of the moves that belong to no part have been made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    /// Nobody has passed.
    Opening,
    /// The pass has been used.
    Passed,
    /// The extra move of misère play has been made.
    Over,
}

impl<P: Clone> State<P> {
    fn opening(position: P) -> State<P> {
        State { positions: smallvec![position], stage: Stage::Opening }
    }

    /// The only position, unless the state is a sum.
    fn single(&self) -> Option<&P> {
        self.positions.iter().exactly_one().ok()
    }

    /// The state after the position at `place` has been moved to `option`.
    fn after_move(&self, place: usize, option: P) -> State<P> {
        let mut positions = smallvec![option];
        if self.positions.len() > 1 {
            positions.insert_many(0, self.positions[..place].iter().cloned());
            positions.extend(self.positions[place + 1..].iter().cloned());
        }
        State { positions, stage: self.stage }
    }

    fn at_stage(&self, stage: Stage) -> State<P> {
        State { positions: self.positions.clone(), stage }
    }
}

/// Only the typed state and its options are printed. So a state in which the pass has been used is
/// the pass itself.
impl<P: Position> fmt::Display for State<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stage {
            Stage::Opening => write!(f, "{}", self.positions.iter().format(" + ")),
            Stage::Passed => f.write_str("pass"),
            Stage::Over => f.write_str("the end of the game"),
        }
    }
}

impl<P: Position> Position for State<P> {
    fn draw(&self) -> String {
        self.positions.iter().map(P::draw).join("\n+\n")
    }

    fn heaps(&self) -> &[u64] {
        self.single().map_or(&[], P::heaps)
    }

    fn diagram(&self) -> Diagram {
        match self.single() {
            Some(position) => position.diagram(),
            None => Diagram::Text(self.draw()),
        }
    }

    fn spilled_bytes(&self) -> usize {
        // The state itself has room for one position.
        let later_positions = size_of_val(&self.positions[1..]);
        later_positions + self.positions.iter().map(P::spilled_bytes).sum::<usize>()
    }

    fn is_real(&self) -> bool {
        self.stage != Stage::Over
    }
}

impl<P> Variant<P> {
    /// Whether the rest of the game is plain normal play, so that sums fall into parts again.
    fn is_normal(&self, state: &State<P>) -> bool {
        state.stage == Stage::Passed && !self.convention.misere
    }

    fn may_pass(&self, state: &State<P>) -> bool {
        self.convention.pass && state.stage == Stage::Opening
    }
}

impl<P: Position> Ruleset for Variant<P> {
    type Position = State<P>;

    fn read(&self, text: &str) -> Result<State<P>> {
        let positions = read_parts(text, |part| self.rules.read(part))?;
        Ok(State { positions: positions.into(), stage: Stage::Opening })
    }

    fn options(&self, state: &State<P>, side: Player, visit: Visit<State<P>>) -> Result<()> {
        if state.stage == Stage::Over {
            return Ok(());
        }
        let mut can_move = false;
        for (place, position) in state.positions.iter().enumerate() {
            self.rules.options(position, side, &mut |option| {
                can_move = true;
                visit(state.after_move(place, option))
            })?;
        }
        if can_move && self.may_pass(state) {
            visit(state.at_stage(Stage::Passed))?;
        }
        if !can_move && self.convention.misere {
            visit(state.at_stage(Stage::Over))?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, State<P>> {
        Box::new(self.rules.positions(size).map(State::opening))
    }

    fn parts(&self, state: State<P>, visit: Visit<State<P>>) -> Result<()> {
        if !self.is_normal(&state) {
            return visit(state);
        }
        let State { positions, stage } = state;
        for position in positions {
            self.rules
                .parts(position, &mut |part| visit(State { positions: smallvec![part], stage }))?;
        }
        Ok(())
    }

    fn representative(&self, state: State<P>) -> State<P> {
        let positions = state.positions.into_iter().map(|part| self.rules.representative(part));
        State { positions: positions.collect(), stage: state.stage }
    }

    fn is_small(&self, part: &State<P>) -> bool {
        self.is_normal(part) && part.single().is_some_and(|part| self.rules.is_small(part))
    }

    fn negative(&self, state: &State<P>) -> Option<State<P>> {
        let negative = self.rules.negative(state.single()?)?;
        Some(State { positions: smallvec![negative], stage: state.stage })
    }

    fn least_steps(&self, part: &State<P>) -> f64 {
        if part.stage == Stage::Over {
            return 0.0;
        }
        part.positions.iter().map(|position| self.rules.least_steps(position)).fold(0.0, f64::max)
    }

    fn table(&self, bound: u64, like: Option<&State<P>>) -> Result<Option<Listing<'_, State<P>>>> {
        let like = like.map(|state| &state.positions[0]);
        match self.rules.table(bound, like)? {
            Some(rows) => Ok(Some(Box::new(rows.map(State::opening)))),
            None => Ok(None),
        }
    }

    fn can_list(&self, size: usize) -> bool {
        self.rules.can_list(size)
    }

    fn theory(&self) -> Option<&dyn Theory<State<P>>> {
        Some(self)
    }
}

/// The theory of the plain game, asked under the variant's convention.
impl<P: Position> Theory<State<P>> for Variant<P> {
    fn grundy(&self, part: &State<P>, settings: SearchSettings) -> Result<Option<u64>> {
        let Some(theory) = self.rules.theory() else { return Ok(None) };
        let Some(position) = part.single() else { return Ok(None) };
        if part.stage == Stage::Over {
            return Ok(None);
        }
        let rest_of_game = Convention { pass: self.may_pass(part), ..self.convention };
        if rest_of_game == Convention::NORMAL {
            theory.grundy(position, settings)
        } else {
            Ok(theory.grundy_under(position, rest_of_game, settings))
        }
    }

    fn solution(
        &self,
        state: &State<P>,
        _: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<State<P>>>> {
        let Some(theory) = self.rules.theory() else { return Ok(None) };
        let mut whole = Solution {
            grundy: None,
            mover_wins: false,
            winning_moves: Vec::new(),
            is_complete: true,
        };
        for (place, position) in state.positions.iter().enumerate() {
            let mut others: Vec<&P> = state.positions.iter().collect();
            others.remove(place);
            let found = if others.is_empty() {
                theory.solution(position, self.convention, settings)?
            } else {
                theory.solution_among(position, &others, self.convention, settings)?
            };
            let Some(found) = found else { return Ok(None) };

            // Each position's solution speaks of the whole sum, but has only the moves in that position.
            whole.grundy = found.grundy;
            whole.mover_wins = found.mover_wins;
            whole.is_complete &= found.is_complete;
            for option in found.winning_moves {
                whole.winning_moves.push(state.after_move(place, option));
            }
            if whole.winning_moves.len() > limits::LISTED_MOVES {
                whole.is_complete = false;
                break;
            }
        }
        Ok(Some(whole))
    }

    fn period(&self, _: Convention, settings: SearchSettings) -> Option<Period> {
        self.rules.theory()?.period(self.convention, settings)
    }
}
