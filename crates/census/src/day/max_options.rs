//! The bound that makes a corner of a day.

use std::fmt;
use std::str::FromStr;

/// The most options that Left, and that Right, may have in a form. Written `L,R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaxOptions {
    /// Left's bound.
    pub left: u32,
    /// Right's bound.
    pub right: u32,
}

impl fmt::Display for MaxOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.left, self.right)
    }
}

impl FromStr for MaxOptions {
    type Err = String;

    fn from_str(text: &str) -> Result<MaxOptions, String> {
        let read = || {
            let (left, right) = text.split_once(',')?;
            Some(MaxOptions { left: left.trim().parse().ok()?, right: right.trim().parse().ok()? })
        };
        read().ok_or_else(|| "give Left's and Right's bound as two whole numbers: 2,1".to_owned())
    }
}
