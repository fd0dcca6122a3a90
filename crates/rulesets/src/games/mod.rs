//! The rulesets of the catalogue, and the engine that each is given.

pub(crate) mod catalogue;
pub(crate) mod digraphs;
pub(crate) mod engine;
pub(crate) mod entry;
mod heap_game;
mod impartial;
mod parameters;
mod partizan;
pub(crate) mod setup;
