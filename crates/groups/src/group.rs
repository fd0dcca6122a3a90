//! The group that some values generate, as a product of cyclic groups.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;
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
    /// The number of members of the factor, or `None` if it is infinite.
    pub order: Option<u64>,
}

/// The sums of some values, taken apart into cyclic factors.
#[derive(Debug)]
pub struct Group {
    pub(crate) span: Span,
    pub(crate) factors: Vec<Factor>,
    /// The coordinates of each given value, with a column for each factor.
    pub(crate) coordinates: Vec<Vector>,
}

impl Group {
    /// The group that the values of `span` generate.
    pub fn of(store: &Store, span: Span) -> Result<Group> {
        let smith = Smith::new(&span.relations, span.values().len());
        let mut factors = Vec::new();
        for factor in &smith.factors {
            let order = match &factor.order {
                Some(order) => Some(order.to_u64().ok_or(value_core::Error::Overflow)?),
                None => None,
            };
            factors.push(Factor { generator: span.combination(&factor.generator)?, order });
        }
        let mut group = Group { span, factors, coordinates: smith.coordinates };
        group.simplify_generators(store)?;
        Ok(group)
    }

    /// The given values, with their relations.
    pub fn span(&self) -> &Span {
        &self.span
    }

    /// The cyclic factors: first the finite ones, highest order first, and then the infinite ones,
    /// simplest first.
    pub fn factors(&self) -> &[Factor] {
        &self.factors
    }

    /// How many factors the group has of each order.
    pub fn structure(&self) -> Structure {
        let orders: Vec<u64> = self.factors.iter().filter_map(|factor| factor.order).collect();
        Structure { rank: self.factors.len() - orders.len(), orders }
    }

    /// The coordinates of `value`, or `None` if it is not in the group.
    ///
    /// They are the places of the factors that the value has a part in, each with the number of
    /// copies of its generator. In a finite factor that number is positive and below the order.
    pub fn coordinates(
        &self,
        store: &Store,
        value: Handle,
    ) -> Result<Option<Vec<(usize, BigInt)>>> {
        Ok(self.coordinate_vector(store, value)?.map(Vector::into_pairs))
    }

    /// The coordinates of `value` as a vector, or `None` if it is not in the group.
    pub(crate) fn coordinate_vector(&self, store: &Store, value: Handle) -> Result<Option<Vector>> {
        let Some(in_given_values) = self.span.vector(store, value)? else { return Ok(None) };
        Ok(Some(self.least_residues(in_given_values.through(&self.coordinates))))
    }

    /// `coordinates`, with that of each finite factor reduced modulo its order.
    pub(crate) fn least_residues(&self, coordinates: Vector) -> Vector {
        coordinates.map(|factor, copies| match self.factors[factor].order {
            Some(order) => copies.mod_floor(&order.into()),
            None => copies,
        })
    }
}
