//! Expressions under misère play.
//!
//! The grammar is that of normal play. Braces, integers and nimbers stand for forms, and a minus
//! sign for the conjugate. Counts, such as a birthday, add and compare as numbers.

mod evaluator;
mod reader;

pub use self::reader::{MisereReader, MoreFields, Positions};
