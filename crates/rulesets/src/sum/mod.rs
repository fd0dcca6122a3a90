//! Disjunctive sums, played part by part.

pub(crate) mod playable;
pub(crate) mod summation;
