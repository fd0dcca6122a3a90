//! Which values real games produce: sweeps of rulesets, and the positions that they find.
//!
//! Nothing here knows of an essay's claims. Those are checked in `real_game_essays`.

pub(crate) mod coverage;
pub(crate) mod error;
pub(crate) mod finder;
pub(crate) mod roster;
pub(crate) mod rows;
pub(crate) mod search;
pub(crate) mod sweep;
pub(crate) mod witness;
pub(crate) mod witness_file;
