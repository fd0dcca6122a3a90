//! The four ways in which two games can stand to each other, and the four outcomes of one game.

use std::cmp::Ordering;
use std::fmt;

/// How one value stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// Strictly better for Right; printed `<`.
    Less,
    /// The same value; printed `=`.
    Equal,
    /// Strictly better for Left; printed `>`.
    Greater,
    /// Neither value is at least the other; printed `<>`.
    Confused,
}

impl From<Ordering> for Relation {
    fn from(ordering: Ordering) -> Relation {
        match ordering {
            Ordering::Less => Relation::Less,
            Ordering::Equal => Relation::Equal,
            Ordering::Greater => Relation::Greater,
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Relation::Less => "<",
            Relation::Equal => "=",
            Relation::Greater => ">",
            Relation::Confused => "<>",
        })
    }
}

/// Who wins a game when both play well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    /// Left, whoever starts; printed `L`.
    Left,
    /// Right, whoever starts; printed `R`.
    Right,
    /// The player who does not start; printed `P`.
    Previous,
    /// The player who starts; printed `N`.
    Next,
}

impl Outcome {
    /// The four outcomes, in their order.
    pub const ALL: [Outcome; 4] = [Outcome::Left, Outcome::Right, Outcome::Previous, Outcome::Next];

    /// The outcome of a game, given whether Left and whether Right wins it moving first.
    pub const fn from_first_moves(left_wins: bool, right_wins: bool) -> Outcome {
        match (left_wins, right_wins) {
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Previous,
            (true, true) => Outcome::Next,
        }
    }

    /// `L`, `R`, `P` or `N`.
    pub const fn letter(self) -> &'static str {
        match self {
            Outcome::Left => "L",
            Outcome::Right => "R",
            Outcome::Previous => "P",
            Outcome::Next => "N",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}
