//! A relation between ids, as a matrix of bits.

use bitvec::prelude::*;

use crate::id::Id;

/// Rows of equal length in one bit vector. Each starts on a word, so that a row is a set for
/// [`bits`](crate::bits), and the bits past its last column are clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitMatrix {
    bits: BitVec<u64>,
    words_in_row: usize,
}

impl BitMatrix {
    /// A matrix with every bit clear.
    pub fn new(rows: usize, columns: usize) -> BitMatrix {
        let words_in_row = columns.div_ceil(64);
        BitMatrix { bits: BitVec::from_vec(vec![0; rows * words_in_row]), words_in_row }
    }

    /// Whether a bit is set.
    #[inline]
    pub fn get(&self, row: Id, column: Id) -> bool {
        crate::bits::contains(self.row(row), column)
    }

    /// Sets a bit.
    #[inline]
    pub fn set(&mut self, row: Id, column: Id) {
        crate::bits::insert(self.row_mut(row), column);
    }

    /// The words of a row.
    #[inline]
    pub fn row(&self, id: Id) -> &[u64] {
        &self.bits.as_raw_slice()[id.index() * self.words_in_row..][..self.words_in_row]
    }

    /// The words of a row, to change.
    #[inline]
    pub fn row_mut(&mut self, id: Id) -> &mut [u64] {
        &mut self.bits.as_raw_mut_slice()[id.index() * self.words_in_row..][..self.words_in_row]
    }
}
