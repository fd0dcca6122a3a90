//! The relations among some generators, in echelon form.
//!
//! A relation is solved for its last column. So whatever comes early in the order of the columns stays,
//! and the later generators are written in its terms.

use num_traits::Signed;

use crate::vector::{Vector, nearest_quotient};

#[derive(Default)]
pub(crate) struct Lattice {
    /// For each column, the relation that ends there with a positive entry, or else 0.
    rows: Vec<Vector>,
}

impl Lattice {
    /// The relation that ends in `column`.
    pub fn row(&self, column: usize) -> Option<&Vector> {
        self.rows.get(column).filter(|row| !row.0.is_empty())
    }

    /// What stands for `vector`, and for all that differ from it by a relation.
    pub fn reduced(&self, mut vector: Vector) -> Vector {
        // The entries after this many are final. A row changes none that is after its own end.
        let mut finished = 0;
        while finished < vector.0.len() {
            let (column, entry) = &vector.0[vector.0.len() - 1 - finished];
            let column = *column;
            if let Some(row) = self.row(column) {
                vector.add(&-nearest_quotient(entry, &row.0[row.0.len() - 1].1), row);
            }
            finished += usize::from(vector.get(column).is_some());
        }
        vector
    }

    /// Adds a relation. Two that end in one column go through Euclid's algorithm.
    pub fn insert(&mut self, relation: Vector) {
        let mut relation = self.reduced(relation);
        while let Some((column, entry)) = relation.0.last() {
            let (column, row) = (*column, relation.times(entry.signum()));
            if self.rows.len() <= column {
                self.rows.resize(column + 1, Vector::default());
            }
            let displaced = std::mem::replace(&mut self.rows[column], row);
            relation = self.reduced(displaced);
        }
    }
}
