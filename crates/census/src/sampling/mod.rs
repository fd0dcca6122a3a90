//! Uniform draws from a day, and what they say about it.

pub(crate) mod pairs;
pub(crate) mod sampler;
pub(crate) mod statistics;
