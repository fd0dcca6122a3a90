//! One part of a sum: a position of some ruleset, or a value.

use value_core::{Form, Handle, Player, Spelling};

use crate::analysis::MoveNames;
use crate::error::{Error, Result};
use crate::limits;
use crate::outcome::by_values::reaches;
use crate::outcome::{Component, Constant, Played};
use crate::positions::position::Position;
use crate::watch::Watch;

/// Some winning moves, and whether they are all.
pub(crate) type Moves = (Vec<String>, bool);

pub(crate) trait Addend: Component {
    /// The part as it can be typed.
    fn name(&self) -> Result<String>;

    fn drawing(&self) -> Result<String>;

    fn value(&self, watch: Watch) -> Result<Handle>;

    /// Whether it is an impartial position that a theory solves, so that a search would be slower.
    fn has_theory(&self) -> bool;

    /// The options of `side` that are at least as good for that player as `bar`.
    fn options_reaching(&self, side: Player, bar: Handle, watch: Watch) -> Result<Moves>;
}

impl<P: Position> Addend for Played<'_, '_, P> {
    fn name(&self) -> Result<String> {
        Ok(self.position.to_string())
    }

    fn drawing(&self) -> Result<String> {
        Ok(self.position.draw())
    }

    fn value(&self, watch: Watch) -> Result<Handle> {
        self.solver.value_within(&self.position, watch, watch.steps())
    }

    fn has_theory(&self) -> bool {
        self.is_impartial() && self.solver.rules.theory().is_some()
    }

    fn options_reaching(&self, side: Player, bar: Handle, watch: Watch) -> Result<Moves> {
        let (solver, store) = (self.solver, self.solver.store);
        if let Some((theory, nimber)) = solver.rules.theory().zip(store.as_nimber(bar))
            && let Some(solution) = theory.solution_beside(&self.position, nimber, watch)?
        {
            let mut moves = MoveNames::default();
            solution.winning_moves.iter().for_each(|to| moves.add(to));
            return Ok((moves.names, solution.is_complete));
        }
        let mut search = solver.search(watch, watch.steps());
        let (mut moves, mut tried, mut is_cut_short) = (MoveNames::default(), 0, false);
        let listed = solver.rules.options(&self.position, solver.asked_for(side), &mut |option| {
            is_cut_short = tried == limits::MOVES_IN_A_PART || moves.is_full();
            if is_cut_short {
                return Err(Error::OutOfSteps { limit: tried });
            }
            tried += 1;
            let value = solver.value_of(search.worth_of(&option)?)?;
            if reaches(store, side, value, bar)? {
                moves.add(&option);
            }
            Ok(())
        });
        if !is_cut_short {
            listed?;
        }
        Ok((moves.names, !is_cut_short))
    }
}

impl Addend for Constant<'_> {
    fn name(&self) -> Result<String> {
        Ok(match self.typed {
            Some([left, right]) => {
                self.store.form_name(&Form::new(self.store, left, right), Spelling::Ascii)
            }
            None => self.store.name(self.value, Spelling::Ascii),
        }?)
    }

    fn drawing(&self) -> Result<String> {
        self.name()
    }

    fn value(&self, _: Watch) -> Result<Handle> {
        Ok(self.value)
    }

    fn has_theory(&self) -> bool {
        true
    }

    fn options_reaching(&self, side: Player, bar: Handle, _: Watch) -> Result<Moves> {
        let mut moves = Vec::new();
        let nimbers = self.store.as_nimber(self.value).zip(self.store.as_nimber(bar));
        if let Some((own, bar)) = nimbers.filter(|_| self.typed.is_none()) {
            // No other nimber is comparable with the bar, and a large one has too many options to list.
            if bar < own {
                moves.push(self.store.name(self.store.nimber(bar)?, Spelling::Ascii)?);
            }
            return Ok((moves, true));
        }
        for &option in self.options(side)? {
            if moves.len() <= limits::LISTED_MOVES && reaches(self.store, side, option, bar)? {
                moves.push(self.store.name(option, Spelling::Ascii)?);
            }
        }
        Ok((moves, true))
    }
}
