//! Questions about the values of a day, and where they occur in real games.
//!
//! A [`Population`] is a listed day, a corner, a uniform sample or a day of misère play. It
//! [selects](Population::select) the values that meet a condition in G, and
//! [checks](Population::check) a law in G, H and K on all of them. [`count`] reaches day 4 too.
//!
//! A [`Sweep`] solves every position of some rulesets up to a size, and keeps the smallest position
//! of each value. [`Witnesses`] are such positions read back: those of a sweep's folder, or the
//! built-in ones, which cover all of day 3.
//!
//! ```
//! use census::Universe;
//! use query::{Population, Witnesses};
//! use value_core::{Store, UNWATCHED};
//!
//! let store = Store::new();
//! let day = Population::listed(&store, 3, Universe::All, None, UNWATCHED)?;
//! assert_eq!(day.matching(Some("0 < G < 1"), UNWATCHED)?.len(), 63);
//! assert_eq!(day.check("G + * != G", None, 1, UNWATCHED)?.failures, 0);
//!
//! let dicots = Population::misere(2, Universe::AllSmall)?;
//! assert_eq!(dicots.matching(Some("is_impartial"), UNWATCHED)?.len(), 3);
//! assert_eq!(dicots.check("G + H == H + G", None, 1, UNWATCHED)?.cases, 81);
//!
//! let found = Witnesses::built_in().find(&store, store.parse("1/2")?)?;
//! assert!(found.iter().any(|witness| witness.ruleset == "hackenbush" && witness.position == "br"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod classes;
mod convention;
mod count;
mod error;
mod findings;
mod functions;
mod games;
mod law;
mod misere;
mod normal;
mod pace;
mod population;
mod select;
mod shrink;
mod words;

pub use crate::{
    check::Checked,
    convention::VARIABLES,
    count::count,
    error::{QueryError, Unit},
    functions::Library,
    games::coverage::{CoverageRow, SizeRow, listed_values},
    games::error::GamesError,
    games::roster::Roster,
    games::rows::RulesetRow,
    games::search::{find_witnesses, search_witnesses},
    games::sweep::{Sweep, Swept},
    games::witness::{Witness, WitnessRow, width},
    games::witness_file::Witnesses,
    law::Law,
    population::Population,
    select::{Selected, Selection},
};
