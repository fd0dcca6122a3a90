//! Finding the value of every form of a day. `forms` lists the option sets and picks the engine.

pub(crate) mod by_store;
pub(crate) mod corner;
pub(crate) mod forms;
pub(crate) mod kernel;
mod reduced;
pub(crate) mod transitive;
