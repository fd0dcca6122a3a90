//! How many sides and how many values go with each shadow.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;
use value_core::Outcome;

use super::outcomes;
use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;
use crate::cells::record;
use crate::error::Result;

/// The exact weights of the shadows of a day.
pub(crate) struct Sides<'a> {
    /// The day before, whose values are the shadows.
    pub lattice: &'a Lattice,
    /// e(a) for each shadow a.
    counts: Vec<BigUint>,
    /// The share of the day's values that have each shadow.
    shares: Vec<f64>,
    /// The outcome of each shadow.
    outcomes: Vec<Outcome>,
    /// The number of values of the day.
    pub total: f64,
}

impl<'a> Sides<'a> {
    /// The weights for the day after `lattice`. On day 4 they come from the record.
    pub fn of(lattice: &'a Lattice) -> Result<Self> {
        let formula = Formula::values(lattice);
        let of_regions = record::counts_or_count(lattice, &formula)?;
        let counts = formula.terms.iter().map(|term| of_regions[term[0]].clone()).collect();
        Ok(Self::new(lattice, counts))
    }

    /// The weights for the day after `lattice`, from the `counts` of the sides of each shadow.
    pub fn new(lattice: &'a Lattice, counts: Vec<BigUint>) -> Self {
        let zero = Id::new(0);
        let mut values = Vec::new();
        let mut outcomes = Vec::new();
        for a in lattice.day.ids() {
            let product = &counts[a.index()] * &counts[lattice.negative(a).index()];
            values.push(product.to_f64().unwrap_or(f64::INFINITY));
            outcomes.push(Outcome::from_first_moves(!lattice.leq(a, zero), !lattice.leq(zero, a)));
        }
        let total: f64 = values.iter().sum();
        let shares = values.iter().map(|values| values / total).collect();
        Self { lattice, counts, shares, outcomes, total }
    }

    /// e(a): the number of sides that go with the shadow `a`.
    pub fn count(&self, a: Id) -> &BigUint {
        &self.counts[a.index()]
    }

    /// The number of values with the shadow `a`.
    pub fn values(&self, a: Id) -> BigUint {
        self.count(a) * self.count(self.lattice.negative(a))
    }

    /// The share of the day's values that have the shadow `a`.
    pub fn share(&self, a: Id) -> f64 {
        self.shares[a.index()]
    }

    /// The number of values whose shadow has `outcome`.
    pub fn values_with(&self, outcome: Outcome) -> BigUint {
        let shadows = self.lattice.day.ids().filter(|a| self.outcomes[a.index()] == outcome);
        shadows.map(|a| self.values(a)).sum()
    }

    /// The place of the outcomes of the shadows `a` and `b` among all pairs of outcomes.
    pub fn place_of_outcomes(&self, a: Id, b: Id) -> usize {
        outcomes::place(self.outcomes[a.index()], self.outcomes[b.index()])
    }

    /// The shadows that are ≥ `a`.
    pub fn at_least(&self, a: Id) -> impl Iterator<Item = Id> {
        self.lattice.day.ids().filter(move |&b| self.lattice.leq(a, b))
    }
}
