//! The engines, each of which finds the value of every form of a day. `day_by_day.rs` picks one.

pub(crate) mod by_store;
pub(crate) mod kernel;
pub(crate) mod reduced;
pub(crate) mod transitive;
