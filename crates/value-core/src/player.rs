//! The two players.

use std::fmt;
use std::ops::{Index, IndexMut};

/// Left prefers greater values, Right smaller ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// The positive player.
    Left,
    /// The negative player.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }

    /// 1 for Left and −1 for Right.
    pub const fn sign(self) -> i64 {
        match self {
            Player::Left => 1,
            Player::Right => -1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Player::Left => "Left",
            Player::Right => "Right",
        })
    }
}

/// A pair holds Left's item, then Right's.
impl<T> Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, side: Player) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, side: Player) -> &mut T {
        &mut self[side as usize]
    }
}
