//! Sparse vectors of integers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

/// A whole number of copies of the generator of each column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Vector {
    /// The entries that are not 0, by increasing column.
    entries: Vec<VectorEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct VectorEntry {
    pub column: usize,
    pub copies: BigInt,
}

impl Vector {
    /// One copy of the generator of `column`.
    pub fn unit(column: usize) -> Vector {
        Vector { entries: vec![VectorEntry { column, copies: 1.into() }] }
    }

    /// The entries that are not 0, by increasing column.
    pub fn entries(&self) -> &[VectorEntry] {
        &self.entries
    }

    /// The column and the copies of each entry that is not 0.
    pub fn into_pairs(self) -> Vec<(usize, BigInt)> {
        self.entries.into_iter().map(|entry| (entry.column, entry.copies)).collect()
    }

    /// The copies in `column`, unless there are none.
    pub fn get(&self, column: usize) -> Option<&BigInt> {
        let place = self.entries.binary_search_by_key(&column, |entry| entry.column).ok()?;
        Some(&self.entries[place].copies)
    }

    /// The last entry that is not 0.
    pub fn last(&self) -> Option<&VectorEntry> {
        self.entries.last()
    }

    pub fn is_zero(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether the vector is 0 in `column` and in all later columns.
    pub fn lies_before(&self, column: usize) -> bool {
        self.last().is_none_or(|last| last.column < column)
    }

    /// The number of copies in all, whatever their signs.
    pub fn norm(&self) -> BigInt {
        self.entries.iter().map(|entry| entry.copies.abs()).sum()
    }

    /// Adds `multiple` times `other`.
    pub fn add(&mut self, multiple: &BigInt, other: &Vector) {
        if multiple.is_zero() {
            return;
        }
        let small_multiple = multiple.to_i8();
        let mut place = 0;
        for VectorEntry { column, copies } in &other.entries {
            while self.entries.get(place).is_some_and(|own| own.column < *column) {
                place += 1;
            }
            if self.entries.get(place).is_none_or(|own| own.column != *column) {
                self.entries.insert(place, VectorEntry { column: *column, copies: BigInt::ZERO });
            }
            let own = &mut self.entries[place].copies;
            // Nearly every multiple is 1 or −1, which needs no product and no new number.
            match small_multiple {
                Some(1) => *own += copies,
                Some(-1) => *own -= copies,
                _ => *own += multiple * copies,
            }
            if own.is_zero() {
                self.entries.remove(place);
            }
        }
    }

    /// This vector plus `multiple` times `other`.
    pub fn plus(&self, multiple: impl Into<BigInt>, other: &Vector) -> Vector {
        let mut sum = self.clone();
        sum.add(&multiple.into(), other);
        sum
    }

    pub fn minus(&self, other: &Vector) -> Vector {
        self.plus(-1, other)
    }

    pub fn times(&self, multiple: impl Into<BigInt>) -> Vector {
        Vector::default().plus(multiple, self)
    }

    /// This vector, with each entry that is not 0 replaced by what `change` gives for its column and
    /// its copies.
    pub fn map(mut self, change: impl Fn(usize, BigInt) -> BigInt) -> Vector {
        for entry in &mut self.entries {
            entry.copies = change(entry.column, std::mem::take(&mut entry.copies));
        }
        self.entries.retain(|entry| !entry.copies.is_zero());
        self
    }

    /// The image of this vector under the linear map that sends each column to its entry in `images`.
    pub fn through(&self, images: &[Vector]) -> Vector {
        let mut image = Vector::default();
        for entry in &self.entries {
            image.add(&entry.copies, &images[entry.column]);
        }
        image
    }
}

/// The whole number nearest to `number` over a positive `divisor`; the lower one at a tie.
pub(crate) fn nearest_quotient(number: &BigInt, divisor: &BigInt) -> BigInt {
    if number.magnitude() == divisor.magnitude() {
        return number.signum();
    }
    let (quotient, remainder) = number.div_mod_floor(divisor);
    quotient + u32::from(remainder * 2 > *divisor)
}
