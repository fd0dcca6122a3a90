//! The group that some values generate, as a product of cyclic groups.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};
use value_core::{Combination, Spelling, Store, Value};

use crate::error::Result;
use crate::smith::Smith;
use crate::span::Span;
use crate::structure::Structure;
use crate::vector::Vector;

/// A generator is added up, to see if its value has a shorter name, while its terms' birthdays come to this.
const ADDED_BIRTHDAYS: u64 = 10;

/// One cyclic factor of a [`Group`].
#[derive(Clone, Debug)]
pub struct Factor {
    /// A sum of the given values, or its value where that has the shorter name.
    pub generator: Combination,
    /// `None` if it is infinite.
    pub order: Option<u64>,
}

/// The sums of some values, taken apart into cyclic factors.
pub struct Group {
    span: Span,
    factors: Vec<Factor>,
    /// For each given value.
    coordinates: Vec<Vector>,
}

impl Group {
    /// That of the values of `span`.
    pub fn of(store: &Store, span: Span) -> Result<Group> {
        let Smith { factors, coordinates } = Smith::new(&span.lattice, span.values().len());
        let factor = |(generator, order): &(Vector, Option<BigInt>)| {
            let order = order
                .as_ref()
                .map(|order| order.to_u64().ok_or(value_core::Error::Overflow))
                .transpose()?;
            Ok(Factor { generator: plainest(store, &span, span.combination(generator)?)?, order })
        };
        Ok(Group { factors: factors.iter().map(factor).collect::<Result<_>>()?, coordinates, span })
    }

    /// The given values, with their relations.
    pub fn span(&self) -> &Span {
        &self.span
    }

    /// Those of the highest finite orders first, and the infinite ones last, simplest first.
    pub fn factors(&self) -> &[Factor] {
        &self.factors
    }

    /// How many factors it has of each order.
    pub fn structure(&self) -> Structure {
        let orders: Vec<u64> = self.factors.iter().filter_map(|factor| factor.order).collect();
        Structure { rank: self.factors.len() - orders.len(), orders }
    }

    /// The places of the factors that `value` has a part in, each with the copies of its generator. For a
    /// finite order those are positive and below it. `None` if `value` is not in the group.
    pub fn coordinates(&self, store: &Store, value: Value) -> Result<Option<Vec<(usize, BigInt)>>> {
        let Some(vector) = self.span.vector(store, value)? else { return Ok(None) };
        let mut coordinates = vector.through(&self.coordinates).0;
        coordinates.retain_mut(|(factor, copies)| {
            self.factors[*factor]
                .order
                .into_iter()
                .for_each(|order| *copies = copies.mod_floor(&order.into()));
            !copies.is_zero()
        });
        Ok(Some(coordinates))
    }
}

fn plainest(store: &Store, span: &Span, sum: Combination) -> Result<Combination> {
    let birthdays = sum.0.iter().map(|&(copies, value)| {
        if store.as_number(value).is_some() {
            0
        } else {
            copies.unsigned_abs().saturating_mul(store.birthday(value))
        }
    });
    if sum.copies() == 1 || birthdays.fold(0, u64::saturating_add) > ADDED_BIRTHDAYS {
        return Ok(sum);
    }
    let value = span.modulo().simplest(store, sum.total(store)?)?;
    let is_shorter = store
        .name_within(value, Spelling::Ascii, sum.name(store, Spelling::Ascii)?.len())
        .is_some();
    Ok(if is_shorter { Combination(vec![(1, value)]) } else { sum })
}
