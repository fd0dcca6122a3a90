//! Norton's product and Conway's. Both depend on forms, for which the canonical ones are taken.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Handle, Handles, Store};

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
    pub fn norton_product(&mut self, value: Handle, unit: Handle) -> Result<Handle> {
        if let Some(count) = self.store.as_integer(value) {
            return self.times(count, unit);
        }
        let [lefts, rights] = self.options(unit)?;
        let mut rewards = Handles::from_slice(lefts);
        for &right in rights {
            let incentive = self.difference(unit, right)?;
            rewards.push(self.sum(unit, incentive)?);
        }
        self.overheat(value, unit, &rewards)
    }

    pub fn conway_product(&mut self, a: Handle, b: Handle) -> Result<Handle> {
        self.multiply([a, b], &mut FxHashMap::default())
    }

    fn multiply(
        &mut self,
        [a, b]: [Handle; 2],
        known: &mut FxHashMap<[Handle; 2], Handle>,
    ) -> Result<Handle> {
        let store = self.store;
        match (store.as_integer(a), store.as_integer(b), store.as_number(a).zip(store.as_number(b)))
        {
            (.., Some((x, y))) => return self.compact(x.times(y)?.into()),
            (Some(count), ..) => return self.times(count, b),
            (_, Some(count), _) => return self.times(count, a),
            _ => {}
        }
        if let Some((x, y)) = store.as_nimber(a).zip(store.as_nimber(b)) {
            return self.nimber(nim_product(x, y, u64::BITS));
        }
        if let Some(&product) = known.get(&[a, b]) {
            return Ok(product);
        }
        let mut options = [Handles::new(), Handles::new()];
        for (first, second) in
            Player::BOTH.into_iter().flat_map(|first| Player::BOTH.map(|second| (first, second)))
        {
            let (xs, ys) = (self.options(a)?[first], self.options(b)?[second]);
            self.step(4 * xs.len() * ys.len())?;
            for (&x, &y) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))) {
                let option = self.descend(|operation| {
                    let moved =
                        (operation.multiply([x, b], known)?, operation.multiply([a, y], known)?);
                    let (sum, both) =
                        (operation.sum(moved.0, moved.1)?, operation.multiply([x, y], known)?);
                    operation.difference(sum, both)
                })?;
                options[if first == second { Player::Left } else { Player::Right }].push(option);
            }
        }
        let product = self.canonical_owned(&options)?;
        known.insert([a, b], product);
        Ok(product)
    }
}

/// The product of two nimbers of so many `bits`. With F = 2^(bits/2), it is the ordinary product of F
/// and a smaller nimber, and F·F = F + F/2.
fn nim_product(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let [(a_high, a_low), (b_high, b_low)] = [a, b].map(|x| (x >> half, x & ((1 << half) - 1)));
    let (high, low) = (nim_product(a_high, b_high, half), nim_product(a_low, b_low, half));
    let all = nim_product(a_high ^ a_low, b_high ^ b_low, half);
    (all ^ low) << half | (low ^ nim_product(high, 1 << (half - 1), half))
}
