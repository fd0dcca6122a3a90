//! All the sums of some given values.

use std::sync::OnceLock;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use rustc_hash::FxHashMap;
use value_core::{Combination, Handle, Store, budget, limits};
use work::Progress;

use crate::closure::{Closure, Modulo};
use crate::error::Result;
use crate::lattice::Lattice;
use crate::vector::Vector;

/// What trying one term of a sum costs.
const STEPS_OF_A_TERM: u64 = 256;

/// Some values, and every relation among them.
///
/// The given values have the first columns of the lattice, and the generators of their closure the later
/// ones. So a vector that reduces to the first columns is a sum of given values, and the rows that end there
/// are their relations.
pub struct Span {
    values: Vec<Handle>,
    closure: Closure,
    pub(crate) lattice: Lattice,
    /// For the reduced vector of each given value and of its negative, the earliest term that has it.
    singles: OnceLock<FxHashMap<Vector, Vector>>,
}

impl Span {
    /// That of `values`.
    pub fn new(
        store: &Store,
        values: &[Handle],
        modulo: Modulo,
        progress: Progress<'_>,
    ) -> Result<Span> {
        let (mut values, mut lattice) = (values.to_vec(), Lattice::default());
        store.sort(&mut values);
        values.dedup();
        let simplest = values
            .iter()
            .map(|&value| Ok(modulo.simplest(store, value)?))
            .collect::<Result<Vec<_>>>()?;
        let closure = Closure::new(store, &simplest, modulo, values.len(), &mut lattice, progress)?;
        for (column, &value) in simplest.iter().enumerate() {
            if column % 1_024 == 0 {
                progress("solving relations", column as u64, values.len() as u64)?;
            }
            lattice.insert(
                closure
                    .vector(store, value)?
                    .expect("it is a member")
                    .plus(-1, &Vector::unit(column)),
            );
        }
        Ok(Span { values, closure, lattice, singles: OnceLock::new() })
    }

    /// The given values, each once, simplest first.
    pub fn values(&self) -> &[Handle] {
        &self.values
    }

    /// Which values count as 0.
    pub fn modulo(&self) -> Modulo {
        self.closure.modulo
    }

    /// Sums of the given values that are 0, and from which all others follow. Each has its latest value first.
    pub fn relations(&self) -> Result<Vec<Combination>> {
        let latest_first = |row| {
            self.combination(row)
                .map(|Combination(terms)| Combination(terms.into_iter().rev().collect()))
        };
        (0..self.values.len())
            .filter_map(|column| self.lattice.row(column))
            .map(latest_first)
            .collect()
    }

    /// Whether `value` is a sum of the given values and their negatives.
    pub fn contains(&self, store: &Store, value: Handle) -> Result<bool> {
        Ok(self.vector(store, value)?.is_some())
    }

    /// A short such sum, confirmed by adding, if there is any. One of up to three copies is a shortest.
    pub fn sum(&self, store: &Store, value: Handle) -> Result<Option<Combination>> {
        let work = || {
            let Some(vector) = self.vector(store, value)? else { return Ok(None) };
            let sum = self.combination(&self.shortened(vector)?)?;
            let simplest = |value| self.modulo().simplest(store, value);
            if simplest(sum.total(store)?)? == simplest(value)? {
                Ok(Some(sum))
            } else {
                Err(value_core::Error::Unconfirmed.into())
            }
        };
        budget::within(limits::STEPS, work).0
    }

    /// `value` in the columns of the given values.
    pub(crate) fn vector(&self, store: &Store, value: Handle) -> Result<Option<Vector>> {
        let vector = budget::within(limits::STEPS, || self.closure.vector(store, value)).0?;
        Ok(vector
            .map(|vector| self.lattice.reduced(vector))
            .filter(|vector| vector.lead() < Some(self.values.len())))
    }

    pub(crate) fn combination(&self, vector: &Vector) -> Result<Combination> {
        let term = |(column, copies): &(usize, BigInt)| {
            Ok((copies.to_i64().ok_or(value_core::Error::Overflow)?, self.values[*column]))
        };
        vector.0.iter().map(term).collect::<Result<_>>().map(Combination)
    }

    fn terms(&self) -> impl Iterator<Item = Vector> + use<> {
        let columns = self.values.len();
        [1, -1]
            .into_iter()
            .flat_map(move |sign| (0..columns).map(move |column| Vector::unit(column).times(sign)))
    }

    /// The shorter of the reduced `vector` and a single term that equals it.
    fn written(&self, vector: Vector) -> Vector {
        let singles = self.singles.get_or_init(|| {
            let mut singles = FxHashMap::from_iter([Default::default()]);
            self.terms().for_each(|term| {
                _ = singles.entry(self.lattice.reduced(term.clone())).or_insert(term)
            });
            singles
        });
        let reduced = self.lattice.reduced(vector);
        singles.get(&reduced).cloned().unwrap_or(reduced)
    }

    /// Takes out, again and again, the term that leaves the shortest rest.
    fn shortened(&self, vector: Vector) -> Result<Vector> {
        let (mut taken, mut rest) = (Vector::default(), self.written(vector));
        while rest.norm() > 2.into() {
            budget::spend(STEPS_OF_A_TERM * self.values.len() as u64)?;
            let left_by = |term: &Vector| self.written(rest.plus(-1, term));
            let length = |term: &Vector| term.norm() + left_by(term).norm();
            let best = self
                .terms()
                .min_by_key(length)
                .filter(|term| (rest.norm() - length(term)).is_positive());
            let Some(mut term) = best else { break };
            while length(&term.times(2)) < length(&term) {
                term = term.times(2);
            }
            (taken, rest) = (taken.plus(1, &term), left_by(&term));
        }
        Ok(taken.plus(1, &rest))
    }
}
