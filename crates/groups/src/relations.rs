//! The relations among some generators, in echelon form.
//!
//! A relation is solved for its last column. So whatever comes early in the order of the columns stays,
//! and the later generators are written in its terms.

use num_traits::Signed;

use crate::vector::{Vector, nearest_quotient};

/// A lattice of relations. A relation is a vector that is 0 in the group.
#[derive(Default)]
pub(crate) struct Relations {
    /// For each column, the relation that ends there with a positive entry, or else 0.
    rows: Vec<Vector>,
}

impl Relations {
    /// The relation that ends in `column`, if there is one.
    pub fn row(&self, column: usize) -> Option<&Vector> {
        self.rows.get(column).filter(|row| !row.is_zero())
    }

    /// The vector that stands for `vector`, and for all that differ from it by a relation.
    pub fn reduced(&self, mut vector: Vector) -> Vector {
        // A row changes no entry after its own end, so the entries become final from the last on.
        let mut finished = 0;
        while let Some(entry) = vector.entries().iter().nth_back(finished) {
            let column = entry.column;
            if let Some(row) = self.row(column) {
                let pivot = row.last().expect("the row ends in this column");
                vector.add(&-nearest_quotient(&entry.copies, &pivot.copies), row);
            }
            if vector.get(column).is_some() {
                finished += 1;
            }
        }
        vector
    }

    /// Adds a relation. Two relations that end in one column go through Euclid's algorithm.
    pub fn insert(&mut self, relation: Vector) {
        let mut relation = self.reduced(relation);
        while let Some(last) = relation.last() {
            if self.rows.len() <= last.column {
                self.rows.resize(last.column + 1, Vector::default());
            }
            let row = relation.times(last.copies.signum());
            let displaced = std::mem::replace(&mut self.rows[last.column], row);
            relation = self.reduced(displaced);
        }
    }
}
