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
use crate::error::{Error, Result};
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player::{self, Left, Right};
use crate::shapes::Tiny;
use crate::spelling::Spelling;
use crate::store::{Handle, Store};

/// The copies of each familiar value. They have no relations but those of numbers, of nimbers, and
/// that two copies of a switch cancel.
#[derive(Default)]
struct Familiar {
    compact: NumberUpStar,
    switches: BTreeMap<Dyadic, i64>,
    powers: BTreeMap<u64, i64>,
    tinies: BTreeMap<Dyadic, i64>,
}

impl Store {
    /// `value` as a sum of familiar values, if it is one. There is only one such sum.
    pub fn familiar_sum(&self, value: Handle) -> Result<Option<Combination>> {
        let work = || match self.peeled(value)? {
            (familiar, None) => familiar.terms(self)?.confirmed(self, value).map(Some),
            _ => Ok(None),
        };
        budget::within(limits::STEPS, work).0
    }

    /// The same, or else `value` as a sum of familiar values and one that is born earlier, if one is found.
    pub fn simpler_sum(&self, value: Handle) -> Result<Option<Combination>> {
        let work = || {
            let (mut familiar, rest) = self.peeled(value)?;
            let rest = rest.map(|rest| self.centred(rest, &mut familiar)).transpose()?;
            if rest == Some(value) {
                return Ok(None);
            }
            let mut terms = familiar.terms(self)?;
            terms.0.extend(rest.map(|rest| (1, rest)));
            terms.confirmed(self, value).map(Some)
        };
        budget::within(limits::STEPS, work).0
    }

    /// [That sum](Store::simpler_sum), if it has fewer signs than the name of `value`.
    pub fn shorter_sum(&self, value: Handle, spelling: Spelling) -> Result<Option<Combination>> {
        let Some(sum) = self.simpler_sum(value)? else { return Ok(None) };
        let signs = |name: String| name.chars().filter(|&c| c != ' ').count();
        let is_shorter =
            signs(sum.name(self, spelling)?) < self.name(value, spelling).map_or(usize::MAX, signs);
        Ok(is_shorter.then_some(sum))
    }

    /// The familiar part of `rest`, and a follower that has no familiar incentive unless there is none left.
    fn peeled(&self, mut rest: Handle) -> Result<(Familiar, Option<Handle>)> {
        let mut familiar = Familiar::default();
        'peeling: loop {
            if let Some(parts) = self.as_number_up_star(rest) {
                familiar.add_compact(1, parts)?;
                return Ok((familiar, None));
            }
            for side in Player::BOTH {
                for &option in self.options(rest, side)? {
                    let [better, worse] = [[option, rest], [rest, option]][side];
                    if self.may_differ_familiarly(better, worse)?
                        && familiar.add_incentive(
                            self,
                            -side.sign(),
                            self.difference(better, worse)?,
                        )?
                    {
                        rest = option;
                        continue 'peeling;
                    }
                }
            }
            return Ok((familiar, Some(rest)));
        }
    }

    /// A familiar incentive is as hot as its mean is large. A difference is as hot as its hotter part,
    /// or no hotter if the two are alike.
    fn may_differ_familiarly(&self, better: Handle, worse: Handle) -> Result<bool> {
        let gain = self.mean(better)?.minus(self.mean(worse)?)?;
        let [a, b] =
            [self.temperature(better)?, self.temperature(worse)?].map(|t| t.max(Dyadic::ZERO));
        Ok(match gain == Dyadic::ZERO {
            true => {
                Player::BOTH.iter().all(|&side| self.stop(better, side) == self.stop(worse, side))
            }
            false => gain == a.max(b) || a == b && Dyadic::ZERO < gain && gain < a,
        })
    }

    /// The oldest value that differs from `rest` by one of its stops or its mean, with a star or without.
    fn centred(&self, rest: Handle, familiar: &mut Familiar) -> Result<Handle> {
        let mut best = (rest, NumberUpStar::default());
        for nimber in [0, 1] {
            for number in
                [Dyadic::ZERO, self.mean(rest)?, self.stop(rest, Left), self.stop(rest, Right)]
            {
                let shift = NumberUpStar { number, ups: 0, nimber };
                let shifted = self.difference(rest, self.number_up_star(shift)?)?;
                if self.birthday(shifted) < self.birthday(best.0) {
                    best = (shifted, shift);
                }
            }
        }
        familiar.add_compact(1, best.1)?;
        Ok(best.0)
    }

    fn switch(&self, size: Dyadic) -> Result<Handle> {
        self.canonical(&[self.number(size)?], &[self.number(-size)?])
    }
}

impl Familiar {
    fn add_compact(&mut self, sign: i64, parts: NumberUpStar) -> Result<()> {
        self.compact =
            self.compact.plus(if sign < 0 { parts.negative() } else { parts })?.in_range()?;
        Ok(())
    }

    /// Adds `sign` copies of `gain`, if a move in a familiar value or in a follower of one can gain that.
    /// A switch has the incentive x ± x, and a tiny has that with a tiny beside it.
    fn add_incentive(&mut self, store: &Store, sign: i64, gain: Handle) -> Result<bool> {
        let size = store.mean(gain)?;
        let is_hot = store.nearest_number(gain).is_none();
        if is_hot && store.temperature(gain)? != size {
            return Ok(false);
        }
        let number = if is_hot { size } else { Dyadic::ZERO };
        let small = if is_hot {
            store.difference(gain, store.sum(store.number(size)?, store.switch(size)?)?)?
        } else {
            gain
        };
        let starred = |side: Player| Some((side, store.as_starred_powers(small, side)?));
        if let Some(parts) = store.as_number_up_star(small) {
            self.add_compact(sign, parts)?;
        } else if let Some(Tiny { side, beside: Dyadic::ZERO, threat }) = store.as_tiny(small) {
            *self.tinies.entry(threat).or_default() += sign * side.sign();
        } else if let Some((side, power)) = store.as_power_of_up(small) {
            *self.powers.entry(power).or_default() += sign * side.sign();
        } else if let Some((side, last)) = starred(Left).or_else(|| starred(Right)) {
            self.add_compact(sign * side.sign(), NumberUpStar { ups: 1, ..NumberUpStar::star(1) })?;
            (2..=last)
                .for_each(|power| *self.powers.entry(power).or_default() += sign * side.sign());
        } else {
            return Ok(false);
        }
        self.add_compact(sign, number.into())?;
        if is_hot {
            *self.switches.entry(size).or_default() ^= 1;
        }
        Ok(true)
    }

    /// From the largest to the smallest, and the nimber last.
    fn terms(&self, store: &Store) -> Result<Combination> {
        let NumberUpStar { number, ups, nimber } = self.compact;
        let (zero, up) =
            ([store.zero()], store.number_up_star(NumberUpStar { ups: 1, ..Default::default() })?);
        let mut terms = vec![(1, store.number(number)?)];
        for (&size, &count) in self.switches.iter().rev() {
            terms.push((count, store.switch(size)?));
        }
        terms.push((ups, up));
        for (&power, &count) in &self.powers {
            let exponent = Dyadic::from(i32::try_from(power).map_err(|_| Error::TooDeep)?);
            terms.push((count, Operation::new(store).pow(up, exponent)?));
        }
        for (&threat, &count) in &self.tinies {
            let answer = store.canonical(&zero, &[store.number(-threat)?])?;
            terms.push((count, store.canonical(&zero, &[answer])?));
        }
        terms.push((1, store.nimber(nimber)?));
        terms.retain(|&(count, value)| count != 0 && value != store.zero());
        Ok(Combination(terms))
    }
}
