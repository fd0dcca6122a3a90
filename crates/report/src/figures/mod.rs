//! Pictures as SVG, each complete in itself so that it can go into a paper or a page.

mod charts;
mod hasse;
mod matrix;
mod queens;
mod svg;
mod thermograph;

pub use charts::{bars, bubbles};
pub use hasse::{dot, hasse};
pub use matrix::order_matrix;
pub use queens::queens_board;
pub use svg::{PLAYER_COLOURS, points};
pub use thermograph::{thermograph, thermographs};
