//! Values of short two-player games under normal play.
//!
//! A [`Store`] holds canonical forms, each once, and a [`Handle`] is a small number that points into it: two
//! games are equal exactly when their handles are. A [`Form`] is a pair of option lists that need
//! not be canonical. The caller owns the store, and threads share it by reference. The crate
//! `expressions` reads values from text.
//!
//! Arithmetic is exact. Whatever would overflow, or pass one of the [`limits`], is an [`Error`].
//!
//! ```
//! use expressions::Parse;
//! use value_core::{Outcome, Relation, Spelling, Store};
//!
//! let store = Store::new();
//! let zero = store.zero();
//! let star = store.canonical(&[zero], &[zero])?;
//! let up = store.canonical(&[zero], &[star])?;
//! assert_eq!(store.compare(up, star)?, Relation::Confused);
//!
//! let sum = store.sum(up, store.parse("^*")?)?;
//! assert_eq!(store.name(sum, Spelling::Ascii)?, "^^*");
//! assert_eq!(store.outcome(sum), Outcome::Left);
//!
//! let fight = store.parse("{3||2|1}")?;
//! assert_eq!(store.temperature(fight)?.to_string(), "3/4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic_weight;
pub mod budget;
mod canonical;
mod combination;
mod companion;
mod cooling;
mod dyadic;
mod error;
mod familiar;
mod field;
mod form;
pub mod limits;
mod notation;
mod number_up_star;
mod operation;
mod order;
mod ordinal_sum;
mod player;
mod product;
mod reduced;
mod sections;
mod shapes;
mod spelling;
mod stack;
mod stamp;
mod store;
mod subpositions;
mod sum;
mod sum_order;
mod thermograph;
mod uptimal;

pub use crate::{
    combination::Combination,
    dyadic::{Dyadic, FINEST_EXPONENT},
    error::Error,
    field::{Datum, Field, FieldType, THERMAL_CLASSES, thermal_class},
    form::{Form, Reason, Reduction, Step},
    notation::enclosed,
    number_up_star::NumberUpStar,
    operation::Operation,
    order::{Outcome, Relation},
    player::Player,
    spelling::{RAISED, Spelling},
    stack::with_stack,
    store::{Handle, Handles, Store},
    thermograph::Thermograph,
    uptimal::Uptimal,
};
