//! One value as a reader sees it: [typeset], drawn on a [canvas], and described in a [`view`].
//!
//! It needs only `value-core`, and with it compiles to the WebAssembly [calculator] of the page.

pub mod calculator;
pub mod canvas;
mod error;
pub mod svg;
mod thermograph;
pub mod typeset;
mod view;

pub use crate::{
    error::Error,
    thermograph::{sketch, thermographs},
    view::{term, view},
};
