//! Cooling, heating, ordinal sums, products and powers of a [`Value`].

use value_core::Dyadic;

use super::shelf::{Value, made};
use crate::error::Result;

impl Value {
    /// The game in which every move costs `t`, which must be above −1.
    ///
    /// ```
    /// let fight: daybook::Value = "{2|0}".parse()?;
    /// assert_eq!(fight.cool(1.into())?.to_string(), "1*");
    /// assert_eq!(fight.freeze()?.heat(&1.into())?, fight);
    /// # Ok::<(), daybook::Error>(())
    /// ```
    pub fn cool(&self, t: Dyadic) -> Result<Value> {
        made([self], |store, [g]| store.cool(g, t))
    }

    /// This game, cooled by its own temperature.
    pub fn freeze(&self) -> Result<Value> {
        made([self], |store, [g]| store.freeze(g))
    }

    /// The game in which every move earns `by`, until a number is reached.
    pub fn heat(&self, by: &Value) -> Result<Value> {
        made([self, by], |store, [g, by]| store.heat(g, by))
    }

    /// This game, heated by `by` down to the integers, which become multiples of `unit`.
    pub fn overheat(&self, unit: &Value, by: &Value) -> Result<Value> {
        made([self, unit, by], |store, [g, unit, by]| store.overheat(g, unit, by))
    }

    /// The game in which a move in the canonical form of this one does away with `branch`.
    pub fn ordinal_sum(&self, branch: &Value) -> Result<Value> {
        made([self, branch], |store, [g, branch]| store.ordinal_sum(g, branch))
    }

    /// Norton's multiple of `unit`.
    pub fn norton_product(&self, unit: &Value) -> Result<Value> {
        made([self, unit], |store, [g, unit]| store.norton_product(g, unit))
    }

    /// The product that multiplies numbers and nimbers.
    pub fn conway_product(&self, other: &Value) -> Result<Value> {
        made([self, other], |store, [g, h]| store.conway_product(g, h))
    }

    /// A power, like those of up, of a game `{0|H}`.
    pub fn pow(&self, exponent: Dyadic) -> Result<Value> {
        made([self], |store, [g]| store.pow(g, exponent))
    }

    /// The sum of this game's powers up to `exponent`.
    pub fn pow_to(&self, exponent: Dyadic) -> Result<Value> {
        made([self], |store, [g]| store.pow_to(g, exponent))
    }
}
