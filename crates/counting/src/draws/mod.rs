//! Uniform draws from a day, and what they show.

pub(crate) mod draw;
pub(crate) mod pairs;
pub(crate) mod sampler;
pub(crate) mod statistics;
mod urn;
