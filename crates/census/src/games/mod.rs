//! Which values real games produce.
//!
//! A [`Sweep`] solves every position of some rulesets up to a size, and keeps the smallest position
//! of each value. [`Witnesses`] are such positions read back: those of a sweep's folder, or the
//! built-in ones, which cover all of day 3.
//!
//! ```
//! use census::games::Witnesses;
//! use value_core::Store;
//!
//! let store = Store::new();
//! let found = Witnesses::built_in().find(&store, store.parse("1/2")?)?;
//! assert!(found.iter().any(|witness| witness.ruleset == "hackenbush" && witness.position == "br"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coverage;
mod error;
mod plan;
mod rows;
mod search;
mod sweep;
mod witness;
mod witness_file;

pub(crate) use self::{coverage::listed_values, witness::width};
pub use self::{
    coverage::{CoverageRow, SizeRow},
    error::GamesError,
    plan::Plan,
    rows::RulesetRow,
    search::search_witnesses,
    sweep::Sweep,
    witness::{Witness, WitnessRow},
    witness_file::Witnesses,
};
