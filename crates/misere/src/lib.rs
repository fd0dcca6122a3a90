//! Values of short two-player games under misère play, where whoever cannot move wins.
//!
//! G ≥ H *modulo* a [`Universe`] if Left does at least as well in G + X as in H + X, for every X in
//! it. A [`Store`] belongs to one universe and holds its canonical forms, each once, so two games
//! are equal exactly when their [`Handle`]s are. [`Field`] lists what can be asked of a value.
//!
//! ```
//! use expressions::Parse;
//! use misere::{Store, Universe};
//! use value_core::{Outcome, Relation};
//!
//! let all = Store::new(Universe::All);
//! assert_eq!(all.outcome(all.zero()), Outcome::Next);
//! assert_eq!(all.compare(all.parse("* + *")?, all.zero())?, Relation::Confused);
//!
//! let dicots = Store::new(Universe::Dicot);
//! assert_eq!(dicots.parse("* + *")?, dicots.zero());
//! assert_eq!(dicots.genus(dicots.parse("*2 + *2")?).unwrap().to_string(), "0^02");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod error;
mod field;
mod genus;
pub mod limits;
mod notation;
mod operation;
mod order;
mod profile;
mod store;
mod sum;
mod universe;

pub use crate::{
    error::Error,
    field::{Answer, Field},
    genus::Genus,
    operation::Operation,
    profile::{Profile, Profiler},
    store::{Handle, Handles, Store},
    universe::Universe,
};
