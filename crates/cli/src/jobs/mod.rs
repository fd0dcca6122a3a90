//! The options and messages of every command whose work falls into numbered jobs.

mod command_line;
mod forecast;
mod sharing;

pub use forecast::{ForecastRow, Memory, say_if_memory_limits};
pub use sharing::{Finished, Scratch, Sharing};
