//! What every long computation needs beside rayon. It knows nothing of games.
//!
//! A long call reports to a [`Progress`] callback, which can answer [`Cancelled`]. Its threads may
//! share a [`SharedMap`], and [`TryMapInOrder`] gives them the error that one thread would have met.
//!
//! ```
//! use rayon::prelude::*;
//! use work::TryMapInOrder;
//!
//! let numbers = ["1", "two", "three"].par_iter().try_map_in_order(|text| {
//!     text.parse::<u32>().map_err(|_| format!("{text} is no number"))
//! });
//! assert_eq!(numbers.unwrap_err(), "two is no number");
//! ```

mod in_order;
mod progress;
mod shared_map;

pub use crate::{
    in_order::TryMapInOrder,
    progress::{Cancelled, Progress, UNWATCHED},
    shared_map::{KeyHasher, SharedMap, shared_map},
};
