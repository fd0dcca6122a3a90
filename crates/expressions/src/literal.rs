//! Literals: a number, its ups and its star, written as one token with no space inside.
//!
//! A function that fails here leaves the cursor at the end of the faulty text.

use std::str::FromStr;

use value_core::{Dyadic, Error, Handle, NumberUpStar, Operation};

use crate::cursor::Cursor;
use crate::digits::SUPERSCRIPT;
use crate::error::Complaint;

const NOT_DYADIC: &str = "is not a short game: the denominator must be a power of two";

/// A number, ups and a nimber, written as one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub parts: NumberUpStar,
    /// Whether a number is written, even if that number is 0.
    pub starts_with_number: bool,
    /// The power that stands in place of the one up or down of `parts`.
    pub power: Option<Power>,
}

/// What may follow a single arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Power {
    /// `^<n>` or `↑ⁿ`: the nth power.
    Single(u32),
    /// `^[n]`: the sum of the first n powers.
    Sum(u32),
}

impl From<NumberUpStar> for Literal {
    /// The literal of a value that is written in some other way, such as a word.
    fn from(parts: NumberUpStar) -> Literal {
        Literal { parts, starts_with_number: false, power: None }
    }
}

impl Literal {
    /// Reads a literal, if one comes next.
    pub fn read(cursor: &mut Cursor<'_>) -> Result<Option<Literal>, Complaint> {
        let start = cursor.at;
        let number = read_number(cursor)?;
        let ups = read_ups(cursor)?;
        let power = if ups.abs() == 1 { read_power(cursor)? } else { None };
        let nimber = read_nimber(cursor)?;
        if cursor.at == start {
            return Ok(None);
        }
        let parts = NumberUpStar { number: number.unwrap_or_default(), ups, nimber };
        let parts = parts.in_range().map_err(out_of_range)?;
        Ok(Some(Literal { parts, starts_with_number: number.is_some(), power }))
    }

    pub fn value(self, operation: &mut Operation<'_>) -> Result<Handle, Error> {
        let Some(power) = self.power else {
            return operation.number_up_star(self.parts);
        };
        let up = operation.number_up_star(NumberUpStar::of_ups(1))?;
        let power = match power {
            Power::Single(exponent) => operation.pow(up, Dyadic::new(exponent.into(), 0)?)?,
            Power::Sum(exponent) => operation.pow_to(up, Dyadic::new(exponent.into(), 0)?)?,
        };
        let signed_power = operation.times(self.parts.ups, power)?;
        let rest = operation.number_up_star(NumberUpStar { ups: 0, ..self.parts })?;
        operation.sum(signed_power, rest)
    }
}

fn out_of_range(error: Error) -> Complaint {
    format!("is out of range: {error}").into()
}

/// The integer that some `digits` spell.
fn integer<T: FromStr>(digits: &str) -> Result<T, Complaint> {
    digits.parse().map_err(|_| out_of_range(Error::Overflow))
}

/// Reads `3`, `3/4`, `0.75` or `.75`.
fn read_number(cursor: &mut Cursor<'_>) -> Result<Option<Dyadic>, Complaint> {
    let whole = cursor.digits();
    // The dot of `2.Tiny` calls a function.
    let after_dot = cursor.rest().strip_prefix('.');
    let has_point =
        after_dot.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_alphabetic()));
    let number = if has_point {
        cursor.take();
        let fractional_part = decimal_fraction(cursor.digits())?;
        let whole = if whole.is_empty() { Dyadic::ZERO } else { whole_number(whole)? };
        whole.plus(fractional_part).map_err(out_of_range)?
    } else if whole.is_empty() {
        return Ok(None);
    } else if cursor.eat(&['/', '⁄']) {
        fraction(whole, cursor.digits())?
    } else {
        whole_number(whole)?
    };
    Ok(Some(number))
}

fn whole_number(digits: &str) -> Result<Dyadic, Complaint> {
    Dyadic::new(integer(digits)?, 0).map_err(out_of_range)
}

/// A fraction, which need not be in lowest terms.
fn fraction(numerator: &str, denominator: &str) -> Result<Dyadic, Complaint> {
    if denominator.is_empty() {
        return Err("has no denominator: a fraction looks like 3/4 or -3/4".into());
    }
    let numerator: i128 = integer(numerator)?;
    let denominator: i128 = integer(denominator)?;
    if denominator == 0 {
        return Err("divides by zero".into());
    }
    let exponent = denominator.trailing_zeros();
    let odd_factor = denominator >> exponent;
    if numerator % odd_factor != 0 {
        return Err(NOT_DYADIC.into());
    }
    Dyadic::new(numerator / odd_factor, exponent).map_err(out_of_range)
}

/// The number below 1 that has these `digits` after its point.
fn decimal_fraction(digits: &str) -> Result<Dyadic, Complaint> {
    if digits.is_empty() {
        return Err("has no digits after the point".into());
    }
    let mut digits: Vec<u8> =
        digits.trim_end_matches('0').bytes().map(|digit| digit - b'0').collect();
    // A dyadic fraction has as many binary digits as decimal digits.
    let exponent = digits.len() as u32;
    if exponent > Dyadic::FINEST_EXPONENT {
        return Err(out_of_range(Error::Overflow));
    }
    // Each doubling carries the next binary digit over the point.
    let mut numerator = 0;
    for _ in 0..exponent {
        numerator = 2 * numerator + i128::from(double(&mut digits));
    }
    if digits.iter().any(|&digit| digit != 0) {
        return Err(NOT_DYADIC.into());
    }
    Dyadic::new(numerator, exponent).map_err(out_of_range)
}

/// Doubles a number that is given by its decimal `digits`, and gives the carry out of the first digit.
fn double(digits: &mut [u8]) -> u8 {
    let mut carry = 0;
    for digit in digits.iter_mut().rev() {
        let doubled = 2 * *digit + carry;
        *digit = doubled % 10;
        carry = doubled / 10;
    }
    carry
}

/// The ups that `character` stands for, if it is an arrow.
pub(crate) fn ups_of_arrow(character: char) -> Option<i64> {
    match character {
        '^' | '↑' => Some(1),
        'v' | '↓' => Some(-1),
        '⇑' => Some(2),
        '⇓' => Some(-2),
        _ => None,
    }
}

/// Reads a single arrow with a count, as in `^3`, or any arrows that point the same way.
fn read_ups(cursor: &mut Cursor<'_>) -> Result<i64, Complaint> {
    let Some(mut ups) = cursor.peek().and_then(ups_of_arrow) else { return Ok(0) };
    cursor.take();
    if ups.abs() == 1 {
        let count = cursor.digits();
        if !count.is_empty() {
            return Ok(ups * integer::<i64>(count)?);
        }
    }
    while let Some(more) = cursor.peek().and_then(ups_of_arrow)
        && more.signum() == ups.signum()
    {
        cursor.take();
        ups += more;
    }
    Ok(ups)
}

/// Reads `²`, `<2>` or `[2]`.
fn read_power(cursor: &mut Cursor<'_>) -> Result<Option<Power>, Complaint> {
    let raised = cursor.take_while(|character| SUPERSCRIPT.has(character));
    let power = if !raised.is_empty() {
        Power::Single(integer(&SUPERSCRIPT.flatten(raised))?)
    } else if let Some(digits) = digits_between(cursor, '<', '>') {
        Power::Single(integer(digits)?)
    } else if let Some(digits) = digits_between(cursor, '[', ']') {
        Power::Sum(integer(digits)?)
    } else {
        return Ok(None);
    };
    Ok(Some(power))
}

/// Reads digits in a pair of brackets. Anything less is left unread, as the `<2` of `^<2` is.
fn digits_between<'t>(cursor: &mut Cursor<'t>, open: char, close: char) -> Option<&'t str> {
    let mut ahead = *cursor;
    if !ahead.eat(&[open]) {
        return None;
    }
    let digits = ahead.digits();
    if digits.is_empty() || !ahead.eat(&[close]) {
        return None;
    }
    *cursor = ahead;
    Some(digits)
}

/// Reads `*` or `*3`.
fn read_nimber(cursor: &mut Cursor<'_>) -> Result<u64, Complaint> {
    if !cursor.eat(&['*', '∗']) {
        return Ok(0);
    }
    match cursor.digits() {
        "" => Ok(1),
        digits => integer(digits),
    }
}
