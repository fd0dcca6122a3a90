//! Which games a census admits, and who wins them.

use std::str::FromStr;

use itertools::Itertools;
use strum::VariantArray;
use tables::{Cell, ToCell};

/// Which forms a census admits. Every option lies in the same universe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Universe {
    /// Every form; named `all`.
    #[default]
    All,
    /// Both players can move or neither can; named `all-small`, or `dicot`.
    AllSmall,
    /// Both players have the same options; named `impartial`.
    Impartial,
    /// Every Left option is less than every Right option; named `numbers`.
    Numbers,
    /// Each value is the simplest that differs from it by an infinitesimal; named `reduced`.
    Reduced,
    /// Whatever a player reaches in several moves, that player reaches in one; named `transitive`.
    Transitive,
    /// Under misère play: a player who has no move has none later; named `dead-ending`.
    DeadEnding,
}

impl FromStr for Universe {
    type Err = String;

    fn from_str(text: &str) -> Result<Universe, String> {
        let text = if text.eq_ignore_ascii_case("dicot") { "all-small" } else { text };
        let all = Universe::VARIANTS.iter().copied();
        let known = all.clone().find(|universe| universe.to_string().eq_ignore_ascii_case(text));
        known.ok_or_else(|| format!("the universes are {}", all.format(", ")))
    }
}

impl ToCell for Universe {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

/// Who wins when a player cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum PlayKind {
    /// The other player; named `normal`.
    #[default]
    Normal,
    /// The player who cannot move; named `misere`.
    Misere,
}

impl ToCell for PlayKind {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}
