//! Pictures, each complete in itself so that it can go into a paper or a page.

mod charts;
mod clouds;
mod finished;
mod hasse;
mod hasse_layout;
mod matrix;
mod position;
mod queens;
mod tree;

pub use charts::{Axes, Bar, Disc, bars, bubbles, logarithmic_bars};
pub use clouds::clouds;
pub use finished::thermographs;
pub use hasse::{LinkedName, dot, hasse, hasse_diagram};
pub use matrix::order_matrix;
pub use position::position;
pub use queens::{Queen, queens_diagram};
pub use tree::trees;
