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

use crate::lattice::Lattice;
use crate::vector::{Vector, nearest_quotient};

/// A group as a product of cyclic ones.
pub(crate) struct Smith {
    /// The generator of each factor in the old columns, with its order if that is finite. The highest finite
    /// orders come first, and the infinite ones last.
    pub factors: Vec<(Vector, Option<BigInt>)>,
    /// Each old column in the factors.
    pub coordinates: Vec<Vector>,
}

impl Smith {
    /// That of the first so many `columns` of `lattice`.
    pub fn new(lattice: &Lattice, columns: usize) -> Smith {
        let (mut images, mut matrix, mut kept) = (Vec::new(), Matrix::default(), Vec::new());
        for column in 0..columns {
            images.push(Vector::unit(column));
            match lattice.row(column).map(|row| row.through(&images)) {
                Some(row) if row.get(column).is_some_and(One::is_one) => {
                    images[column].add(&(-1).into(), &row)
                }
                row => {
                    kept.push(column);
                    row.into_iter().for_each(|row| matrix.put(matrix.rows.len(), row));
                }
            }
        }
        let orders: BTreeMap<usize, BigInt> =
            (0..matrix.rows.len()).filter_map(|row| matrix.isolate(row)).collect();
        kept.retain(|column| !orders.get(column).is_some_and(One::is_one));
        kept.sort_by_key(|column| Reverse(orders.get(column)));

        // Each change of generators is undone in turn, from the last.
        let mut in_factors = vec![Vector::default(); columns];
        kept.iter()
            .enumerate()
            .for_each(|(factor, &column)| in_factors[column] = Vector::unit(factor));
        for (column, added) in matrix.changes.iter().rev() {
            in_factors[*column] = in_factors[*column].plus(-1, &added.through(&in_factors));
        }
        let mut generators: Vec<Vector> = (0..columns).map(Vector::unit).collect();
        for (column, added) in &matrix.changes {
            generators[*column] = generators[*column].plus(1, &added.through(&generators));
        }
        Smith {
            factors: kept
                .iter()
                .map(|column| (generators[*column].clone(), orders.get(column).cloned()))
                .collect(),
            coordinates: images.iter().map(|image| image.through(&in_factors)).collect(),
        }
    }
}

#[derive(Default)]
struct Matrix {
    rows: Vec<Vector>,
    /// The rows that have had an entry in each column.
    holders: FxHashMap<usize, Vec<usize>>,
    /// A column, and what was added to its generator.
    changes: Vec<(usize, Vector)>,
}

impl Matrix {
    fn put(&mut self, place: usize, row: Vector) {
        self.rows.resize(self.rows.len().max(place + 1), Vector::default());
        for (column, _) in row.0.iter().filter(|entry| self.rows[place].get(entry.0).is_none()) {
            self.holders.entry(*column).or_default().push(place);
        }
        self.rows[place] = row;
    }

    /// Leaves a row with one entry, alone in its column, and gives those two.
    fn isolate(&mut self, place: usize) -> Option<(usize, BigInt)> {
        'pivoting: loop {
            let (column, entry) =
                self.rows[place].0.iter().rev().min_by_key(|entry| entry.1.magnitude())?.clone();
            let (row, pivot) = (self.rows[place].times(entry.signum()), entry.abs());
            for other in self.holders[&column].clone() {
                let Some(entry) = self.rows[other].get(column).filter(|_| other != place) else {
                    continue;
                };
                let rest = self.rows[other].plus(-nearest_quotient(entry, &pivot), &row);
                if rest.get(column).is_some() {
                    self.put(other, row);
                    self.put(place, rest);
                    continue 'pivoting;
                }
                self.put(other, rest);
            }
            let others = row.0.iter().filter(|entry| entry.0 != column);
            let quotients = others.map(|(other, entry)| (*other, nearest_quotient(entry, &pivot)));
            let added = Vector(quotients.filter(|entry| entry.1 != BigInt::ZERO).collect());
            self.rows[place] = row.plus(-&pivot, &added);
            self.changes.push((column, added));
            if self.rows[place].0.len() == 1 {
                return Some((column, pivot));
            }
        }
    }
}
