//! The rows that describe a group.

use census::Source;
use groups::{Modulo, Structure};
use num_bigint::BigUint;
use tables::{Cell, Name};

tables::row! {
    /// What is known of a group as a whole.
    #[non_exhaustive]
    pub struct GroupSummary {
        /// The values that generate it.
        population: String,
        /// `infinitesimals`, if those count as 0.
        modulo: &'static str,
        /// Its cyclic factors, such as `Z^3 x Z4 x Z2^3`; empty if they are not known.
        structure: String,
        /// Whether the rank is `exact`, or has `bounds`.
        kind: &'static str,
        /// The number of its infinite factors.
        rank: Option<usize>,
        /// A proved lower bound on the rank.
        rank_lower: Option<BigUint>,
        /// A proved upper bound.
        rank_upper: Option<BigUint>,
        /// The number of its finite factors.
        two_rank: Option<usize>,
        /// `computed` by this run, or `recorded` by an earlier one.
        source: Source,
    }
}

tables::row! {
    /// One cyclic factor.
    pub struct GeneratorRow {
        /// A value, or a sum, whose multiples make the factor.
        generator: Name,
        /// The fewest copies of it that add up to 0; `inf` if no number of them does.
        order: Cell<'static>,
    }
}

tables::row! {
    /// One relation.
    pub struct RelationRow {
        /// A sum of the given values that is 0. All others follow from these.
        relation: Name,
        /// Whether adding it up gives 0.
        holds: bool,
    }
}

tables::row! {
    pub(super) struct CoordinateRow {
        /// One of the given values.
        value: Name,
        /// A row of generators.csv, counting from 0; empty for a value that has no part in any.
        factor: Option<usize>,
        /// How many copies of that generator the value has.
        copies: Option<i64>,
    }
}

impl GroupSummary {
    /// The summary of a group of which only recorded bounds on the rank are known.
    pub(super) fn bounded(population: String, [lower, upper]: [BigUint; 2]) -> GroupSummary {
        GroupSummary {
            population,
            modulo: "",
            structure: String::new(),
            kind: "bounds",
            rank: None,
            rank_lower: Some(lower),
            rank_upper: Some(upper),
            two_rank: None,
            source: Source::Recorded,
        }
    }

    /// The summary of a group whose structure is known.
    pub(super) fn exact(
        population: String,
        modulo: Modulo,
        structure: &Structure,
        source: Source,
    ) -> GroupSummary {
        GroupSummary {
            population,
            modulo: modulo.name(),
            structure: structure.to_string(),
            kind: "exact",
            rank: Some(structure.rank),
            rank_lower: None,
            rank_upper: None,
            // Every finite order is a power of two, so each finite factor counts.
            two_rank: Some(structure.orders.len()),
            source,
        }
    }
}
