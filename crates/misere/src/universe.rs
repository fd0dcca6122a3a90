//! The families of games that may stand beside a game in a sum.

use std::fmt;

/// A family of games that is closed under options, sums and conjugates. Each universe lies in the
/// universe before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Universe {
    /// Every game.
    #[default]
    All,
    /// A player who has no move has none later.
    DeadEnding,
    /// In every subposition both players can move or neither can.
    Dicot,
    /// In every subposition both players have the same options.
    Impartial,
}

impl Universe {
    /// What the forms of the universe have in common.
    pub(crate) fn rule(self) -> &'static str {
        match self {
            Universe::All => "every form is admitted",
            Universe::DeadEnding => "a player who has no move has none later",
            Universe::Dicot => "both players can move or neither can",
            Universe::Impartial => "both players have the same options",
        }
    }
}

impl fmt::Display for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Universe::All => "all",
            Universe::DeadEnding => "dead-ending",
            Universe::Dicot => "dicot",
            Universe::Impartial => "impartial",
        })
    }
}
