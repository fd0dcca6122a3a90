//! The comparable pairs of a day that is not listed.
//!
//! A value G has two *sides*: the down-set {x ≤ G} of the day before, which goes with its shadow a,
//! and the negative of the up-set {x ≥ G}, which goes with −a. Let f(a, b) count the *nested* pairs
//! A ⊆ A′ in which the side A goes with a and A′ with b. Then
//!
//! ```text
//! comparable pairs = Σ f(a, b)·f(−b, −a) over all a ≤ b, less the number of values.
//! ```
//!
//! `docs/day-four.md` has the proof, and those of the bounds on f.

mod bounds;
mod estimate;
pub(crate) mod figures;
mod outcomes;
pub(crate) mod plan;
mod sides;
#[cfg(test)]
mod tests;
