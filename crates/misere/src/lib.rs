//! Values of short two-player games under misère play, where whoever cannot move wins.
//!
//! G ≥ H *modulo* a [`Universe`] if Left does at least as well in G + X as in H + X, for every X in
//! it. A [`Store`] belongs to one universe and holds its canonical forms, each once, so two games
//! are equal exactly when their [`Handle`]s are. [`Field`] lists what can be asked of a value.
//!
//! An [`Operation`] holds many calls to one limit on work. The crate `expressions` reads values from text.
//!
//! ```
//! use misere::{Store, Universe};
//! use value_core::{Outcome, Relation};
//!
//! let all = Store::new(Universe::All);
//! let star = all.nimber(1)?;
//! assert_eq!(all.outcome(all.zero()), Outcome::Next);
//! assert_eq!(all.compare(all.sum(star, star)?, all.zero())?, Relation::Confused);
//!
//! let dicots = Store::new(Universe::Dicot);
//! let star = dicots.nimber(1)?;
//! assert_eq!(dicots.sum(star, star)?, dicots.zero());
//! assert_eq!(dicots.genus(star).unwrap().to_string(), "1^031");
//! # Ok::<(), misere::Error>(())
//! ```

mod canonical;
mod error;
mod field;
mod genus;
mod impartial;
mod interning;
pub mod limits;
mod notation;
mod operation;
mod order;
mod profile;
mod store;
mod sum;
mod traits;
mod universe;

pub use crate::{
    error::Error,
    field::{Answer, Field},
    genus::Genus,
    operation::Operation,
    profile::{Profile, Profiler},
    store::{Handle, Store},
    universe::Universe,
};
