//! The components of a sum whose winner is sought: positions of any rulesets, and values.

use value_core::{Handle, Player, Spelling, Store};

use super::shelf::{Positions, Shelf, Values};
use crate::error::{Result, invalid};
use crate::positions::position::Position;
use crate::value::solver::Solver;
use crate::watch::Watch;

/// An option is known by its place among those of its player.
pub(crate) trait Component: Sync {
    /// A shelf that holds the component, which has this place in the sum, and whose values are in `store`.
    fn shelf<'a>(&'a self, component: u32, store: &'a Store) -> Result<Box<dyn Shelf + 'a>>;

    fn option_name(&self, side: Player, option: usize) -> Result<String>;

    fn is_impartial(&self) -> bool {
        false
    }

    fn is_own_negative(&self) -> bool {
        false
    }

    /// In a component that is its own negative, the Right option that is the negative of a Left one.
    fn mirrored_name(&self, _option: usize) -> Result<String> {
        Err(invalid!("the position is not its own negative"))
    }

    fn is_value_out_of_reach(&self, _: Watch) -> bool {
        false
    }
}

/// A position of a ruleset.
pub(crate) struct Played<'a, 's, P: Position> {
    pub(crate) solver: &'a Solver<'s, P>,
    pub(crate) position: P,
}

impl<P: Position> Played<'_, '_, P> {
    #[inline(never)]
    fn first_option(&self, side: Player, is_wanted: &mut dyn FnMut(&P) -> bool) -> Result<P> {
        let mut found = None;
        self.solver.rules.options(&self.position, self.solver.asked_for(side), &mut |option| {
            if found.is_none() && is_wanted(&option) {
                found = Some(option);
            }
            Ok(())
        })?;
        found.ok_or_else(|| {
            invalid!("the ruleset contradicts itself on the moves of {}", self.position)
        })
    }

    fn option(&self, side: Player, place: usize) -> Result<P> {
        let mut places = 0..;
        self.first_option(side, &mut |_| places.next() == Some(place))
    }

    #[inline(never)]
    fn are_negatives(&self, a: &P, b: &P) -> bool {
        let rules = &self.solver.rules;
        rules
            .negative(a)
            .is_some_and(|a| rules.representative(a) == rules.representative(b.clone()))
    }
}

impl<P: Position> Component for Played<'_, '_, P> {
    fn shelf<'a>(&'a self, component: u32, store: &'a Store) -> Result<Box<dyn Shelf + 'a>> {
        let solver = Solver::new(store, self.solver.rules.clone(), self.solver.valuation.clone());
        Ok(Box::new(Positions::new(component, solver, self.position.clone())))
    }

    fn option_name(&self, side: Player, option: usize) -> Result<String> {
        Ok(self.option(side, option)?.to_string())
    }

    fn is_impartial(&self) -> bool {
        self.solver.sides.len() == 1
    }

    fn is_own_negative(&self) -> bool {
        self.are_negatives(&self.position, &self.position)
    }

    fn mirrored_name(&self, option: usize) -> Result<String> {
        let left = self.option(Player::Left, option)?;
        Ok(self
            .first_option(Player::Right, &mut |right| self.are_negatives(&left, right))?
            .to_string())
    }

    fn is_value_out_of_reach(&self, watch: Watch) -> bool {
        let mut is_out = false;
        let listed = self.solver.rules.parts(self.position.clone(), &mut |part| {
            is_out = is_out || self.solver.excludes(&part, watch, watch.steps());
            Ok(())
        });
        listed.is_ok() && is_out
    }
}

/// A value.
pub(crate) struct Constant<'s> {
    pub(crate) store: &'s Store,
    pub(crate) value: Handle,
    /// Its options as they were typed, unless they are the canonical ones.
    pub(crate) typed: Option<&'s [Vec<Handle>; 2]>,
}

impl Constant<'_> {
    pub(crate) fn options(&self, side: Player) -> Result<&[Handle]> {
        self.typed
            .map_or_else(|| Ok(self.store.options(self.value, side)?), |typed| Ok(&typed[side]))
    }
}

impl Component for Constant<'_> {
    fn shelf<'a>(&'a self, _: u32, store: &'a Store) -> Result<Box<dyn Shelf + 'a>> {
        let held = vec![store.copy_of(self.store, self.value)?];
        let copies = |values: &[Handle]| {
            values
                .iter()
                .map(|&value| store.copy_of(self.store, value))
                .collect::<std::result::Result<Vec<_>, _>>()
        };
        let typed = self
            .typed
            .map(|[left, right]| Ok::<_, value_core::Error>([copies(left)?, copies(right)?]))
            .transpose()?;
        Ok(Box::new(Values { store, held, typed }))
    }

    /// Every store lists options in the same order.
    fn option_name(&self, side: Player, option: usize) -> Result<String> {
        Ok(self.store.name(self.options(side)?[option], Spelling::Ascii)?)
    }
}
