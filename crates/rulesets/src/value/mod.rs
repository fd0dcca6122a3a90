//! The search for a value.
//!
//! A [`solver`] keeps the positions that are solved, and a [`search`] adds to them. A [`valuation`]
//! says what a position is worth, given its options. A [`variant`] turns misère play and the pass
//! into normal play, and [`reach`] tells early that a search cannot finish.

pub(crate) mod misere_forms;
pub(crate) mod reach;
pub(crate) mod search;
pub(crate) mod solver;
pub(crate) mod valuation;
pub(crate) mod variant;
