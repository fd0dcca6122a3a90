//! A number plus ups plus a nimber.
//!
//! These values are closed under sums and negation, and their order and canonical forms are known
//! in closed form, so they are held as three fields however deep their trees are.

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
    pub(crate) fn star(nimber: u64) -> NumberUpStar {
        NumberUpStar { nimber, ..NumberUpStar::default() }
    }

    /// Within these ranges a sum of two cannot wrap, and a birthday fits 64 bits.
    pub fn in_range(self) -> Result<NumberUpStar> {
        let fits = self.ups.unsigned_abs() < 1 << 61 && self.nimber < 1 << 62;
        fits.then_some(self).ok_or(Error::Overflow)
    }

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
        self.number < other.number
            || self.number == other.number
                && is_nonnegative(other.ups - self.ups, other.nimber ^ self.nimber)
    }

    pub(crate) fn sections(self) -> Sections {
        let wins_first = |side: Player| !is_nonnegative(-side.sign() * self.ups, self.nimber);
        Sections::around(self.number, Player::BOTH.map(wins_first))
    }

    /// The birthday of the ups and the nimber alone.
    pub(crate) fn height(self) -> u64 {
        let Some(later_ups) = self.ups.unsigned_abs().checked_sub(1) else {
            return self.nimber;
        };
        // Each up after the first adds a level and toggles the star.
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
        let stars = |count: u64| (0..count).map(|nimber| NumberUpStar { ups: 0, nimber, ..self });
        Ok(match (side.sign() * self.ups, self.nimber) {
            (0, nimber) if nimber > limits::LISTED_NIMBER => return Err(Error::NimberTooLarge),
            (0, nimber) => stars(nimber).collect(),
            (1, 1) => stars(2).collect(),
            (1.., _) => stars(1).collect(),
            (_, nimber) => {
                vec![NumberUpStar { ups: self.ups + side.sign(), nimber: nimber ^ 1, ..self }]
            }
        })
    }

    /// The inverse of [`NumberUpStar::options`] on canonical forms that are not numbers.
    pub(crate) fn with_options(options: [&[NumberUpStar]; 2]) -> Option<NumberUpStar> {
        let number = options[Player::Left].first()?.number;
        let are_stars = |list: &[NumberUpStar]| {
            (0..).zip(list).all(|(nimber, &x)| x == NumberUpStar { number, ups: 0, nimber })
        };
        Player::BOTH.into_iter().filter(|&side| are_stars(options[side])).find_map(|side| {
            let count = options[side].len() as u64;
            match (count, options[side.opponent()]) {
                (_, theirs) if theirs == options[side] => {
                    Some(NumberUpStar { number, ups: 0, nimber: count })
                }
                (2, [x]) if *x == number.into() => {
                    Some(NumberUpStar { number, ups: side.sign(), nimber: 1 })
                }
                (1, [x]) if x.number == number && side.sign() * x.ups >= 0 => {
                    Some(NumberUpStar { number, ups: x.ups + side.sign(), nimber: x.nimber ^ 1 })
                }
                _ => None,
            }
        })
    }
}

/// Whether `ups·↑ + *nimber ≥ 0`: one up beats every nimber but star, and two beat them all.
fn is_nonnegative(ups: i64, nimber: u64) -> bool {
    ups >= 2 || ups == 1 && nimber != 1 || ups == 0 && nimber == 0
}
