//! The bound that makes a corner of a day.

use std::fmt;
use std::str::FromStr;

use value_core::Player;

/// The most options that Left, and that Right, may have in a form. Written `L,R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaxOptions {
    /// Left's bound.
    pub left: u32,
    /// Right's bound.
    pub right: u32,
}

impl MaxOptions {
    /// The most options that `side` may have under `bound`. Without a bound there is no limit.
    pub(crate) fn size_limit(bound: Option<MaxOptions>, side: Player) -> usize {
        match (bound, side) {
            (None, _) => usize::MAX,
            (Some(bound), Player::Left) => bound.left as usize,
            (Some(bound), Player::Right) => bound.right as usize,
        }
    }
}

impl fmt::Display for MaxOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.left, self.right)
    }
}

impl FromStr for MaxOptions {
    type Err = String;

    fn from_str(text: &str) -> Result<MaxOptions, String> {
        if let Some((left, right)) = text.split_once(',')
            && let Ok(left) = left.trim().parse()
            && let Ok(right) = right.trim().parse()
        {
            return Ok(MaxOptions { left, right });
        }
        Err("give Left's and Right's bound as two whole numbers: 2,1".to_owned())
    }
}
