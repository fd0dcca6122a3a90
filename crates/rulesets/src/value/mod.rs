//! The search for a value.

mod explorer;
pub(crate) mod misere_forms;
pub(crate) mod reach;
pub(crate) mod solver;
pub(crate) mod valuation;
pub(crate) mod variant;
