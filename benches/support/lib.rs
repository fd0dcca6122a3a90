//! What the benchmarks share.

pub mod binary;
pub mod days;
mod timing;

pub use timing::{Contender, median, race, report, time, with_threads};
