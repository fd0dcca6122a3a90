//! Questions about the values of a day.
//!
//! A [`Population`] is a listed day, a corner, the forms of a day, a list, a uniform sample or a day of
//! misère play. A question has up to three variables, G, H and K, and each ranges over the population.
//! [`Population::select`] finds the choices of values that meet a condition, and
//! [`Population::check`] tries a [`Law`] on all of them.
//!
//! Day 4 is too large to be a population. Its record answers some questions exactly ([`count`],
//! [`Law::by_record`]), and a [`Search`] looks for a counterexample to any other law.
//!
//! ```
//! use census::Universe;
//! use query::{Checking, Population};
//! use value_core::Store;
//! use work::UNWATCHED;
//!
//! let store = Store::new();
//! let day = Population::listed(&store, 3, Universe::All, None, UNWATCHED)?;
//! assert_eq!(day.matching("0 < G < 1", UNWATCHED)?.len(), 63);
//! assert_eq!(day.check(&Checking::of("G + * != G"), UNWATCHED)?.failures, 0);
//!
//! let dicots = Population::misere(2, Universe::AllSmall)?;
//! assert_eq!(dicots.matching("is_impartial", UNWATCHED)?.len(), 3);
//! assert_eq!(dicots.check(&Checking::of("G + H == H + G"), UNWATCHED)?.cases, 81);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod choices;
mod classes;
mod cost;
mod count;
mod error;
mod findings;
mod forms;
mod formula;
mod functions;
mod image;
mod law;
mod members;
mod misere;
mod normal;
mod own_columns;
mod pace;
mod population;
mod search;
mod select;
mod variables;
mod words;

pub use crate::{
    check::{Cases, Checking, DescribedCase},
    choices::Pairs,
    classes::RecordedCases,
    count::count,
    error::{QueryError, Unit},
    functions::Library,
    law::Law,
    own_columns::OwnColumn,
    population::Population,
    search::{Search, Searched},
    select::{RowSink, SelectedRows, Selection, SortKey},
    variables::{Places, VARIABLES, Variables},
};
