//! The figures of a census, and its page.
//!
//! [`files`] makes `report.html`, which needs no other file, with each of its figures as SVG. The
//! other functions each draw one thing: [`trees`], [`thermographs`], a [`hasse_diagram`], a [`position`].
//!
//! ```
//! use census::{IdColumns, NormalCensus, Universe};
//! use value_core::Spelling;
//!
//! let census = NormalCensus::complete(2, Universe::Numbers, Spelling::Ascii, work::UNWATCHED)?;
//! let files = report::files(&census, Spelling::Unicode, IdColumns::Alone, work::UNWATCHED)?;
//! let (name, text) = &files[0];
//! assert_eq!(name, "report.html");
//! assert!(text.contains("The game values born by day 2: numbers"));
//! # Ok::<(), report::Error>(())
//! ```

mod comparison;
mod contents;
mod error;
mod figures;
mod limits;
mod page;
mod pictured;
mod sections;

pub use crate::{
    comparison::{ComparedCensus, comparison},
    contents::files,
    error::Error,
    figures::{Queen, hasse_diagram, position, queens_diagram, thermographs, trees},
    limits::MOST_VALUES,
};
