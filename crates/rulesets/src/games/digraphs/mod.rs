//! Digraph Placement on a few vertices, by the hundred million.

mod evaluator;
mod exhaustive;
mod search;

pub(crate) use exhaustive::spectrum;
pub use search::{FoundDigraph, search_digraphs};
