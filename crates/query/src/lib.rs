//! Questions about the values of a day.
//!
//! A [`Population`] is a listed day, a corner, a uniform sample or a day of misère play. It
//! [selects](Population::select) the values that meet a condition in G, and
//! [checks](Population::check) a law in G, H and K on all of them. [`count`] reaches day 4 too.
//!
//! ```
//! use census::Universe;
//! use query::Population;
//! use value_core::Store;
//! use work::UNWATCHED;
//!
//! let store = Store::new();
//! let day = Population::listed(&store, 3, Universe::All, None, UNWATCHED)?;
//! assert_eq!(day.matching(Some("0 < G < 1"), UNWATCHED)?.len(), 63);
//! assert_eq!(day.check("G + * != G", None, 1, UNWATCHED)?.failures, 0);
//!
//! let dicots = Population::misere(2, Universe::AllSmall)?;
//! assert_eq!(dicots.matching(Some("is_impartial"), UNWATCHED)?.len(), 3);
//! assert_eq!(dicots.check("G + H == H + G", None, 1, UNWATCHED)?.cases, 81);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod classes;
mod convention;
mod count;
mod error;
mod findings;
mod functions;
mod law;
mod misere;
mod normal;
mod pace;
mod population;
mod select;
mod shrink;
mod words;

pub use crate::{
    check::Cases,
    convention::VARIABLES,
    count::count,
    error::{QueryError, Unit},
    functions::Library,
    law::Law,
    population::Population,
    select::{Selected, Selection},
};
