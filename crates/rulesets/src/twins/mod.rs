//! The searches against plainer ones.

pub(crate) mod search;
mod tests;
mod textbook;
