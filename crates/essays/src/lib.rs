//! The figures of the seventeen essays under "Born on day" in the *Combinatorial Game Theory* series,
//! computed afresh and set beside the published ones.
//!
//! A [`Review`] has a [`ClaimRow`] for each claim. The modules of the essays compute their figures and
//! never see a published one; only the module `published` reads those, to compare. A figure is the answer to
//! a question of the crate `query`, and the module `recipe` makes both that question and its command.
//!
//! Three essays are about real games, and rest on the module `sweeps`, which is of use by itself. A
//! [`Sweep`] solves every position of some rulesets up to a size, and keeps the smallest position of
//! each value. [`Witnesses`] are such positions read back: those of a sweep's folder, or the built-in
//! ones, which cover all of day 3.
//!
//! ```
//! use essays::{Extent, Review, Agreement};
//!
//! let review = Review::run(Some(6), Extent::Published, Default::default(), work::UNWATCHED)?;
//! let width = review.claims.last().unwrap();
//! assert_eq!(width.computed.to_string(), "86");
//! assert_eq!(width.verdict, Agreement::Sharpened);
//! # Ok::<(), essays::EssayError>(())
//! ```

mod claims;
mod days;
mod extent;
mod form_order;
mod lattice;
mod mirrors;
mod numbers;
mod published;
mod real_game_essays;
mod recipe;
mod recorded;
mod reductions;
mod results;
mod review;
mod sums;
mod sweeps;

pub use crate::{
    claims::{Agreement, ClaimRow, ClaimedBy, Finding, count_findings, count_our_findings},
    extent::Extent,
    published::{Essay, essays},
    real_game_essays::real_games,
    recorded::recorded,
    review::{EssayError, Review},
    sweeps::coverage::{CoverageRow, SizeRow, listed_values},
    sweeps::error::GamesError,
    sweeps::finder::Finder,
    sweeps::roster::Roster,
    sweeps::rows::RulesetRow,
    sweeps::search::search_witnesses,
    sweeps::sweep::{Sweep, Swept},
    sweeps::witness::{Witness, WitnessRow, width},
    sweeps::witness_file::Witnesses,
};
