//! Uptimals: a number, a nimber, and whole multiples of the powers of up.
//!
//! Each power is positive, and smaller than any part of the power before. So the sums of powers are in
//! lexical order, and their coefficients are found one by one, as digits are.

use std::fmt;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::Handle;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::{Outcome, Relation};
use crate::spelling::Spelling;
use crate::store::Store;

/// The expansion of an uptimal. It prints as a sum that reads back, such as `1 + 2·^ - ^<3> + *`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Uptimal {
    /// The number.
    pub number: Dyadic,
    /// The coefficients of ↑, ↑², ↑³ and so on; the last is not 0.
    pub ups: Vec<i64>,
    /// The size of the Nim heap.
    pub nimber: u64,
}

impl Uptimal {
    /// The expansion as a sum that reads back.
    pub fn name(&self, spelling: Spelling) -> String {
        let mut text = String::new();
        if self.number != Dyadic::ZERO {
            text += &spelling.number(self.number);
        }
        for (exponent, &coefficient) in (1..).zip(&self.ups) {
            if coefficient == 0 {
                continue;
            }
            spelling.write_sign(coefficient.signum(), &mut text);
            if coefficient.abs() > 1 {
                text += &coefficient.abs().to_string();
                text += spelling.symbols().times;
            }
            text += &spelling.compact(NumberUpStar::of_ups(1));
            text += &spelling.exponent(exponent);
        }
        if self.nimber > 0 {
            spelling.write_sign(1, &mut text);
            text += &spelling.compact(NumberUpStar::star(self.nimber));
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name(Spelling::Ascii))
    }
}

impl Store {
    /// The expansion of `value`, if it is an uptimal.
    pub fn uptimal(&self, value: Handle) -> Result<Option<Uptimal>> {
        if let Some(NumberUpStar { number, ups, nimber }) = self.as_number_up_star(value) {
            let ups = if ups == 0 { Vec::new() } else { vec![ups] };
            return Ok(Some(Uptimal { number, ups, nimber }));
        }
        let Some(number) = self.nearest_number(value) else { return Ok(None) };
        let infinitesimal = self.difference(value, self.number(number)?)?;
        if !self.is_all_small(infinitesimal) {
            return Ok(None);
        }
        // Nimbers and the later powers weigh nothing, so the weight is the coefficient of ↑.
        let weight = self.atomic_weight(infinitesimal)?;
        let Some(first_digit) = weight.and_then(|weight| self.as_integer(weight)) else {
            return Ok(None);
        };
        let mut operation = Operation::new(self);
        for nimber in 0..operation.remote_star(infinitesimal)? {
            let taken = operation.ups(-first_digit, nimber)?;
            let later_powers = operation.sum(infinitesimal, taken)?;
            // A sum of later powers is confused with every nimber but 0.
            if self.outcome(later_powers) != Outcome::Next {
                let digits = operation.digits(first_digit, later_powers)?;
                return Ok(digits.map(|ups| Uptimal { number, ups, nimber }));
            }
        }
        Ok(None)
    }
}

impl Operation<'_> {
    /// `first_digit` and then the coefficients of ↑², ↑³ and so on in `rest`, if it is a sum of those.
    fn digits(&mut self, first_digit: i64, mut rest: Handle) -> Result<Option<Vec<i64>>> {
        // A power is born after the day of its exponent, and a multiple after the day of its
        // coefficient. So the birthday bounds both the count of the digits and their size.
        let birthday = self.store.birthday(rest);
        let up = self.ups(1, 0)?;
        let mut digits = vec![first_digit];
        while rest != self.store.zero() {
            if digits.len() as u64 >= birthday {
                return Ok(None);
            }
            let sign = match self.store.outcome(rest) {
                Outcome::Left => Player::Left.sign(),
                Outcome::Right => Player::Right.sign(),
                Outcome::Previous | Outcome::Next => return Ok(None),
            };
            let exponent = Dyadic::new(digits.len() as i128 + 1, 0)?;
            let power = self.pow(up, exponent)?;
            let mut size = self.times(sign, rest)?;
            let mut digit = 0_i64;
            // The digit is the nearest multiple: one more power is taken while over half of it is left.
            loop {
                let shortfall = self.difference(power, size)?;
                match self.compare(size, shortfall)? {
                    Relation::Less => break,
                    Relation::Greater if digit.unsigned_abs() < birthday => {
                        size = self.negative(shortfall)?;
                        digit += 1;
                    }
                    _ => return Ok(None),
                }
            }
            rest = self.times(sign, size)?;
            digits.push(sign * digit);
        }
        Ok(Some(digits))
    }
}
