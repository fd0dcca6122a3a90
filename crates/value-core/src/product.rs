//! Norton's product and Conway's. Both depend on forms, for which the canonical ones are taken.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::handle::{Handle, Handles, as_slices};
use crate::operation::Operation;
use crate::player::Player;
use crate::store::Store;

/// The Conway products that have been worked out, by their factors.
type Products = FxHashMap<(Handle, Handle), Handle>;

impl Store {
    /// `value` copies of `unit`: so many for an integer, and otherwise
    /// `{G^L·U + (U + I) | G^R·U − (U + I)}` for every incentive I of the unit.
    pub fn norton_product(&self, value: Handle, unit: Handle) -> Result<Handle> {
        Operation::new(self).norton_product(value, unit)
    }

    /// The product that multiplies numbers, and nimbers too.
    pub fn conway_product(&self, a: Handle, b: Handle) -> Result<Handle> {
        Operation::new(self).conway_product(a, b)
    }
}

impl Operation<'_> {
    /// See [`Store::norton_product`].
    pub fn norton_product(&mut self, value: Handle, unit: Handle) -> Result<Handle> {
        if let Some(count) = self.store.as_integer(value) {
            return self.times(count, unit);
        }
        let [left_options, right_options] = self.options(unit)?;
        // For an incentive of Left, U + I is the Left option itself.
        let mut rewards = Handles::from_slice(left_options);
        for &option in right_options {
            let incentive = self.difference(unit, option)?;
            rewards.push(self.sum(unit, incentive)?);
        }
        self.overheat_by_any(value, unit, &rewards)
    }

    /// See [`Store::conway_product`].
    pub fn conway_product(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        self.multiply(a, b, &mut Products::default())
    }

    fn multiply(&mut self, a: Handle, b: Handle, known: &mut Products) -> Result<Handle> {
        if let Some(product) = self.product_in_closed_form(a, b)? {
            return Ok(product);
        }
        if let Some(&product) = known.get(&(a, b)) {
            return Ok(product);
        }
        let mut options = [Handles::new(), Handles::new()];
        for side_in_a in Player::BOTH {
            for side_in_b in Player::BOTH {
                // Two options of the same player make a Left option, as two like signs make a plus.
                let side = if side_in_a == side_in_b { Player::Left } else { Player::Right };
                let options_of_a = self.options(a)?[side_in_a];
                let options_of_b = self.options(b)?[side_in_b];
                self.step(4 * options_of_a.len() * options_of_b.len())?;
                for &x in options_of_a {
                    for &y in options_of_b {
                        let option = self
                            .descend(|operation| operation.option_of_product(a, x, b, y, known))?;
                        options[side].push(option);
                    }
                }
            }
        }
        let product = self.canonical(as_slices(&options))?;
        known.insert((a, b), product);
        Ok(product)
    }

    /// The product of two numbers, of two nimbers, or of an integer and any game.
    fn product_in_closed_form(&mut self, a: Handle, b: Handle) -> Result<Option<Handle>> {
        let store = self.store;
        let product = if let (Some(x), Some(y)) = (store.as_number(a), store.as_number(b)) {
            self.number(x.times(y)?)?
        } else if let Some(count) = store.as_integer(a) {
            self.times(count, b)?
        } else if let Some(count) = store.as_integer(b) {
            self.times(count, a)?
        } else if let (Some(x), Some(y)) = (store.as_nimber(a), store.as_nimber(b)) {
            self.nimber(nim_product(x, y, u64::BITS))?
        } else {
            return Ok(None);
        };
        Ok(Some(product))
    }

    /// `x·b + a·y − x·y`, for an option `x` of `a` and an option `y` of `b`.
    fn option_of_product(
        &mut self,
        a: Handle,
        x: Handle,
        b: Handle,
        y: Handle,
        known: &mut Products,
    ) -> Result<Handle> {
        let xb = self.multiply(x, b, known)?;
        let ay = self.multiply(a, y, known)?;
        let sum = self.sum(xb, ay)?;
        let xy = self.multiply(x, y, known)?;
        self.difference(sum, xy)
    }
}

/// The product of two nimbers of so many `bits`, which must be a power of two.
fn nim_product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    // Write each factor as high·F + low, with F = 2^half. The nim product of F and a smaller nimber is
    // their ordinary product, and F·F = F + F/2.
    let half = bits / 2;
    let low_bits = (1 << half) - 1;
    let a_high = a >> half;
    let a_low = a & low_bits;
    let b_high = b >> half;
    let b_low = b & low_bits;
    let highs = nim_product(a_high, b_high, half);
    let lows = nim_product(a_low, b_low, half);
    // As in Karatsuba's method, one product gives the sum of all four.
    let all_four = nim_product(a_high ^ a_low, b_high ^ b_low, half);
    let high = all_four ^ lows;
    let low = lows ^ nim_product(highs, 1 << (half - 1), half);
    high << half | low
}
