//! Sparse vectors of integers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

/// The entries that are not 0, by increasing column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Vector(pub Vec<(usize, BigInt)>);

impl Vector {
    pub fn unit(column: usize) -> Vector {
        Vector(vec![(column, 1.into())])
    }

    pub fn get(&self, column: usize) -> Option<&BigInt> {
        self.0.binary_search_by_key(&column, |entry| entry.0).ok().map(|at| &self.0[at].1)
    }

    /// The last column that has an entry.
    pub fn lead(&self) -> Option<usize> {
        self.0.last().map(|entry| entry.0)
    }

    /// The sum of the entries' sizes.
    pub fn norm(&self) -> BigInt {
        self.0.iter().map(|entry| entry.1.abs()).sum()
    }

    /// Adds so many `copies` of `other`.
    pub fn add(&mut self, copies: &BigInt, other: &Vector) {
        let mut at = 0;
        for (column, entry) in other.0.iter().take(if copies.is_zero() { 0 } else { usize::MAX }) {
            while at < self.0.len() && self.0[at].0 < *column {
                at += 1;
            }
            match self.0.get_mut(at) {
                Some((own, sum)) if own == column => {
                    *sum += copies * entry;
                    if sum.is_zero() {
                        self.0.remove(at);
                    }
                }
                _ => self.0.insert(at, (*column, copies * entry)),
            }
        }
    }

    pub fn plus(&self, copies: impl Into<BigInt>, other: &Vector) -> Vector {
        let mut sum = self.clone();
        sum.add(&copies.into(), other);
        sum
    }

    pub fn times(&self, copies: impl Into<BigInt>) -> Vector {
        Vector::default().plus(copies, self)
    }

    /// It, with each column standing for its vector among `images`.
    pub fn through(&self, images: &[Vector]) -> Vector {
        let mut image = Vector::default();
        self.0.iter().for_each(|(column, copies)| image.add(copies, &images[*column]));
        image
    }
}

/// The multiple of a positive `divisor` that is nearest to `number`; the lower one at a tie.
pub(crate) fn nearest_quotient(number: &BigInt, divisor: &BigInt) -> BigInt {
    let (quotient, remainder) = number.div_mod_floor(divisor);
    quotient + u32::from(remainder * 2 > *divisor)
}
