//! Pictures, each complete in itself so that it can go into a paper or a page.

mod charts;
mod hasse;
mod matrix;
mod position;
mod queens;
mod tree;

pub use charts::{Bar, Disc, bars, bubbles, logarithmic_bars};
pub use hasse::{dot, hasse, hasse_diagram};
pub use matrix::order_matrix;
pub use position::{legend, position};
pub use queens::queens_board;
pub use tree::trees;

/// The most values in one picture.
pub const MOST_VALUES: usize = 2_048;
