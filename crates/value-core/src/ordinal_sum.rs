//! The ordinal sum, and the powers that are made with it.
//!
//! In G:H a player moves in either, and a move in G takes H away. It depends on the form of G, for
//! which the canonical one is taken.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::handle::{Handle, as_slices};
use crate::operation::Operation;
use crate::player::Player;
use crate::store::Store;

impl Store {
    /// `base:branch`.
    pub fn ordinal_sum(&self, base: Handle, branch: Handle) -> Result<Handle> {
        Operation::new(self).ordinal_sum(base, branch)
    }

    /// G^x for G = `{0|H}`, which is `{0 | H:(1−x)}`; G^0 is −H.
    pub fn pow(&self, value: Handle, exponent: Dyadic) -> Result<Handle> {
        Operation::new(self).pow(value, exponent)
    }

    /// `G^[x]`, which is `G:(x−1)`; `G^[0]` is 0. For ↑ and an integer it is the sum of the first x powers.
    pub fn pow_to(&self, value: Handle, exponent: Dyadic) -> Result<Handle> {
        Operation::new(self).pow_to(value, exponent)
    }
}

impl Operation<'_> {
    /// See [`Store::ordinal_sum`].
    pub fn ordinal_sum(&mut self, base: Handle, branch: Handle) -> Result<Handle> {
        match (self.store.as_nimber(base), self.store.as_nimber(branch)) {
            (Some(0), _) => Ok(branch),
            (Some(a), Some(b)) => self.nimber(a + b),
            _ => {
                let base_options = self.options(base)?;
                self.ordinal_sum_of_form(base_options, branch)
            }
        }
    }

    /// The ordinal sum whose base is the form with these options, Left's and Right's, as it stands. That
    /// may differ from the ordinal sum of the form's value, if an option is reversible.
    pub fn ordinal_sum_of_form(&mut self, base: [&[Handle]; 2], branch: Handle) -> Result<Handle> {
        self.ordinal_sum_by_options(base, branch, &mut FxHashMap::default())
    }

    /// `{G^L, G:H^L | G^R, G:H^R}`. `known` has the sums of this `base` by their branches.
    fn ordinal_sum_by_options(
        &mut self,
        base: [&[Handle]; 2],
        branch: Handle,
        known: &mut FxHashMap<Handle, Handle>,
    ) -> Result<Handle> {
        if let Some(&sum) = known.get(&branch) {
            return Ok(sum);
        }
        let mut options = self.map_options(branch, |operation, _, option| {
            operation.ordinal_sum_by_options(base, option, known)
        })?;
        for side in Player::BOTH {
            options[side].extend_from_slice(base[side]);
        }
        let sum = self.canonical(as_slices(&options))?;
        known.insert(branch, sum);
        Ok(sum)
    }

    /// See [`Store::pow`].
    pub fn pow(&mut self, value: Handle, exponent: Dyadic) -> Result<Handle> {
        let zero = self.store.zero();
        let right = match self.options(value)? {
            [&[left], &[right]] if left == zero && exponent >= Dyadic::ZERO => right,
            _ => return Err(Error::NoPower),
        };
        if exponent == Dyadic::ZERO {
            return self.negative(right);
        }
        let branch = self.number(Dyadic::from(1).minus(exponent)?)?;
        let right = self.ordinal_sum(right, branch)?;
        self.canonical([&[zero], &[right]])
    }

    /// See [`Store::pow_to`].
    pub fn pow_to(&mut self, value: Handle, exponent: Dyadic) -> Result<Handle> {
        if exponent < Dyadic::ZERO {
            return Err(Error::NoPower);
        }
        if exponent == Dyadic::ZERO {
            return Ok(self.store.zero());
        }
        let branch = self.number(exponent.minus(1.into())?)?;
        self.ordinal_sum(value, branch)
    }
}
