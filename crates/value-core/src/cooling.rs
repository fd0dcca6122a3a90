//! Cooling and heating.
//!
//! Cooling by t charges t for every move, until the game freezes at its mean. Heating by T pays T
//! for every move. Heating leaves numbers alone, and so does cooling by 0 or more. Overheating stops
//! only at the integers.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::handle::{Handle, Handles, as_slices};
use crate::operation::Operation;
use crate::player::Player;
use crate::store::Store;

impl Store {
    /// `value` cooled by `t`, which must be greater than −1.
    pub fn cool(&self, value: Handle, t: Dyadic) -> Result<Handle> {
        Operation::new(self).cool(value, t)
    }

    /// `value` heated by the game `by`.
    pub fn heat(&self, value: Handle, by: Handle) -> Result<Handle> {
        Operation::new(self).heat(value, by)
    }

    /// `value` overheated from `unit` to `by`: an integer n becomes n copies of `unit`, and every
    /// other move earns `by`.
    pub fn overheat(&self, value: Handle, unit: Handle, by: Handle) -> Result<Handle> {
        Operation::new(self).overheat(value, unit, by)
    }

    /// `value` cooled by its temperature. A number stays as it is.
    pub fn freeze(&self, value: Handle) -> Result<Handle> {
        Operation::new(self).freeze(value)
    }
}

/// The rule that says where a rewriting stops. It gives the image of a subposition at which the
/// rewriting stops, and `None` for a subposition whose options are to be rewritten.
pub(crate) type Leaf<'a> = &'a dyn Fn(&mut Operation<'_>, Handle) -> Result<Option<Handle>>;

impl Operation<'_> {
    /// See [`Store::cool`].
    pub fn cool(&mut self, value: Handle, t: Dyadic) -> Result<Handle> {
        if t <= (-1).into() {
            return Err(Error::NegativeCooling);
        }
        let reward = self.number(-t)?;
        self.reward_moves(value, &[reward], &|operation, position| {
            let thermograph = operation.thermograph(position)?;
            if t > thermograph.temperature() {
                return operation.number(thermograph.mean()).map(Some);
            }
            // Cooling by 0 changes nothing, so there is no need to go deeper.
            Ok((t == Dyadic::ZERO).then_some(position))
        })
    }

    /// See [`Store::heat`].
    pub fn heat(&mut self, value: Handle, by: Handle) -> Result<Handle> {
        self.reward_moves(value, &[by], &|operation, position| {
            Ok(operation.store.as_number(position).map(|_| position))
        })
    }

    /// See [`Store::overheat`].
    pub fn overheat(&mut self, value: Handle, unit: Handle, by: Handle) -> Result<Handle> {
        self.overheat_by_any(value, unit, &[by])
    }

    /// Overheats `value` from `unit`, so that every move earns its player a choice of `rewards`.
    pub(crate) fn overheat_by_any(
        &mut self,
        value: Handle,
        unit: Handle,
        rewards: &[Handle],
    ) -> Result<Handle> {
        self.reward_moves(value, rewards, &|operation, position| {
            let Some(count) = operation.store.as_integer(position) else { return Ok(None) };
            operation.times(count, unit).map(Some)
        })
    }

    /// See [`Store::freeze`].
    pub fn freeze(&mut self, value: Handle) -> Result<Handle> {
        let temperature = self.thermograph(value)?.temperature();
        self.cool(value, temperature.max(Dyadic::ZERO))
    }

    /// Rewrites `value` from its leaves up, so that every move earns its player a choice of `rewards`.
    pub(crate) fn reward_moves(
        &mut self,
        value: Handle,
        rewards: &[Handle],
        leaf: Leaf<'_>,
    ) -> Result<Handle> {
        let negatives: Handles =
            rewards.iter().map(|&reward| self.negative(reward)).collect::<Result<_>>()?;
        self.rewrite(value, [rewards, &negatives], leaf, &mut FxHashMap::default())
    }

    /// `rewards` has what Left may add to a move, and what Right may add.
    pub(crate) fn rewrite(
        &mut self,
        value: Handle,
        rewards: [&[Handle]; 2],
        leaf: Leaf<'_>,
        images: &mut FxHashMap<Handle, Handle>,
    ) -> Result<Handle> {
        if let Some(&image) = images.get(&value) {
            return Ok(image);
        }
        let image = match leaf(self, value)? {
            Some(image) => image,
            None => {
                let moves = self.map_options(value, |operation, _, option| {
                    operation.rewrite(option, rewards, leaf, images)
                })?;
                let mut options = [Handles::new(), Handles::new()];
                for side in Player::BOTH {
                    for &reward in rewards[side] {
                        for &image in &moves[side] {
                            options[side].push(self.sum(image, reward)?);
                        }
                    }
                }
                self.canonical(as_slices(&options))?
            }
        };
        images.insert(value, image);
        Ok(image)
    }
}
