//! Dyadic rationals: the numbers among the short games.

use std::fmt;
use std::ops::Neg;

use crate::error::{Error, Result};
use crate::player::Player;

/// A fraction whose denominator is a power of two, at most 2^63 − 1 in size and no finer than 2^−62.
///
/// ```
/// use value_core::Dyadic;
///
/// let x = Dyadic::new(-6, 3)?;
/// assert_eq!(x.to_string(), "-3/4");
/// assert_eq!(x.decimal(), "-0.75");
/// assert_eq!(x.birthday(), 3);
/// # Ok::<(), value_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Dyadic {
    /// The number times 2^64. The two lowest bits stay clear, which leaves room for a section on
    /// either side of every number.
    scaled: i128,
}

/// The bits of a scaled number that lie after the binary point.
const POINT: u32 = 64;

/// The number 1, scaled.
pub(crate) const UNIT: i128 = 1 << POINT;

/// The largest number, scaled. It is an integer, so the options of every number are in range too.
const LARGEST: i128 = (i64::MAX as i128) << POINT;

impl Dyadic {
    /// The number 0.
    pub const ZERO: Dyadic = Dyadic { scaled: 0 };

    /// The largest [exponent](Dyadic::exponent) that a number can have.
    pub const FINEST_EXPONENT: u32 = 62;

    /// `numerator / 2^exponent`.
    pub fn new(numerator: i128, exponent: u32) -> Result<Dyadic> {
        if numerator == 0 {
            return Ok(Dyadic::ZERO);
        }
        let common = numerator.trailing_zeros().min(exponent);
        let shift = POINT.checked_sub(exponent - common).ok_or(Error::Overflow)?;
        let scaled = (numerator >> common).checked_mul(1 << shift).ok_or(Error::Overflow)?;
        Dyadic::from_scaled(scaled)
    }

    /// The inverse of [`Dyadic::scaled`].
    pub(crate) fn from_scaled(scaled: i128) -> Result<Dyadic> {
        let is_in_range = scaled % 4 == 0 && (-LARGEST..=LARGEST).contains(&scaled);
        if is_in_range { Ok(Dyadic { scaled }) } else { Err(Error::Overflow) }
    }

    /// The number times 2^64, which is a multiple of 4.
    pub(crate) const fn scaled(self) -> i128 {
        self.scaled
    }

    /// The numerator in lowest terms.
    pub fn numerator(self) -> i128 {
        self.scaled >> (POINT - self.exponent())
    }

    /// The `k` for which the denominator in lowest terms is `2^k`.
    pub fn exponent(self) -> u32 {
        POINT.saturating_sub(self.scaled.trailing_zeros())
    }

    /// The number, if it is an integer.
    pub fn to_integer(self) -> Option<i64> {
        (self.exponent() == 0).then_some((self.scaled >> POINT) as i64)
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.scaled as f64 / UNIT as f64
    }

    /// The day on which the number is born.
    pub fn birthday(self) -> u64 {
        // A day for each step to the next integer away from 0, and then a day for each halving.
        let whole_days = self.scaled.unsigned_abs().div_ceil(UNIT as u128) as u64;
        whole_days + u64::from(self.exponent())
    }

    /// The exact sum.
    pub fn plus(self, other: Dyadic) -> Result<Dyadic> {
        Dyadic::from_scaled(self.scaled.checked_add(other.scaled).ok_or(Error::Overflow)?)
    }

    /// The exact difference.
    pub fn minus(self, other: Dyadic) -> Result<Dyadic> {
        self.plus(-other)
    }

    pub(crate) fn times(self, other: Dyadic) -> Result<Dyadic> {
        let numerator = self.numerator().checked_mul(other.numerator()).ok_or(Error::Overflow)?;
        Dyadic::new(numerator, self.exponent() + other.exponent())
    }

    pub(crate) fn half(self) -> Result<Dyadic> {
        Dyadic::from_scaled(self.scaled / 2)
    }

    /// The number as `side` sees it: more is better.
    pub(crate) fn seen_by(self, side: Player) -> Dyadic {
        match side {
            Player::Left => self,
            Player::Right => -self,
        }
    }

    /// The only option that `side` has in the canonical form, if there is one.
    pub(crate) fn option(self, side: Player) -> Result<Option<Dyadic>> {
        let seen = self.seen_by(side);
        if self.exponent() == 0 && seen.scaled <= 0 {
            return Ok(None);
        }
        // A move in m/2^k costs its player 1/2^k.
        let cost = Dyadic { scaled: UNIT >> self.exponent() };
        Ok(Some(seen.minus(cost)?.seen_by(side)))
    }

    /// Every digit of the decimal expansion, which always ends.
    pub fn decimal(self) -> String {
        let size = self.scaled.unsigned_abs();
        let sign = if self.scaled < 0 { "-" } else { "" };
        let mut text = [sign, itoa::Buffer::new().format((size >> POINT) as u64)].concat();
        let mut rest = size % UNIT as u128;
        if rest != 0 {
            text.push('.');
        }
        while rest != 0 {
            rest *= 10;
            text.push(char::from(b'0' + (rest >> POINT) as u8));
            rest %= UNIT as u128;
        }
        text
    }
}

impl From<i32> for Dyadic {
    fn from(integer: i32) -> Dyadic {
        Dyadic { scaled: i128::from(integer) << POINT }
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { scaled: -self.scaled }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent() {
            0 => write!(f, "{}", self.numerator()),
            k => write!(f, "{}/{}", self.numerator(), 1_u64 << k),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
