//! The searches against plainer ones.
//!
//! The tests call these from outside. As unit tests they would compile every search a second time.

pub(crate) mod search;
mod textbook;

pub use self::search::{Checked, FORGETFUL, HURRIED};
use crate::game::Game;

/// The checks of `game`.
pub fn of<'g>(game: &'g Game<'_>) -> &'g dyn Checked {
    game.engine.checked()
}
