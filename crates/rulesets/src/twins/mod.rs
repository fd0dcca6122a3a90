//! The searches against their plain twins, on every ruleset.
//!
//! A twin must see the positions of a ruleset as they are, but a [`Game`](crate::Game) hides their type.
//! So every engine offers its [`CrossChecks`](interface::CrossChecks).

mod checks;
pub(crate) mod interface;
mod tests;
mod textbook;
