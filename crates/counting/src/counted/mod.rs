//! The census of a day that is not listed, from its shadows and from draws.

pub(crate) mod census;
mod order;
pub(crate) mod summary;
pub(crate) mod survey;
#[cfg(test)]
mod tests;
