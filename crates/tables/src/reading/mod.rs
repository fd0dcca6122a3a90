//! The files that users bring, as editors and spreadsheets save them.
//!
//! An [`Input`](input::Input) gives the text. Its first lines become a [`Preview`](preview::Preview), in
//! which each reader looks for its header. Below a header the file is read by [`rows`], and without
//! a header it is a list.

pub(crate) mod columns;
mod damage;
pub(crate) mod error;
mod expression_header;
pub(crate) mod expressions;
mod header;
pub(crate) mod input;
pub(crate) mod line;
pub(crate) mod positions;
mod preview;
mod rows;
mod shapes;
pub(crate) mod text;
