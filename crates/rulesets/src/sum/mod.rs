//! Disjunctive sums, played part by part.

pub(crate) mod addend;
pub(crate) mod summation;
