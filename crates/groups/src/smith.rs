//! Smith's normal form of a sparse matrix of relations.
//!
//! Most relations end in a 1, and only say what their last generator is. The few others are made
//! diagonal, with the smallest entry for a pivot and among those the latest. A finite order of a game is a
//! power of two (Conway), so the diagonal needs no further sorting out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Signed};
use rustc_hash::FxHashMap;

use crate::relations::Relations;
use crate::vector::{Vector, VectorEntry, nearest_quotient};

/// A group as a product of cyclic groups.
pub(crate) struct Smith {
    /// The highest finite orders come first, and the infinite factors last.
    pub factors: Vec<CyclicFactor>,
    /// Each old column, written in the factors.
    pub coordinates: Vec<Vector>,
}

/// One factor of a [`Smith`].
pub(crate) struct CyclicFactor {
    /// The generator, written in the old columns.
    pub generator: Vector,
    /// `None` if the factor is infinite.
    pub order: Option<BigInt>,
}

impl Smith {
    /// Takes apart the group that the first `columns` of `relations` generate.
    pub fn new(relations: &Relations, columns: usize) -> Smith {
        let Substituted { images, mut kept, mut matrix } = Substituted::new(relations, columns);

        // A column that is left alone in a relation has that entry for its order.
        let mut orders = BTreeMap::new();
        for row in 0..matrix.rows.len() {
            if let Some(pivot) = matrix.isolate(row) {
                orders.insert(pivot.column, pivot.copies);
            }
        }
        kept.retain(|column| !orders.get(column).is_some_and(BigInt::is_one));
        kept.sort_by_key(|column| Reverse(orders.get(column)));

        let generators = matrix.new_generators(columns);
        let factors = kept
            .iter()
            .map(|column| CyclicFactor {
                generator: generators[*column].clone(),
                order: orders.get(column).cloned(),
            })
            .collect();
        let in_factors = matrix.old_generators(columns, &kept);
        let coordinates = images.iter().map(|image| image.through(&in_factors)).collect();
        Smith { factors, coordinates }
    }
}

/// What is left once each relation that ends in a 1 has replaced its last generator.
struct Substituted {
    /// Each column, written in the kept columns.
    images: Vec<Vector>,
    /// The columns that have not been replaced.
    kept: Vec<usize>,
    /// The other relations, in the kept columns.
    matrix: SparseMatrix,
}

impl Substituted {
    fn new(relations: &Relations, columns: usize) -> Substituted {
        let mut images = Vec::new();
        let mut kept = Vec::new();
        let mut matrix = SparseMatrix::default();
        for column in 0..columns {
            images.push(Vector::unit(column));
            match relations.row(column).map(|row| row.through(&images)) {
                Some(row) if row.get(column).is_some_and(BigInt::is_one) => {
                    images[column] = images[column].minus(&row);
                }
                Some(row) => {
                    kept.push(column);
                    matrix.push(row);
                }
                None => kept.push(column),
            }
        }
        Substituted { images, kept, matrix }
    }
}

/// Relations on their way to a diagonal form.
#[derive(Default)]
struct SparseMatrix {
    rows: Vec<Vector>,
    /// The rows that have had an entry in each column.
    holders: FxHashMap<usize, Vec<usize>>,
    /// The changes of generators so far, the earliest first.
    changes: Vec<GeneratorChange>,
}

/// The generator of `column` has had `added` added to it.
struct GeneratorChange {
    column: usize,
    added: Vector,
}

impl SparseMatrix {
    fn push(&mut self, row: Vector) {
        self.rows.push(Vector::default());
        self.replace(self.rows.len() - 1, row);
    }

    fn replace(&mut self, place: usize, row: Vector) {
        for entry in row.entries() {
            if self.rows[place].get(entry.column).is_none() {
                self.holders.entry(entry.column).or_default().push(place);
            }
        }
        self.rows[place] = row;
    }

    /// Leaves the row at `place` with one positive entry, alone in its column, and gives that entry.
    /// A row that is 0 has none.
    fn isolate(&mut self, place: usize) -> Option<VectorEntry> {
        // Each round that does not finish leaves a smaller entry, so this is Euclid's algorithm.
        loop {
            let entries = self.rows[place].entries().iter();
            let smallest = entries.rev().min_by_key(|entry| entry.copies.magnitude())?;
            let pivot = VectorEntry { column: smallest.column, copies: smallest.copies.abs() };
            self.rows[place] = self.rows[place].times(smallest.copies.signum());
            if self.clear_column(place, &pivot) && self.clear_row(place, &pivot) {
                return Some(pivot);
            }
        }
    }

    /// Subtracts multiples of the row at `place` from the other rows, and says whether that has
    /// cleared the column of its `pivot`. If a remainder is left, its row takes over `place`.
    fn clear_column(&mut self, place: usize, pivot: &VectorEntry) -> bool {
        let row = self.rows[place].clone();
        for other in self.holders[&pivot.column].clone() {
            if other == place {
                continue;
            }
            let Some(entry) = self.rows[other].get(pivot.column) else { continue };
            let rest = self.rows[other].plus(-nearest_quotient(entry, &pivot.copies), &row);
            if rest.get(pivot.column).is_some() {
                self.replace(other, row);
                self.replace(place, rest);
                return false;
            }
            self.replace(other, rest);
        }
        true
    }

    /// Changes the generator of the column of `pivot`, so that it takes in the other entries of the
    /// row at `place`, and says whether no remainder is left there.
    fn clear_row(&mut self, place: usize, pivot: &VectorEntry) -> bool {
        let added = self.rows[place].clone().map(|column, copies| {
            if column == pivot.column {
                BigInt::ZERO
            } else {
                nearest_quotient(&copies, &pivot.copies)
            }
        });
        self.rows[place] = self.rows[place].plus(-&pivot.copies, &added);
        self.changes.push(GeneratorChange { column: pivot.column, added });
        self.rows[place].entries().len() == 1
    }

    /// The generator of each column after all the changes, written in the old generators.
    fn new_generators(&self, columns: usize) -> Vec<Vector> {
        let mut generators: Vec<Vector> = (0..columns).map(Vector::unit).collect();
        for GeneratorChange { column, added } in &self.changes {
            generators[*column] = generators[*column].plus(1, &added.through(&generators));
        }
        generators
    }

    /// The old generator of each column, written in the factors, which have the columns `kept`.
    fn old_generators(&self, columns: usize, kept: &[usize]) -> Vec<Vector> {
        let mut generators = vec![Vector::default(); columns];
        for (factor, &column) in kept.iter().enumerate() {
            generators[column] = Vector::unit(factor);
        }
        // Each change is undone in turn, from the last.
        for GeneratorChange { column, added } in self.changes.iter().rev() {
            generators[*column] = generators[*column].minus(&added.through(&generators));
        }
        generators
    }
}
