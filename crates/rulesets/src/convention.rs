//! How a game ends.

/// How a game ends, and whether it has a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Convention {
    /// Whoever cannot move wins.
    pub misere: bool,
    /// Once in the game either player may pass, but not when no move is left. Only an impartial
    /// game can have the pass.
    pub pass: bool,
}

impl Convention {
    /// Whoever cannot move loses, and nobody passes.
    pub const NORMAL: Convention = Convention { misere: false, pass: false };

    /// Whoever cannot move wins, and nobody passes.
    pub const MISERE: Convention = Convention { misere: true, pass: false };
}
