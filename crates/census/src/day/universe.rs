//! Families of games that are closed under taking options.

use std::fmt;
use std::str::FromStr;

use tables::{Cell, ToCell};

/// Which forms a census admits. Every option lies in the same universe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Universe {
    /// Every form; named `all`.
    #[default]
    All,
    /// Both players can move or neither can; named `all-small`.
    AllSmall,
    /// Both players have the same options; named `impartial`.
    Impartial,
    /// Every Left option is less than every Right option; named `numbers`.
    Numbers,
}

const NAMES: [(Universe, &str); 4] = [
    (Universe::All, "all"),
    (Universe::AllSmall, "all-small"),
    (Universe::Impartial, "impartial"),
    (Universe::Numbers, "numbers"),
];

impl fmt::Display for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

impl FromStr for Universe {
    type Err = String;

    fn from_str(text: &str) -> Result<Universe, String> {
        let known = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        known
            .map(|&(universe, _)| universe)
            .ok_or_else(|| format!("the universes are {}", NAMES.map(|(_, name)| name).join(", ")))
    }
}

impl ToCell for Universe {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(NAMES[*self as usize].1.into())
    }
}
