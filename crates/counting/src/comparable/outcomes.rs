//! The unordered pairs of outcomes, by which the pairs of values are sorted.

use itertools::Itertools;
use value_core::Outcome;

/// Every unordered pair of outcomes, in the order of `comparability.csv` and of a job's result.
pub(super) fn all() -> impl Iterator<Item = (Outcome, Outcome)> {
    let pairs = Outcome::ALL.into_iter().cartesian_product(Outcome::ALL);
    pairs.filter(|&(a, b)| a as usize <= b as usize)
}

/// The place in [`all`] of the pair of `a` and `b`, in either order.
pub(super) fn place(a: Outcome, b: Outcome) -> usize {
    let first = (a as usize).min(b as usize);
    let second = (a as usize).max(b as usize);
    // Each earlier outcome has a pair with itself, and one with every later outcome.
    let before: usize = (0..first).map(|earlier| Outcome::ALL.len() - earlier).sum();
    before + second - first
}
