//! One value as a reader sees it: [typeset], drawn on a [canvas], and described in a [`view`].
//!
//! With `value-core` and `expressions` the crate compiles to the WebAssembly [calculator] of the page.
//!
//! ```
//! use expressions::Parse;
//! use value_view::canvas::Medium;
//!
//! let store = value_core::Store::new();
//! let value = store.parse("{3/2|v*}")?;
//! assert_eq!(value_view::typeset::value(&store, value)?, "{1½|↓∗}");
//! assert!(value_view::thermographs(&store, &[value], Medium::Svg)?.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod calculator;
pub mod canvas;
mod error;
mod sketch;
pub mod svg;
mod thermograph;
pub mod typeset;
mod view;

pub use crate::{
    error::Error,
    sketch::sketch,
    thermograph::thermographs,
    view::{term, view},
};
