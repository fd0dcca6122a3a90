//! The searches against plainer ones, on every ruleset.

pub(crate) mod search_checks;
pub(crate) mod textbook;
