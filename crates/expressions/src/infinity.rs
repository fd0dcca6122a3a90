//! Arithmetic on `inf` and `-inf`, as on the extended real line.
//!
//! What has no meaning there, such as `inf - inf` or `0·inf`, is absent like a field that does not apply.

use value_core::{Datum, Handle, Store};

use crate::builtin::Builtin;
use crate::error::Complaint;
use crate::tree::Operator;

/// 1 for `inf`, −1 for `-inf`, and 0 for anything finite.
pub(crate) fn sign(datum: &Datum) -> i128 {
    match datum {
        Datum::Infinite => 1,
        Datum::NegativeInfinite => -1,
        _ => 0,
    }
}

/// The result of `operator` for `arguments`, of which some are infinite and none is absent.
pub(crate) fn apply(
    store: &Store,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Result<Option<Datum>, Complaint> {
    let arguments: Vec<&Datum> = arguments.iter().flatten().collect();
    // The sign 0 stands for no result.
    let sign_of_result = match (operator, &arguments[..]) {
        (Operator::Negative, &[argument]) => -sign(argument),
        (Operator::Sum, terms) => {
            let has_positive = terms.iter().any(|term| sign(term) > 0);
            let has_negative = terms.iter().any(|term| sign(term) < 0);
            i128::from(has_positive) - i128::from(has_negative)
        }
        (Operator::Builtin(Builtin::Abs), _) => 1,
        (Operator::Builtin(Builtin::Divide), &[dividend, divisor]) if !divisor.is_infinite() => {
            Builtin::Divide.power_of_two(store, finite(store, divisor)?)?;
            sign(dividend)
        }
        (Operator::Builtin(Builtin::Times), &[count, copied]) => {
            if !count.is_infinite() {
                Builtin::Times.integer(store, finite(store, count)?)?;
            }
            sign_of_factor(store, count) * sign_of_factor(store, copied)
        }
        (Operator::Builtin(Builtin::ConwayProduct | Builtin::NortonProduct), &[a, b]) => {
            sign_of_factor(store, a) * sign_of_factor(store, b)
        }
        _ => 0,
    };
    Ok(match sign_of_result {
        1.. => Some(Datum::Infinite),
        0 => None,
        _ => Some(Datum::NegativeInfinite),
    })
}

/// The value of an argument that is not infinite.
fn finite(store: &Store, datum: &Datum) -> Result<Handle, Complaint> {
    Ok(datum.game(store)?.expect("the parser has checked that the argument is a game"))
}

/// The sign of a number or an infinity. Any other game has the sign 0, so that it makes no product.
fn sign_of_factor(store: &Store, datum: &Datum) -> i128 {
    match datum.number(store) {
        Some(number) => number.numerator().signum(),
        None => sign(datum),
    }
}
