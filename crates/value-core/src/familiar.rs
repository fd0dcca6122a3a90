//! A value as a sum of familiar ones: numbers, nimbers, the powers of up, switches, and the tinies of
//! numbers.
//!
//! All relations among values come from equal incentives (`docs/groups.md`). So if a value is such a sum,
//! one of its moves gains just what a move in a familiar value does. That gain is familiar too, and so
//! the value is a sum of familiar ones exactly when the option is.

use std::collections::BTreeMap;

use crate::budget;
use crate::combination::Combination;
use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::Handle;
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player::{self, Left, Right};
use crate::shapes::{PowerOfUp, Tiny};
use crate::spelling::Spelling;
use crate::store::Store;

impl Store {
    /// `value` as a sum of familiar values, if it is such a sum. There is only one.
    pub fn familiar_sum(&self, value: Handle) -> Result<Option<Combination>> {
        budget::limited(limits::STEPS, || {
            let mut sum = FamiliarSum::default();
            if self.take_familiar_part(value, &mut sum)?.is_some() {
                return Ok(None);
            }
            Combination(sum.terms(self)?).confirmed(self, value).map(Some)
        })
    }

    /// The [familiar sum](Store::familiar_sum) of `value`. If it has none, a sum of familiar values and
    /// of one value that is born before `value`, if such a sum is found.
    pub fn simpler_sum(&self, value: Handle) -> Result<Option<Combination>> {
        budget::limited(limits::STEPS, || {
            let mut sum = FamiliarSum::default();
            let mut rest = self.take_familiar_part(value, &mut sum)?;
            if let Some(unfamiliar) = rest {
                rest = Some(self.centred(unfamiliar, &mut sum)?);
            }
            if rest == Some(value) {
                return Ok(None);
            }
            let mut terms = sum.terms(self)?;
            if let Some(rest) = rest {
                terms.push((1, rest));
            }
            Combination(terms).confirmed(self, value).map(Some)
        })
    }

    /// The [simpler sum](Store::simpler_sum) of `value`, if it has fewer signs than the value's name.
    pub fn shorter_sum(&self, value: Handle, spelling: Spelling) -> Result<Option<Combination>> {
        let Some(sum) = self.simpler_sum(value)? else { return Ok(None) };
        let signs_of_sum = count_signs(&sum.name(self, spelling)?);
        let is_shorter = match self.name(value, spelling) {
            Ok(name) => signs_of_sum < count_signs(&name),
            Err(_) => true,
        };
        Ok(is_shorter.then_some(sum))
    }

    /// Adds to `sum` all that is familiar in `value`. Gives what is left over, if anything is: a
    /// follower that has no familiar incentive.
    fn take_familiar_part(&self, value: Handle, sum: &mut FamiliarSum) -> Result<Option<Handle>> {
        let mut rest = value;
        loop {
            if let Some(parts) = self.as_number_up_star(rest) {
                sum.add_compact(1, parts)?;
                return Ok(None);
            }
            match self.take_familiar_move(rest, sum)? {
                Some(option) => rest = option,
                None => return Ok(Some(rest)),
            }
        }
    }

    /// The first option of `value` whose incentive is familiar. The difference `value − option` is
    /// added to `sum`.
    fn take_familiar_move(&self, value: Handle, sum: &mut FamiliarSum) -> Result<Option<Handle>> {
        for side in Player::BOTH {
            for &option in self.options(value, side)? {
                if !self.may_gain_familiarly(side, value, option)? {
                    continue;
                }
                let incentive = Operation::new(self).incentive(side, value, option)?;
                if sum.try_add_incentive(self, -side.sign(), incentive)? {
                    return Ok(Some(option));
                }
            }
        }
        Ok(None)
    }

    /// A cheap test that every familiar incentive passes, so that most differences need not be made.
    fn may_gain_familiarly(&self, side: Player, value: Handle, option: Handle) -> Result<bool> {
        let gain = self.mean(option)?.minus(self.mean(value)?)?.seen_by(side);
        let heat_before = self.temperature(value)?.max(Dyadic::ZERO);
        let heat_after = self.temperature(option)?.max(Dyadic::ZERO);
        // A familiar incentive is as hot as its mean is large. So with the mean 0 it is infinitesimal.
        if gain == Dyadic::ZERO {
            return Ok(Player::BOTH
                .iter()
                .all(|&mover| self.stop(value, mover) == self.stop(option, mover)));
        }
        // A difference is as hot as its hotter part, or no hotter if the two parts are equally hot.
        let may_cool = heat_before == heat_after && Dyadic::ZERO < gain && gain < heat_before;
        Ok(gain == heat_before.max(heat_after) || may_cool)
    }

    /// The oldest value that differs from `value` by one of its stops or its mean, with a star or
    /// without. The difference is added to `sum`.
    fn centred(&self, value: Handle, sum: &mut FamiliarSum) -> Result<Handle> {
        let numbers =
            [Dyadic::ZERO, self.mean(value)?, self.stop(value, Left), self.stop(value, Right)];
        let mut oldest = value;
        let mut best_shift = NumberUpStar::default();
        for nimber in [0, 1] {
            for number in numbers {
                let shift = NumberUpStar { number, ups: 0, nimber };
                let shifted = self.difference(value, self.number_up_star(shift)?)?;
                if self.birthday(shifted) < self.birthday(oldest) {
                    oldest = shifted;
                    best_shift = shift;
                }
            }
        }
        sum.add_compact(1, best_shift)?;
        Ok(oldest)
    }

    /// `±size`.
    fn switch(&self, size: Dyadic) -> Result<Handle> {
        self.canonical(&[self.number(size)?], &[self.number(-size)?])
    }
}

/// The characters of `name` other than spaces.
fn count_signs(name: &str) -> usize {
    name.chars().filter(|&sign| sign != ' ').count()
}

/// The copies of each familiar value. These values have no relations but those of numbers, those of
/// nimbers, and that two copies of a switch cancel.
#[derive(Default)]
struct FamiliarSum {
    compact: NumberUpStar,
    /// The copies, 0 or 1, of ±x for each x.
    switches: BTreeMap<Dyadic, i64>,
    /// The copies of ↑ⁿ for each n from 2.
    powers: BTreeMap<u64, i64>,
    /// The copies of tiny(x) for each x.
    tinies: BTreeMap<Dyadic, i64>,
}

impl FamiliarSum {
    /// Adds `parts` with a `sign`, 1 or −1.
    fn add_compact(&mut self, sign: i64, parts: NumberUpStar) -> Result<()> {
        let signed = if sign < 0 { parts.negative() } else { parts };
        self.compact = self.compact.plus(signed)?.in_range()?;
        Ok(())
    }

    /// Adds `incentive` with a `sign`, if a move in a familiar value or in one of its followers can
    /// gain just that. Tells whether it was added.
    fn try_add_incentive(&mut self, store: &Store, sign: i64, incentive: Handle) -> Result<bool> {
        if store.nearest_number(incentive).is_some() {
            return self.try_add_tepid(store, sign, incentive);
        }
        // The switch ±x has the incentive x ± x, and a follower of a tiny has a tiny beside that.
        let size = store.mean(incentive)?;
        if store.temperature(incentive)? != size {
            return Ok(false);
        }
        let hot_part = store.sum(store.number(size)?, store.switch(size)?)?;
        if !self.try_add_tepid(store, sign, store.difference(incentive, hot_part)?)? {
            return Ok(false);
        }
        self.add_compact(sign, size.into())?;
        *self.switches.entry(size).or_default() ^= 1;
        Ok(true)
    }

    /// Adds `value` with a `sign`, if it is one of the familiar incentives that are not hot. Tells
    /// whether it was added.
    fn try_add_tepid(&mut self, store: &Store, sign: i64, value: Handle) -> Result<bool> {
        if let Some(parts) = store.as_number_up_star(value) {
            self.add_compact(sign, parts)?;
            return Ok(true);
        }
        if let Some(Tiny { side, beside: Dyadic::ZERO, threat }) = store.as_tiny(value) {
            *self.tinies.entry(threat).or_default() += sign * side.sign();
            return Ok(true);
        }
        if let Some(PowerOfUp { side, exponent }) = store.as_power_of_up(value) {
            *self.powers.entry(exponent).or_default() += sign * side.sign();
            return Ok(true);
        }
        for side in Player::BOTH {
            if let Some(last_exponent) = store.as_starred_powers(value, side) {
                let up_star = NumberUpStar { number: Dyadic::ZERO, ups: 1, nimber: 1 };
                self.add_compact(sign * side.sign(), up_star)?;
                for exponent in 2..=last_exponent {
                    *self.powers.entry(exponent).or_default() += sign * side.sign();
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The counts and the values, from the largest value to the smallest, and the nimber last.
    fn terms(&self, store: &Store) -> Result<Vec<(i64, Handle)>> {
        let NumberUpStar { number, ups, nimber } = self.compact;
        let up = store.number_up_star(NumberUpStar::of_ups(1))?;
        let mut terms = vec![(1, store.number(number)?)];
        for (&size, &count) in self.switches.iter().rev() {
            terms.push((count, store.switch(size)?));
        }
        terms.push((ups, up));
        for (&exponent, &count) in &self.powers {
            terms.push((count, store.pow(up, Dyadic::new(exponent.into(), 0)?)?));
        }
        for (&threat, &count) in &self.tinies {
            terms.push((count, store.tiny(store.number(threat)?)?));
        }
        terms.push((1, store.nimber(nimber)?));
        terms.retain(|&(count, value)| count != 0 && value != store.zero());
        Ok(terms)
    }
}
