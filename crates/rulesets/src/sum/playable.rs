//! One part of a sum: a position of some ruleset, or a value.

use value_core::{Form, Handle, Player, Spelling};

use crate::analysis::Moves;
use crate::error::{Error, Result};
use crate::limits;
use crate::outcome::component::{Component, Constant, Played};
use crate::positions::position::Position;
use crate::settings::SearchSettings;
use crate::value::search::ValueSearch;
use crate::winning::reaches;

/// What a sum needs of each of its parts, whatever their rulesets.
pub(crate) trait Playable: Component {
    /// The part as it can be typed.
    fn name(&self) -> Result<String>;

    /// A picture for a terminal.
    fn drawing(&self) -> Result<String>;

    fn value(&self, settings: SearchSettings) -> Result<Handle>;

    /// Whether its value is known without a search, so that the search for who wins would be slower.
    fn has_theory(&self) -> bool;

    /// All the moves of `side`.
    fn moves(&self, side: Player) -> Result<Moves>;

    /// The moves of `side` to options that are at least as good for that player as `bar`.
    fn moves_reaching(&self, side: Player, bar: Handle, settings: SearchSettings) -> Result<Moves>;
}

impl<P: Position> Played<'_, '_, P> {
    /// The moves of `side` to the options that `is_wanted` accepts, within the limits on lists.
    fn moves_where(
        &self,
        side: Player,
        mut is_wanted: impl FnMut(&P) -> Result<bool>,
    ) -> Result<Moves> {
        let mut moves = Moves::new();
        let mut tried = 0;
        let listing = self.options(side, &mut |option| {
            if tried == limits::MOVES_IN_A_PART {
                moves.is_complete = false;
            }
            if !moves.is_complete {
                // Only an error stops a ruleset's listing.
                return Err(Error::OutOfSteps { limit: tried });
            }
            tried += 1;
            if is_wanted(&option)? {
                moves.add(&option);
            }
            Ok(())
        });
        match listing {
            Err(error) if moves.is_complete => Err(error),
            _ => Ok(moves),
        }
    }
}

impl<P: Position> Playable for Played<'_, '_, P> {
    fn name(&self) -> Result<String> {
        Ok(self.position.to_string())
    }

    fn drawing(&self) -> Result<String> {
        Ok(self.position.draw())
    }

    fn value(&self, settings: SearchSettings) -> Result<Handle> {
        ValueSearch::new(self.solver, settings).value(self.position.clone())
    }

    fn has_theory(&self) -> bool {
        self.is_impartial() && self.solver.rules.theory().is_some()
    }

    fn moves(&self, side: Player) -> Result<Moves> {
        self.moves_where(side, |_| Ok(true))
    }

    fn moves_reaching(&self, side: Player, bar: Handle, settings: SearchSettings) -> Result<Moves> {
        let store = self.solver.store;
        if let Some(theory) = self.solver.rules.theory()
            && let Some(nimber) = store.as_nimber(bar)
            && let Some(solution) = theory.solution_beside(&self.position, nimber, settings)?
        {
            return Ok(solution.named_moves());
        }
        let mut search = ValueSearch::new(self.solver, settings);
        self.moves_where(side, |option| reaches(store, side, search.value(option.clone())?, bar))
    }
}

impl Constant<'_> {
    /// The moves of `side` to the options that `is_wanted` accepts, within the limit on lists.
    fn moves_where(
        &self,
        side: Player,
        is_wanted: impl Fn(Handle) -> Result<bool>,
    ) -> Result<Moves> {
        let mut moves = Moves::new();
        for &option in self.options(side)? {
            if moves.is_complete && is_wanted(option)? {
                moves.add_name(self.store.name(option, Spelling::Ascii)?);
            }
        }
        Ok(moves)
    }
}

impl Playable for Constant<'_> {
    fn name(&self) -> Result<String> {
        let name = match self.typed {
            Some([left, right]) => {
                self.store.form_name(&Form::new(self.store, left, right), Spelling::Ascii)?
            }
            None => self.store.name(self.value, Spelling::Ascii)?,
        };
        Ok(name)
    }

    fn drawing(&self) -> Result<String> {
        self.name()
    }

    fn value(&self, _: SearchSettings) -> Result<Handle> {
        Ok(self.value)
    }

    fn has_theory(&self) -> bool {
        true
    }

    fn moves(&self, side: Player) -> Result<Moves> {
        self.moves_where(side, |_| Ok(true))
    }

    fn moves_reaching(&self, side: Player, bar: Handle, _: SearchSettings) -> Result<Moves> {
        // A large nimber has too many options to list, and of all nimbers only the bar reaches the bar.
        if self.typed.is_none()
            && let Some(own_heap) = self.store.as_nimber(self.value)
            && let Some(bar_heap) = self.store.as_nimber(bar)
        {
            let mut moves = Moves::new();
            if bar_heap < own_heap {
                moves.add_name(self.store.name(bar, Spelling::Ascii)?);
            }
            return Ok(moves);
        }
        self.moves_where(side, |option| reaches(self.store, side, option, bar))
    }
}
