//! Trading generators for ones that a person would choose.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use rustc_hash::FxHashMap;
use value_core::{Combination, Dyadic, Handle, Spelling, Store};

use crate::error::Result;
use crate::group::Group;
use crate::vector::Vector;

/// A generator is added up, to see if its value has a shorter name, while its terms' birthdays come to this.
const ADDED_BIRTHDAYS: u64 = 12;

impl Group {
    /// Where it can, makes a generator of finite order a given value less its mean, the simplest first.
    pub(crate) fn simplify_generators(&mut self, store: &Store) -> Result<()> {
        let finite = self.structure().orders.len();
        // Each old generator in the new ones.
        let mut images = (0..self.factors.len()).map(Vector::unit).collect_vec();
        let mut traded: Vec<usize> = Vec::new();
        for (value, vector) in self.simple_values_of_finite_order(store, finite)? {
            let vector = self.least_residues(vector.through(&images));
            let order_of =
                |factor: usize| BigInt::from(self.factors[factor].order.unwrap_or_default());
            let order = vector
                .0
                .iter()
                .map(|(factor, copies)| order_of(*factor) / copies.gcd(&order_of(*factor)))
                .max();
            let inverse = |(factor, copies): &(usize, BigInt)| {
                let is_open = Some(order_of(*factor)) == order && !traded.contains(factor);
                Some((*factor, copies.modinv(&order_of(*factor)).filter(|_| is_open)?))
            };
            let Some((factor, inverse)) = vector.0.iter().rev().find_map(inverse) else { continue };
            let change = Vector::unit(factor).plus(-1, &vector).times(inverse);
            for image in &mut images[..finite] {
                if let Some(copies) = image.get(factor) {
                    *image = self.least_residues(image.plus(copies.clone(), &change));
                }
            }
            self.factors[factor].generator = Combination(vec![(1, value)]);
            traded.push(factor);
        }
        for (factor, image) in images.iter_mut().enumerate() {
            let mut generator = self.plainest(store, &self.factors[factor].generator)?;
            if let [(1, value)] = &mut generator.0[..]
                && factor >= finite
                && store.simplicity(store.negative(*value)?, *value).is_lt()
            {
                (*value, *image) = (store.negative(*value)?, image.times(-1));
            }
            self.factors[factor].generator = generator;
        }

        let rank = |factor: &usize| {
            (
                Reverse(self.factors[*factor].order),
                traded.iter().position(|own| own == factor).unwrap_or(usize::MAX),
            )
        };
        let sorted =
            (0..finite).sorted_by_cached_key(rank).chain(finite..images.len()).collect_vec();
        let mut places = images.clone();
        sorted.iter().enumerate().for_each(|(place, &factor)| places[factor] = Vector::unit(place));
        self.factors = sorted.iter().map(|&factor| self.factors[factor].clone()).collect();
        self.coordinates
            .iter_mut()
            .for_each(|vector| *vector = vector.through(&images).through(&places));
        Ok(())
    }

    /// Those of the given values less their means that are in the group and have a finite order, simplest
    /// first, with their coordinates. The first so many factors are `finite`.
    fn simple_values_of_finite_order(
        &self,
        store: &Store,
        finite: usize,
    ) -> Result<Vec<(Handle, Vector)>> {
        let (mut found, mut means) =
            (FxHashMap::default(), FxHashMap::<Dyadic, Option<Vector>>::default());
        for (&value, vector) in self.span.values().iter().zip(&self.coordinates) {
            let mean = store.nearest_number(value).map_or_else(|| store.mean(value), Ok)?;
            if let Entry::Vacant(place) = means.entry(mean) {
                place.insert(self.coordinates(store, store.number(mean)?)?.map(Vector));
            }
            if let Some(rest) = means[&mean]
                .as_ref()
                .map(|mean| vector.plus(-1, mean))
                .filter(|rest| rest.lead() < Some(finite))
            {
                found.insert(
                    self.span
                        .modulo()
                        .simplest(store, store.difference(value, store.number(mean)?)?)?,
                    rest,
                );
            }
        }
        let mut values = found.keys().copied().collect_vec();
        store.sort(&mut values);
        Ok(values.into_iter().map(|value| (value, found[&value].clone())).collect())
    }

    /// `sum` with its numbers added up, or its value if that has the shorter name.
    fn plainest(&self, store: &Store, sum: &Combination) -> Result<Combination> {
        if sum.copies() == 1 {
            return Ok(Combination(vec![(1, sum.total(store)?)]));
        }
        let (numbers, mut terms): (Vec<_>, Vec<_>) =
            sum.0.iter().partition(|term| store.as_number(term.1).is_some());
        let birthdays = terms.iter().map(|&(copies, value): &(i64, Handle)| {
            copies.unsigned_abs().saturating_mul(store.birthday(value))
        });
        let is_cheap = birthdays.fold(0, u64::saturating_add) <= ADDED_BIRTHDAYS;
        terms.insert(0, (1, Combination(numbers).total(store)?));
        let sum = Combination(terms);
        if !is_cheap {
            return Ok(sum);
        }
        let value = self.span.modulo().simplest(store, sum.total(store)?)?;
        let is_shorter = store
            .name_within(value, Spelling::Ascii, sum.name(store, Spelling::Ascii)?.len())
            .is_some();
        Ok(if is_shorter { Combination(vec![(1, value)]) } else { sum })
    }
}
