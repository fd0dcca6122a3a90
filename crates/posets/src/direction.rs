//! The two ways through an order.

use std::ops::{Index, IndexMut};

/// Towards the greater elements, or the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the greater.
    Up,
    /// Towards the lesser.
    Down,
}

impl Direction {
    /// Up, then down.
    pub const BOTH: [Direction; 2] = [Direction::Up, Direction::Down];

    /// The other direction.
    #[must_use]
    pub const fn opposite(self) -> Direction {
        match self {
            Direction::Up => Direction::Down,
            Direction::Down => Direction::Up,
        }
    }
}

/// A pair holds the item for up, then that for down.
impl<T> Index<Direction> for [T; 2] {
    type Output = T;

    fn index(&self, direction: Direction) -> &T {
        &self[direction as usize]
    }
}

impl<T> IndexMut<Direction> for [T; 2] {
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self[direction as usize]
    }
}
