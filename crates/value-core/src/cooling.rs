//! Cooling and heating.
//!
//! Cooling by t charges t for every move, until the game freezes at its mean. Heating by T pays T
//! for every move. Both leave numbers alone.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Store, Value};

impl Store {
    /// `value` cooled by `t`, which must be at least 0.
    pub fn cool(&self, value: Value, t: Dyadic) -> Result<Value> {
        Operation::new(self).cool(value, t)
    }

    /// `value` heated by the game `by`.
    pub fn heat(&self, value: Value, by: Value) -> Result<Value> {
        Operation::new(self).heat(value, by)
    }
}

/// The image of a subposition at which a rewriting stops, if it stops there.
pub(crate) type Leaf<'a> = &'a dyn Fn(&mut Operation<'_>, Value) -> Result<Option<Value>>;

impl Operation<'_> {
    pub(crate) fn cool(&mut self, value: Value, t: Dyadic) -> Result<Value> {
        if t < Dyadic::ZERO {
            return Err(Error::NegativeCooling);
        }
        let reward = self.compact((-t).into())?;
        self.reward_moves(value, reward, &|operation, position| {
            let thermograph = operation.thermograph(position)?;
            if t > thermograph.temperature() {
                return operation.compact(thermograph.mean().into()).map(Some);
            }
            Ok((t == Dyadic::ZERO).then_some(position))
        })
    }

    pub(crate) fn heat(&mut self, value: Value, by: Value) -> Result<Value> {
        self.reward_moves(value, by, &|operation, position| {
            Ok(operation.store.as_number(position).map(|_| position))
        })
    }

    /// Rewrites `value` from its leaves up, so that every move earns its player `reward`.
    pub(crate) fn reward_moves(
        &mut self,
        value: Value,
        reward: Value,
        leaf: Leaf,
    ) -> Result<Value> {
        let rewards = [reward, self.negative(reward)?];
        self.rewrite(value, rewards, leaf, &mut FxHashMap::default())
    }

    fn rewrite(
        &mut self,
        value: Value,
        rewards: [Value; 2],
        leaf: Leaf,
        images: &mut FxHashMap<Value, Value>,
    ) -> Result<Value> {
        if let Some(&image) = images.get(&value) {
            return Ok(image);
        }
        let image = match leaf(self, value)? {
            Some(image) => image,
            None => {
                let options = self.map_options(value, |operation, side: Player, option| {
                    let image = operation.rewrite(option, rewards, leaf, images)?;
                    operation.sum(image, rewards[side])
                })?;
                self.canonical_owned(&options)?
            }
        };
        images.insert(value, image);
        Ok(image)
    }
}
