//! Trading generators for ones that a person would choose.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use rustc_hash::FxHashMap;
use value_core::{Combination, Dyadic, Handle, Spelling, Store};

use crate::error::Result;
use crate::group::{Factor, Group};
use crate::vector::Vector;

/// A generator is added up, to see if its value has a shorter name, only if the birthdays of its
/// terms come to at most this.
const ADDED_BIRTHDAYS: u64 = 12;

/// A value of finite order that might serve as a generator.
struct Candidate {
    value: Handle,
    coordinates: Vector,
}

/// A factor whose generator a candidate can replace.
struct Trade {
    factor: usize,
    /// The inverse, modulo the order of the factor, of the candidate's coordinate in it.
    inverse: BigInt,
}

impl Group {
    /// Chooses simple generators, and puts the factors into their final order.
    pub(crate) fn simplify_generators(&mut self, store: &Store) -> Result<()> {
        // Each old generator, written in the new ones.
        let mut images = (0..self.factors.len()).map(Vector::unit).collect_vec();
        let traded = self.trade_finite_generators(store, &mut images)?;
        for (factor, image) in images.iter_mut().enumerate() {
            self.factors[factor].generator =
                self.plainest(store, &self.factors[factor].generator)?;
            if let Some(negative) = self.simpler_negative(store, factor)? {
                self.factors[factor].generator = single(negative);
                *image = image.times(-1);
            }
        }
        let places = self.sort_factors(&traded);
        for coordinates in &mut self.coordinates {
            *coordinates = coordinates.through(&images).through(&places);
        }
        Ok(())
    }

    /// The number of finite factors, which are the first.
    fn finite_factors(&self) -> usize {
        self.factors.partition_point(|factor| factor.order.is_some())
    }

    fn finite_order(&self, factor: usize) -> BigInt {
        self.factors[factor].order.expect("the factor is finite").into()
    }

    /// Where it can, makes a generator of finite order a given value less its mean, the simplest first.
    ///
    /// It keeps `images` up to date, and gives the factors that have traded, in the order of their trades.
    fn trade_finite_generators(
        &mut self,
        store: &Store,
        images: &mut [Vector],
    ) -> Result<Vec<usize>> {
        let finite = self.finite_factors();
        let mut traded = Vec::new();
        for candidate in self.candidates(store)? {
            let coordinates = self.least_residues(candidate.coordinates.through(images));
            let Some(Trade { factor, inverse }) = self.possible_trade(&coordinates, &traded) else {
                continue;
            };
            // Solving the candidate's coordinates for the old generator shows what each copy of
            // that generator must have added to it.
            let change = Vector::unit(factor).minus(&coordinates).times(inverse);
            for image in &mut images[..finite] {
                if let Some(copies) = image.get(factor) {
                    *image = self.least_residues(image.plus(copies.clone(), &change));
                }
            }
            self.factors[factor].generator = single(candidate.value);
            traded.push(factor);
        }
        Ok(traded)
    }

    /// The last factor, not yet `traded`, whose generator the value with `coordinates` can replace.
    ///
    /// The value must have the order of the factor, and its part in the factor must generate it.
    fn possible_trade(&self, coordinates: &Vector, traded: &[usize]) -> Option<Trade> {
        // All orders are powers of two, so the order of the value is the greatest among its parts.
        let orders_of_parts = coordinates.entries().iter().map(|part| {
            let order = self.finite_order(part.column);
            &order / part.copies.gcd(&order)
        });
        let order = orders_of_parts.max()?;
        for part in coordinates.entries().iter().rev() {
            if self.finite_order(part.column) == order
                && !traded.contains(&part.column)
                && let Some(inverse) = part.copies.modinv(&order)
            {
                return Some(Trade { factor: part.column, inverse });
            }
        }
        None
    }

    /// Each given value less its mean, if that is in the group and has a finite order; simplest first.
    fn candidates(&self, store: &Store) -> Result<Vec<Candidate>> {
        let finite = self.finite_factors();
        let mut coordinates_of_means = FxHashMap::<Dyadic, Option<Vector>>::default();
        let mut found = FxHashMap::default();
        for (&value, coordinates) in self.span.values().iter().zip(&self.coordinates) {
            let mean = match store.nearest_number(value) {
                Some(number) => number,
                None => store.mean(value)?,
            };
            if let Entry::Vacant(place) = coordinates_of_means.entry(mean) {
                place.insert(self.coordinate_vector(store, store.number(mean)?)?);
            }
            let Some(of_mean) = &coordinates_of_means[&mean] else { continue };
            let rest = coordinates.minus(of_mean);
            if rest.lies_before(finite) {
                let difference = store.difference(value, store.number(mean)?)?;
                found.insert(self.span.modulo().simplest(store, difference)?, rest);
            }
        }
        let mut values = found.keys().copied().collect_vec();
        store.sort(&mut values);
        let candidates =
            values.into_iter().map(|value| Candidate { value, coordinates: found[&value].clone() });
        Ok(candidates.collect())
    }

    /// The negative of the generator of an infinite `factor`, if that is a single, simpler value.
    fn simpler_negative(&self, store: &Store, factor: usize) -> Result<Option<Handle>> {
        let Factor { generator: Combination(terms), order: None } = &self.factors[factor] else {
            return Ok(None);
        };
        let [(1, value)] = terms[..] else { return Ok(None) };
        let negative = store.negative(value)?;
        Ok(store.simplicity(negative, value).is_lt().then_some(negative))
    }

    /// Sorts the finite factors: highest order first, and within an order those `traded` earliest.
    ///
    /// It gives, for the old place of each factor, the unit vector of its new place.
    fn sort_factors(&mut self, traded: &[usize]) -> Vec<Vector> {
        let mut sorted = (0..self.factors.len()).collect_vec();
        sorted[..self.finite_factors()].sort_by_cached_key(|factor| {
            let turn = traded.iter().position(|own| own == factor).unwrap_or(traded.len());
            (Reverse(self.factors[*factor].order), turn)
        });
        self.factors = sorted.iter().map(|&factor| self.factors[factor].clone()).collect();
        let mut places = vec![Vector::default(); sorted.len()];
        for (place, &factor) in sorted.iter().enumerate() {
            places[factor] = Vector::unit(place);
        }
        places
    }

    /// `sum` with its numbers added up, or else its value if that has the shorter name.
    fn plainest(&self, store: &Store, sum: &Combination) -> Result<Combination> {
        if sum.copies() == 1 {
            return Ok(single(sum.total(store)?));
        }
        let Combination(terms) = sum;
        let (numbers, others): (Vec<_>, Vec<_>) =
            terms.iter().partition(|&&(_, value)| store.as_number(value).is_some());
        let birthdays = others
            .iter()
            .map(|&(copies, value): &(i64, Handle)| {
                copies.unsigned_abs().saturating_mul(store.birthday(value))
            })
            .fold(0, u64::saturating_add);
        let number = Combination(numbers).total(store)?;
        let sum = Combination([(1, number)].into_iter().chain(others).collect());
        if birthdays > ADDED_BIRTHDAYS {
            return Ok(sum);
        }

        let value = self.span.modulo().simplest(store, sum.total(store)?)?;
        let length_of_sum = sum.name(store, Spelling::Ascii)?.len();
        let is_shorter = store.name_within(value, Spelling::Ascii, length_of_sum).is_some();
        Ok(if is_shorter { single(value) } else { sum })
    }
}

/// The sum whose only term is `value`.
fn single(value: Handle) -> Combination {
    Combination(vec![(1, value)])
}
