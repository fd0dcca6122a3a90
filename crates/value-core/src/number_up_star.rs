//! A number plus ups plus a nimber.
//!
//! These values are closed under sums and negation, and their order and canonical forms are known
//! in closed form, so they are held as three fields however deep their trees are.

use std::cmp::Ordering;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::limits;
use crate::player::Player;
use crate::sections::Sections;

/// The value `number + ups·↑ + *nimber`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberUpStar {
    /// The number.
    pub number: Dyadic,
    /// How many ups; downs are negative. Below 2^61 in size.
    pub ups: i64,
    /// The size of the Nim heap. Below 2^62.
    pub nimber: u64,
}

impl From<Dyadic> for NumberUpStar {
    fn from(number: Dyadic) -> NumberUpStar {
        NumberUpStar { number, ups: 0, nimber: 0 }
    }
}

impl NumberUpStar {
    /// So many ups, or downs if `ups` is negative.
    pub fn of_ups(ups: i64) -> NumberUpStar {
        NumberUpStar { ups, ..NumberUpStar::default() }
    }

    /// The Nim heap of size `nimber`.
    pub fn star(nimber: u64) -> NumberUpStar {
        NumberUpStar { nimber, ..NumberUpStar::default() }
    }

    /// The same value, unless its ups or its nimber are too large for a store.
    pub fn in_range(self) -> Result<NumberUpStar> {
        // Within these ranges a sum of two cannot wrap, and a birthday fits 64 bits.
        let fits = self.ups.unsigned_abs() < 1 << 61 && self.nimber < 1 << 62;
        fits.then_some(self).ok_or(Error::Overflow)
    }

    /// Whether the value has neither ups nor a nimber.
    pub fn is_number(self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    pub(crate) fn negative(self) -> NumberUpStar {
        NumberUpStar { number: -self.number, ups: -self.ups, ..self }
    }

    pub(crate) fn plus(self, other: NumberUpStar) -> Result<NumberUpStar> {
        Ok(NumberUpStar {
            number: self.number.plus(other.number)?,
            ups: self.ups + other.ups,
            nimber: self.nimber ^ other.nimber,
        })
    }

    pub(crate) fn is_at_most(self, other: NumberUpStar) -> bool {
        match self.number.cmp(&other.number) {
            Ordering::Less => true,
            Ordering::Equal => is_nonnegative(other.ups - self.ups, other.nimber ^ self.nimber),
            Ordering::Greater => false,
        }
    }

    /// The order among values of one birthday: the greater number first, then more ups, then the
    /// smaller nimber.
    pub(crate) fn simplicity(&self, other: &NumberUpStar) -> Ordering {
        let by_number = other.number.cmp(&self.number);
        by_number.then(other.ups.cmp(&self.ups)).then(self.nimber.cmp(&other.nimber))
    }

    pub(crate) fn sections(self) -> Sections {
        // A player wins moving first unless the opponent sees the infinitesimal part as at least 0.
        let wins_first = Player::BOTH
            .map(|side| !is_nonnegative(side.opponent().sign() * self.ups, self.nimber));
        Sections::around(self.number, wins_first)
    }

    /// The birthday of the ups and the nimber alone.
    pub(crate) fn height(self) -> u64 {
        let Some(later_ups) = self.ups.unsigned_abs().checked_sub(1) else {
            return self.nimber;
        };
        // Each up after the first adds a level and toggles the star. What is left is ↑∗ = {0, ∗ | 0},
        // or else ↑ + ∗n = {0 | ∗(n xor 1)}.
        match self.nimber ^ (later_ups & 1) {
            1 => later_ups + 2,
            nimber => later_ups + (nimber ^ 1) + 1,
        }
    }

    /// The options of `side` in the canonical form, simplest first.
    pub(crate) fn options(self, side: Player) -> Result<Vec<NumberUpStar>> {
        if self.is_number() {
            return Ok(self.number.option(side)?.map(NumberUpStar::from).into_iter().collect());
        }
        let own_ups = side.sign() * self.ups;
        // The player whom the arrows do not favour takes one of them away, and toggles the star.
        if own_ups < 0 {
            return Ok(vec![NumberUpStar {
                ups: self.ups + side.sign(),
                nimber: self.nimber ^ 1,
                ..self
            }]);
        }
        // Any other move leaves the number and one of the smallest heaps.
        let heaps = match (own_ups, self.nimber) {
            (0, nimber) if nimber > limits::LISTED_NIMBER => return Err(Error::NimberTooLarge),
            (0, nimber) => nimber,
            (1, 1) => 2,
            _ => 1,
        };
        Ok((0..heaps).map(|nimber| NumberUpStar { ups: 0, nimber, ..self }).collect())
    }

    /// The inverse of [`NumberUpStar::options`] on canonical forms that are not numbers.
    pub(crate) fn with_options(options: [&[NumberUpStar]; 2]) -> Option<NumberUpStar> {
        let number = options[Player::Left].first()?.number;
        for side in Player::BOTH {
            let own = options[side];
            if !are_smallest_heaps(own, number) {
                continue;
            }
            match (own.len(), options[side.opponent()]) {
                // x + ∗n = {x, x∗, … | x, x∗, …}.
                (heaps, theirs) if theirs == own => {
                    return Some(NumberUpStar { number, ups: 0, nimber: heaps as u64 });
                }
                // x↑∗ = {x, x∗ | x}.
                (2, &[theirs]) if theirs == number.into() => {
                    return Some(NumberUpStar { number, ups: side.sign(), nimber: 1 });
                }
                // {x | G} = G + ↑∗, if G is x with a nimber and no downs.
                (1, &[theirs]) if theirs.number == number && side.sign() * theirs.ups >= 0 => {
                    return Some(NumberUpStar {
                        number,
                        ups: theirs.ups + side.sign(),
                        nimber: theirs.nimber ^ 1,
                    });
                }
                _ => {}
            }
        }
        None
    }
}

/// Whether `values` are `number`, `number + ∗`, `number + ∗2` and so on, with none left out.
fn are_smallest_heaps(values: &[NumberUpStar], number: Dyadic) -> bool {
    (0..).zip(values).all(|(nimber, &value)| value == NumberUpStar { number, ups: 0, nimber })
}

/// Whether `ups·↑ + *nimber ≥ 0`: one up beats every nimber but star, and two beat them all.
fn is_nonnegative(ups: i64, nimber: u64) -> bool {
    match ups {
        2.. => true,
        1 => nimber != 1,
        0 => nimber == 0,
        _ => false,
    }
}
