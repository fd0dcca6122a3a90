//! The crate against the definitions, which `trees` plays out with no theory.

mod definition;
mod names;
mod referee;
mod trees;
