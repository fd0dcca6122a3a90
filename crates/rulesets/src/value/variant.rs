//! Misère play and the pass, as changes to the game tree.
//!
//! Giving a player who cannot move one more move, which ends the game, turns misère play into normal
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
use crate::positions::read_parts;
use crate::ruleset::{Ruleset, Solution, Theory};
use crate::watch::Watch;

/// A ruleset under a convention.
pub(crate) struct Variant<P> {
    pub(crate) rules: Box<dyn Ruleset<Position = P>>,
    pub(crate) convention: Convention,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State<P> {
    /// One position, or the several of a typed sum.
    positions: SmallVec<[P; 1]>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Opening,
    Passed,
    /// After the extra move of misère play.
    Over,
}

impl<P> State<P> {
    fn opening(position: P) -> State<P> {
        State { positions: smallvec![position], stage: Stage::Opening }
    }

    fn single(&self) -> Option<&P> {
        self.positions.iter().exactly_one().ok()
    }
}

/// The only states that are printed are those typed and those one move later. The extra move of
/// misère play is no real move, and has no name.
impl<P: Position> fmt::Display for State<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stage {
            Stage::Opening => write!(f, "{}", self.positions.iter().format(" + ")),
            Stage::Passed => f.write_str("pass"),
            Stage::Over => Ok(()),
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
        self.single().map_or_else(|| Diagram::Text(self.draw()), P::diagram)
    }

    fn spilled_bytes(&self) -> usize {
        let others = size_of_val(&self.positions[1..]);
        others + self.positions.iter().map(P::spilled_bytes).sum::<usize>()
    }
}

impl<P> Variant<P> {
    fn is_normal(&self, state: &State<P>) -> bool {
        state.stage == Stage::Passed && !self.convention.misere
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
                let (before, after) = (&state.positions[..place], &state.positions[place + 1..]);
                let mut positions = smallvec![option];
                if state.positions.len() > 1 {
                    positions.insert_many(0, before.iter().cloned());
                    positions.extend(after.iter().cloned());
                }
                visit(State { positions, stage: state.stage })
            })?;
        }
        let stage = match (can_move, self.convention, state.stage) {
            (true, Convention { pass: true, .. }, Stage::Opening) => Stage::Passed,
            (false, Convention { misere: true, .. }, _) => Stage::Over,
            _ => return Ok(()),
        };
        visit(State { positions: state.positions.clone(), stage })
    }

    fn positions(&self, size: usize) -> Listing<'_, State<P>> {
        Box::new(self.rules.positions(size).map(State::opening))
    }

    fn parts(&self, state: State<P>, visit: Visit<State<P>>) -> Result<()> {
        if !self.is_normal(&state) {
            return visit(state);
        }
        let State { positions, stage } = state;
        positions.into_iter().try_for_each(|position| {
            self.rules
                .parts(position, &mut |part| visit(State { positions: smallvec![part], stage }))
        })
    }

    fn representative(&self, state: State<P>) -> State<P> {
        let positions = state.positions.into_iter().map(|part| self.rules.representative(part));
        State { positions: positions.collect(), stage: state.stage }
    }

    fn is_small(&self, part: &State<P>) -> bool {
        self.is_normal(part) && part.single().is_some_and(|part| self.rules.is_small(part))
    }

    fn negative(&self, state: &State<P>) -> Option<State<P>> {
        Some(State {
            positions: smallvec![self.rules.negative(state.single()?)?],
            stage: state.stage,
        })
    }

    fn least_steps(&self, part: &State<P>) -> f64 {
        let open = part.positions.iter().filter(|_| part.stage != Stage::Over);
        open.map(|position| self.rules.least_steps(position)).fold(0.0, f64::max)
    }

    fn table(&self, bound: u64, like: Option<&State<P>>) -> Result<Option<Listing<'_, State<P>>>> {
        let rows = self.rules.table(bound, like.map(|state| &state.positions[0]))?;
        Ok(rows.map(|rows| Box::new(rows.map(State::opening)) as Listing<'_, _>))
    }

    fn can_list(&self, size: usize) -> bool {
        self.rules.can_list(size)
    }

    fn theory(&self) -> Option<&dyn Theory<State<P>>> {
        Some(self)
    }
}

impl<P: Position> Theory<State<P>> for Variant<P> {
    fn grundy(&self, part: &State<P>, watch: Watch) -> Result<Option<u64>> {
        let Some((theory, position)) = self.rules.theory().zip(part.single()) else {
            return Ok(None);
        };
        let pass = self.convention.pass && part.stage == Stage::Opening;
        match (part.stage, Convention { pass, ..self.convention }) {
            (Stage::Over, _) => Ok(None),
            (_, Convention::NORMAL) => theory.grundy(position, watch),
            (_, convention) => Ok(theory.grundy_under(position, convention, watch)),
        }
    }

    fn solution(
        &self,
        state: &State<P>,
        _: Convention,
        watch: Watch,
    ) -> Result<Option<Solution<State<P>>>> {
        let Some(theory) = self.rules.theory() else { return Ok(None) };
        let mut all = Solution {
            grundy: None,
            mover_wins: false,
            winning_moves: Vec::new(),
            is_complete: true,
        };
        for (place, position) in state.positions.iter().enumerate() {
            let mut others: Vec<&P> = state.positions.iter().collect();
            others.remove(place);
            let found = match others[..] {
                [] => theory.solution(position, self.convention, watch)?,
                _ => theory.solution_among(position, &others, self.convention, watch)?,
            };
            let Some(found) = found else { return Ok(None) };
            (all.grundy, all.mover_wins) = (found.grundy, found.mover_wins);
            all.is_complete &= found.is_complete;
            for option in found.winning_moves {
                let mut after = state.clone();
                after.positions[place] = option;
                all.winning_moves.push(after);
            }
            if all.winning_moves.len() > limits::LISTED_MOVES {
                all.is_complete = false;
                break;
            }
        }
        Ok(Some(all))
    }

    fn period(&self, _: Convention, watch: Watch) -> Option<Period> {
        self.rules.theory()?.period(self.convention, watch)
    }
}
