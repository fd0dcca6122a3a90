//! The group that some values generate, as a product of cyclic groups.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};
use value_core::{Combination, Handle, Store};

use crate::error::Result;
use crate::smith::Smith;
use crate::span::Span;
use crate::structure::Structure;
use crate::vector::Vector;

/// One cyclic factor of a [`Group`].
#[derive(Clone, Debug)]
pub struct Factor {
    /// One value, or a sum where that has the shorter name.
    pub generator: Combination,
    /// `None` if it is infinite.
    pub order: Option<u64>,
}

/// The sums of some values, taken apart into cyclic factors.
pub struct Group {
    pub(crate) span: Span,
    pub(crate) factors: Vec<Factor>,
    /// For each given value.
    pub(crate) coordinates: Vec<Vector>,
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
            Ok(Factor { generator: span.combination(generator)?, order })
        };
        let mut group = Group {
            factors: factors.iter().map(factor).collect::<Result<_>>()?,
            coordinates,
            span,
        };
        group.simplify_generators(store).map(|()| group)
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
    pub fn coordinates(
        &self,
        store: &Store,
        value: Handle,
    ) -> Result<Option<Vec<(usize, BigInt)>>> {
        Ok(self
            .span
            .vector(store, value)?
            .map(|vector| self.least_residues(vector.through(&self.coordinates)).0))
    }

    pub(crate) fn least_residues(&self, mut coordinates: Vector) -> Vector {
        coordinates.0.retain_mut(|(factor, copies)| {
            self.factors[*factor]
                .order
                .into_iter()
                .for_each(|order| *copies = copies.mod_floor(&order.into()));
            !copies.is_zero()
        });
        coordinates
    }
}
