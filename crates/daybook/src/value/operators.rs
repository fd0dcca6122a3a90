//! The operators of a [`Value`]. Each side may be owned or borrowed.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use value_core::Relation;

use super::{Value, WITHIN_LIMITS};

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        match self.compare(other).expect(WITHIN_LIMITS) {
            Relation::Less => Some(Ordering::Less),
            Relation::Equal => Some(Ordering::Equal),
            Relation::Greater => Some(Ordering::Greater),
            Relation::Confused => None,
        }
    }
}

/// The operators that have `$operand`, which is `Value` or `&Value`, on one side.
macro_rules! operators {
    ($operand:ty) => {
        impl Neg for $operand {
            type Output = Value;

            fn neg(self) -> Value {
                self.checked_neg().expect(WITHIN_LIMITS)
            }
        }

        impl<Other: Borrow<Value>> Add<Other> for $operand {
            type Output = Value;

            fn add(self, other: Other) -> Value {
                self.checked_add(other.borrow()).expect(WITHIN_LIMITS)
            }
        }

        impl<Other: Borrow<Value>> Sub<Other> for $operand {
            type Output = Value;

            fn sub(self, other: Other) -> Value {
                self.checked_sub(other.borrow()).expect(WITHIN_LIMITS)
            }
        }

        impl Mul<i64> for $operand {
            type Output = Value;

            fn mul(self, copies: i64) -> Value {
                self.checked_mul(copies).expect(WITHIN_LIMITS)
            }
        }

        impl Mul<$operand> for i64 {
            type Output = Value;

            fn mul(self, value: $operand) -> Value {
                value * self
            }
        }
    };
}

operators!(Value);
operators!(&Value);

impl<Other: Borrow<Value>> AddAssign<Other> for Value {
    fn add_assign(&mut self, other: Other) {
        *self = &*self + other;
    }
}

impl<Other: Borrow<Value>> SubAssign<Other> for Value {
    fn sub_assign(&mut self, other: Other) {
        *self = &*self - other;
    }
}

impl MulAssign<i64> for Value {
    fn mul_assign(&mut self, copies: i64) {
        *self = &*self * copies;
    }
}

impl<Term: Borrow<Value>> Sum<Term> for Value {
    fn sum<I: Iterator<Item = Term>>(terms: I) -> Value {
        terms.fold(Value::default(), |total, term| total + term)
    }
}
