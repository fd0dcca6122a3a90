//! Counting the antichains of an order that is laid out on the corners of a 4-cube.
//!
//! A *corner* is a number below 16, read as a set of four bits. The six corners of two bits are the
//! *middle* ones, and the eight of one or three bits are *sides*; each side is next to three middle
//! corners. Suppose that every cover stays in its corner or joins two neighbours. Once a down-set is
//! fixed on the middle corners the sides are then independent, and the sum over four of the six is
//! the trace of a product of matrices (Jäkel, arXiv 2304.00895).
//!
//! Any other cover is removed first, by the split N(P) = N(P∖↑x) + N(P∖↓x) at one of its ends. So
//! every layout gives the right count, and a good one gives it quickly.

mod counter;
mod fingerprint;
mod layout;
mod recount;
#[cfg(test)]
mod tests;
mod trace;

pub use self::counter::CubeCounter;
pub use self::recount::CubeRecounter;
