//! All the sums of some given values.

use std::fmt;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use value_core::{Combination, Handle, Store, budget, limits};
use work::Progress;

use crate::closure::Closure;
use crate::error::Result;
use crate::modulo::Modulo;
use crate::relations::Relations;
use crate::vector::Vector;

/// What trying one term of a sum costs.
const STEPS_OF_A_TERM: u64 = 256;

/// How many values are solved for between two reports of progress.
const VALUES_PER_REPORT: usize = 1_024;

/// Some values, and every relation among them.
pub struct Span {
    values: Vec<Handle>,
    closure: Closure,
    /// The given values have the first columns, and the generators of their closure the later ones.
    /// So a vector that reduces to the first columns is a sum of given values, and the rows that end
    /// there are their relations.
    pub(crate) relations: Relations,
    /// For the reduced vector of each given value and of its negative, the earliest term that has it.
    singles: OnceLock<FxHashMap<Vector, Vector>>,
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Span")
            .field("values", &self.values)
            .field("modulo", &self.modulo())
            .finish_non_exhaustive()
    }
}

impl Span {
    /// Finds the relations among `values`.
    pub fn new(
        store: &Store,
        values: &[Handle],
        modulo: Modulo,
        progress: Progress<'_>,
    ) -> Result<Span> {
        let mut values = values.to_vec();
        store.sort(&mut values);
        values.dedup();
        let simplest: Vec<Handle> =
            values.iter().map(|&value| modulo.simplest(store, value)).try_collect()?;

        let mut relations = Relations::default();
        let closure =
            Closure::new(store, &simplest, modulo, values.len(), &mut relations, progress)?;
        // One more relation for each given value says that its column equals its sum of generators.
        for (column, &value) in simplest.iter().enumerate() {
            if column % VALUES_PER_REPORT == 0 {
                progress("solving relations", column as u64, values.len() as u64)?;
            }
            let in_generators = closure.vector(store, value)?.expect("it is a member");
            relations.insert(in_generators.minus(&Vector::unit(column)));
        }
        Ok(Span { values, closure, relations, singles: OnceLock::new() })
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
        let mut relations = Vec::new();
        for row in (0..self.values.len()).filter_map(|column| self.relations.row(column)) {
            let Combination(mut terms) = self.combination(row)?;
            terms.reverse();
            relations.push(Combination(terms));
        }
        Ok(relations)
    }

    /// Whether `value` is a sum of the given values and their negatives.
    pub fn contains(&self, store: &Store, value: Handle) -> Result<bool> {
        Ok(self.vector(store, value)?.is_some())
    }

    /// `value` as a short sum of the given values and their negatives, if it is such a sum at all.
    ///
    /// The sum is confirmed by adding. If it has up to three copies, no sum is shorter.
    pub fn sum(&self, store: &Store, value: Handle) -> Result<Option<Combination>> {
        let (sum, _steps) = budget::within(limits::STEPS, || self.confirmed_sum(store, value));
        sum
    }

    fn confirmed_sum(&self, store: &Store, value: Handle) -> Result<Option<Combination>> {
        let Some(vector) = self.vector(store, value)? else { return Ok(None) };
        let sum = self.combination(&self.shortened(vector)?)?;
        let total = self.modulo().simplest(store, sum.total(store)?)?;
        if total != self.modulo().simplest(store, value)? {
            return Err(value_core::Error::Unconfirmed.into());
        }
        Ok(Some(sum))
    }

    /// `value` in the columns of the given values, if it is a sum of them.
    pub(crate) fn vector(&self, store: &Store, value: Handle) -> Result<Option<Vector>> {
        let (found, _steps) = budget::within(limits::STEPS, || self.closure.vector(store, value));
        let Some(in_generators) = found? else { return Ok(None) };
        let reduced = self.relations.reduced(in_generators);
        Ok(reduced.lies_before(self.values.len()).then_some(reduced))
    }

    /// The sum that `vector` stands for. It must lie in the columns of the given values.
    pub(crate) fn combination(&self, vector: &Vector) -> Result<Combination> {
        let mut terms = Vec::new();
        for entry in vector.entries() {
            let copies = entry.copies.to_i64().ok_or(value_core::Error::Overflow)?;
            terms.push((copies, self.values[entry.column]));
        }
        Ok(Combination(terms))
    }

    /// The vector of each given value, and then that of each negative.
    fn terms(&self) -> impl Iterator<Item = Vector> + use<> {
        iproduct!([1, -1], 0..self.values.len())
            .map(|(sign, column)| Vector::unit(column).times(sign))
    }

    /// A single term that equals `vector` if there is one, and otherwise its reduced vector.
    fn written(&self, vector: Vector) -> Vector {
        let singles = self.singles.get_or_init(|| self.find_singles());
        let reduced = self.relations.reduced(vector);
        singles.get(&reduced).cloned().unwrap_or(reduced)
    }

    fn find_singles(&self) -> FxHashMap<Vector, Vector> {
        // A given value may be 0, but 0 is best written with no term.
        let mut singles = FxHashMap::from_iter([(Vector::default(), Vector::default())]);
        for term in self.terms() {
            singles.entry(self.relations.reduced(term.clone())).or_insert(term);
        }
        singles
    }

    /// A short vector that equals `vector`. It takes out, again and again, the term that leaves the
    /// shortest rest.
    fn shortened(&self, vector: Vector) -> Result<Vector> {
        let mut taken = Vector::default();
        let mut rest = self.written(vector);
        // A rest of two copies is no single term, and so is as short as it can be.
        while rest.norm() > 2.into() {
            budget::spend(STEPS_OF_A_TERM * self.values.len() as u64)?;
            let Some(term) = self.best_term(&rest) else { break };
            taken = taken.plus(1, &term);
            rest = self.written(rest.minus(&term));
        }
        Ok(taken.plus(1, &rest))
    }

    /// The copies of one given value that it is best to take out of `sum`, if any make it shorter.
    fn best_term(&self, sum: &Vector) -> Option<Vector> {
        let mut term = self.terms().min_by_key(|term| self.length_with(term, sum))?;
        if self.length_with(&term, sum) >= sum.norm() {
            return None;
        }
        // Doubling gets to a large multiple in a few steps.
        while self.length_with(&term.times(2), sum) < self.length_with(&term, sum) {
            term = term.times(2);
        }
        Some(term)
    }

    /// The number of copies in `sum`, if it is written as `term` and the rest.
    fn length_with(&self, term: &Vector, sum: &Vector) -> BigInt {
        term.norm() + self.written(sum.minus(term)).norm()
    }
}
