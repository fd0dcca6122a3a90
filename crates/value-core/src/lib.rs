//! Values of short two-player games under normal play.
//!
//! A [`Store`] holds canonical forms, each once, and a [`Value`] is a small handle into it: two
//! games are equal exactly when their handles are. A [`Form`] is a pair of option lists that need
//! not be canonical. The caller owns the store, and threads share it by reference. An
//! [`Expression`](expression::Expression) is read once and evaluated for many values.
//!
//! Arithmetic is exact. Whatever would overflow, or pass one of the [`limits`], is an [`Error`].
//!
//! ```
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
pub mod expression;
mod familiar;
mod field;
mod form;
mod id;
pub mod limits;
mod notation;
mod number_up_star;
mod operation;
mod order;
mod ordinal_sum;
pub mod parallel;
mod player;
mod product;
mod progress;
mod reduced;
mod sections;
mod shapes;
mod shared_map;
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
    dyadic::Dyadic,
    error::Error,
    expression::error::ParseError,
    field::{Datum, Field, FieldType, thermal_class},
    form::{Form, Reason, Reduction, Step},
    id::Id,
    notation::enclosed,
    number_up_star::NumberUpStar,
    order::{Outcome, Relation},
    player::Player,
    progress::{Cancelled, Progress, UNWATCHED},
    shared_map::{SharedMap, shared_map},
    spelling::Spelling,
    stack::with_stack,
    store::{Store, Value},
    thermograph::Thermograph,
    uptimal::Uptimal,
};
