//! Uptimals: a number, a nimber, and whole multiples of the powers of up.
//!
//! Each power is positive, and smaller than any part of the one before. So the sums of powers are in
//! lexical order, and their coefficients are found one by one, as digits are.

use std::fmt;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::order::{Outcome, Relation};
use crate::spelling::Spelling;
use crate::store::{Handle, Store};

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
    /// It as a sum that reads back.
    pub fn name(&self, spelling: Spelling) -> String {
        let part = |number, ups, nimber| spelling.compact(NumberUpStar { number, ups, nimber });
        let (minus, up) = (spelling.minus(), part(Dyadic::ZERO, 1, 0));
        let mut terms =
            Vec::from_iter((self.number != Dyadic::ZERO).then(|| part(self.number, 0, 0)));
        for (power, &count) in (1..).zip(&self.ups).filter(|term| *term.1 != 0) {
            let power = spelling.exponent(power);
            let times = match count.unsigned_abs() {
                1 => String::new(),
                copies => format!("{copies}{}", spelling.symbols().times),
            };
            terms.push(format!("{}{times}{up}{power}", if count < 0 { minus } else { "" }));
        }
        terms.extend((self.nimber > 0).then(|| part(Dyadic::ZERO, 0, self.nimber)));
        let sum = terms.join(" + ").replace(&format!("+ {minus}"), &format!("{minus} "));
        if sum.is_empty() { "0".into() } else { sum }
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
        if let Some(parts) = self.as_number_up_star(value) {
            let ups = Vec::from_iter((parts.ups != 0).then_some(parts.ups));
            return Ok(Some(Uptimal { number: parts.number, ups, nimber: parts.nimber }));
        }
        let Some(number) = self.nearest_number(value) else {
            return Ok(None);
        };
        let rest = self.difference(value, self.number(number)?)?;
        let weight = if self.is_all_small(rest) { self.atomic_weight(rest)? } else { None };
        let Some(first) = weight.and_then(|weight| self.as_integer(weight)) else {
            return Ok(None);
        };
        let mut operation = Operation::new(self);
        for nimber in 0..operation.remote_star(rest)? {
            let taken = operation.ups(-first, nimber)?;
            let tail = operation.sum(rest, taken)?;
            // A sum of later powers is confused with every nimber but 0.
            if self.outcome(tail) != Outcome::Next {
                return Ok(operation.digits(tail, vec![first])?.map(|ups| Uptimal {
                    number,
                    ups,
                    nimber,
                }));
            }
        }
        Ok(None)
    }
}

impl Operation<'_> {
    /// Continues `digits` with those of `rest`. A power is born after the day of its exponent, and
    /// so is a multiple after the day of its coefficient.
    fn digits(&mut self, mut rest: Handle, mut digits: Vec<i64>) -> Result<Option<Vec<i64>>> {
        let (up, birthday) = (self.ups(1, 0)?, self.store.birthday(rest));
        while rest != self.store.zero() {
            let sign = match self.store.outcome(rest) {
                Outcome::Left if (digits.len() as u64) < birthday => 1,
                Outcome::Right if (digits.len() as u64) < birthday => -1,
                _ => return Ok(None),
            };
            let power = self.pow(up, Dyadic::new(digits.len() as i128 + 1, 0)?)?;
            let (mut size, mut digit) = (self.times(sign, rest)?, 0_i64);
            // The digit is the nearest multiple: one more is taken while over half of it is left.
            loop {
                let less = self.difference(power, size)?;
                match self.compare(size, less)? {
                    Relation::Less => break,
                    Relation::Greater if digit.unsigned_abs() < birthday => {
                        (size, digit) = (self.negative(less)?, digit + 1)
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
