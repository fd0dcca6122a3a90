//! Counting the down-sets of a region exactly.
//!
//! The files, in the order in which a count goes through them:
//!
//! - `counter` and `parallel` count a region on one thread or on many, and `division` splits a
//!   region that is too large or too slow.
//! - `plan` chooses a base, by which `fibre` cuts the region into layers of fibres.
//! - `halves` makes each fibre an `axis` of an array, in the order that `layout` finds quickest.
//! - `dense` runs the count: `fill` makes each array from the one before by way of a `lookup`, and
//!   `meeting` joins the two halves.
//! - `residue` counts again modulo a prime, as a check.

mod axis;
mod block;
mod buffer;
mod classes;
mod counter;
mod dense;
mod division;
mod fibre;
mod fill;
mod halves;
mod layout;
mod lookup;
mod measure;
mod meeting;
mod parallel;
mod pivots;
mod plan;
mod residue;
mod scattered;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use buffer::ARRAY_ENTRIES;
pub use buffer::array_bytes;
pub use counter::DownSetCounter;
pub use measure::{Counts, Measure};
pub(crate) use parallel::ParallelCounter;
pub use plan::{Layering, LayeringCost, Planner};
pub use residue::PRIME;
