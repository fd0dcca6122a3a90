//! The components of a sum whose winner is sought: positions of any rulesets, and values.

use value_core::{Handle, Player, Spelling, Store};

use super::stack::{PositionStack, RulesetStack, ValueStack};
use crate::error::{Result, invalid};
use crate::positions::position::{Position, Visit};
use crate::settings::SearchSettings;
use crate::value::solver::Solver;
use crate::winning::Sign;

/// One term of the sum, as it was given. An option is known by its place among its player's options.
pub(crate) trait Component: Sync {
    /// A stack that holds only this component, which has `place` in the sum. The stack keeps its
    /// values in `store`.
    fn stack<'a>(&'a self, place: u32, store: &'a Store) -> Result<Box<dyn PositionStack + 'a>>;

    /// An option as it can be typed. The extra move of misère play has no name.
    fn option_name(&self, side: Player, option: usize) -> Result<Option<String>>;

    /// Whether the component is known to give both players the same moves, throughout the game.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Whether exchanging the players' roles is known to leave the game tree as it is.
    fn is_own_negative(&self) -> bool {
        false
    }

    /// In a component that is its own negative, the name of the Right option that is the negative of
    /// a Left option.
    fn mirrored_name(&self, _left_option: usize) -> Result<Option<String>> {
        Err(invalid!("the position is not its own negative"))
    }

    /// Whether the search for its value would surely be refused.
    fn is_value_out_of_reach(&self, _: SearchSettings) -> bool {
        false
    }
}

/// A component as it stands in its sum.
#[derive(Clone, Copy)]
pub(crate) struct SignedComponent<'a> {
    pub(crate) component: &'a dyn Component,
    pub(crate) sign: Sign,
}

/// A move in the sum as it was given.
#[derive(Clone, Copy)]
pub(crate) struct FirstMove {
    /// The place of the component that is moved in.
    pub(crate) component: usize,
    /// The place of the option among the mover's options there.
    pub(crate) option: usize,
}

/// Whether the player who starts wins the sum.
#[derive(Clone, Copy)]
pub(crate) enum Answer {
    StarterWins(FirstMove),
    StarterLoses,
}

impl Answer {
    pub(crate) fn winning_move(self) -> Option<FirstMove> {
        match self {
            Answer::StarterWins(first_move) => Some(first_move),
            Answer::StarterLoses => None,
        }
    }
}

/// A position of a ruleset.
pub(crate) struct Played<'a, 's, P: Position> {
    pub(crate) solver: &'a Solver<'s, P>,
    pub(crate) position: P,
}

impl<P: Position> Played<'_, '_, P> {
    /// Lists the options of `side`.
    pub(crate) fn options(&self, side: Player, visit: Visit<P>) -> Result<()> {
        self.solver.rules.options(&self.position, self.solver.sides.asked_for(side), visit)
    }

    /// The first option of `side` that `is_wanted` accepts. The search has seen that there is such an
    /// option.
    fn find_option(&self, side: Player, mut is_wanted: impl FnMut(&P) -> bool) -> Result<P> {
        let mut found = None;
        self.options(side, &mut |option| {
            if found.is_none() && is_wanted(&option) {
                found = Some(option);
            }
            Ok(())
        })?;
        found.ok_or_else(|| {
            invalid!("the ruleset contradicts itself on the moves of {}", self.position)
        })
    }

    fn option_at(&self, side: Player, place: usize) -> Result<P> {
        let mut places = 0..;
        self.find_option(side, |_| places.next() == Some(place))
    }

    fn are_negatives(&self, first: &P, second: &P) -> bool {
        let rules = &self.solver.rules;
        let Some(negative) = rules.negative(first) else { return false };
        rules.representative(negative) == rules.representative(second.clone())
    }
}

/// A position as it can be typed, if it is a real position.
fn name_of(position: &impl Position) -> Option<String> {
    position.is_real().then(|| position.to_string())
}

impl<P: Position> Component for Played<'_, '_, P> {
    fn stack<'a>(&'a self, place: u32, store: &'a Store) -> Result<Box<dyn PositionStack + 'a>> {
        Ok(Box::new(RulesetStack::new(place, self.solver.afresh(store), self.position.clone())))
    }

    fn option_name(&self, side: Player, option: usize) -> Result<Option<String>> {
        Ok(name_of(&self.option_at(side, option)?))
    }

    fn is_impartial(&self) -> bool {
        self.solver.sides.is_impartial()
    }

    fn is_own_negative(&self) -> bool {
        self.are_negatives(&self.position, &self.position)
    }

    fn mirrored_name(&self, left_option: usize) -> Result<Option<String>> {
        let left = self.option_at(Player::Left, left_option)?;
        let right = self.find_option(Player::Right, |right| self.are_negatives(&left, right))?;
        Ok(name_of(&right))
    }

    fn is_value_out_of_reach(&self, settings: SearchSettings) -> bool {
        let mut is_out = false;
        let listing = self.solver.rules.parts(self.position.clone(), &mut |part| {
            is_out = is_out || self.solver.excludes(&part, settings, settings.value_steps());
            Ok(())
        });
        listing.is_ok() && is_out
    }
}

/// A component that is given as a value.
pub(crate) struct Constant<'s> {
    pub(crate) store: &'s Store,
    pub(crate) value: Handle,
    /// Its options as they were typed, unless they are the canonical options.
    pub(crate) typed: Option<&'s [Vec<Handle>; 2]>,
}

impl Constant<'_> {
    pub(crate) fn options(&self, side: Player) -> Result<&[Handle]> {
        match self.typed {
            Some(typed) => Ok(&typed[side]),
            None => Ok(self.store.options(self.value, side)?),
        }
    }

    /// The same `values` in another store.
    fn copies(&self, values: &[Handle], store: &Store) -> Result<Vec<Handle>> {
        values.iter().map(|&value| Ok(store.copy_of(self.store, value)?)).collect()
    }
}

impl Component for Constant<'_> {
    fn stack<'a>(&'a self, _: u32, store: &'a Store) -> Result<Box<dyn PositionStack + 'a>> {
        let values = self.copies(&[self.value], store)?;
        let typed = match self.typed {
            Some([left, right]) => Some([self.copies(left, store)?, self.copies(right, store)?]),
            None => None,
        };
        Ok(Box::new(ValueStack { store, values, typed }))
    }

    fn option_name(&self, side: Player, option: usize) -> Result<Option<String>> {
        // Every store lists options in the same order, so the place in the lane's store holds here too.
        let option = self.options(side)?[option];
        Ok(Some(self.store.name(option, Spelling::Ascii)?))
    }
}
