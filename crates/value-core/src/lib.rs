//! Values of short two-player games under normal play.
//!
//! A [`Store`] holds canonical forms, each once, and a [`Handle`] is a small number that points into it: two
//! games are equal exactly when their handles are. A [`Form`] is a pair of option lists that need
//! not be canonical. The caller owns the store, and threads share it by reference. The crate
//! `expressions` reads values from text.
//!
//! A [`Field`] is a property of a value, such as its birthday or its temperature, and a [`Spelling`]
//! chooses the characters of its name.
//!
//! Arithmetic is exact. Whatever would overflow, or pass one of the [`limits`], is an [`Error`]. An
//! [`Operation`] holds many calls to one limit on work.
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
//! let sum = store.sum(store.times(2, up)?, star)?;
//! assert_eq!(store.name(sum, Spelling::Ascii)?, "^^*");
//! assert_eq!(store.outcome(sum), Outcome::Left);
//!
//! let one = store.canonical(&[zero], &[])?;
//! let fight = store.canonical(&[one], &[zero])?;
//! assert_eq!(store.temperature(fight)?.to_string(), "1/2");
//! # Ok::<(), value_core::Error>(())
//! ```

mod atomic_weight;
mod brackets;
pub mod budget;
mod canonical;
mod combination;
mod companion;
mod comparisons;
mod cooling;
mod datum;
mod dyadic;
mod error;
mod familiar;
mod field;
mod form;
mod handle;
mod interning;
pub mod limits;
mod node;
mod notation;
mod number_up_star;
mod operation;
mod order;
mod ordinal_sum;
mod player;
mod product;
mod reduced;
mod reduction;
mod relation;
mod sections;
mod shapes;
mod shortcuts;
mod spelling;
mod stack;
mod stamp;
mod store;
mod subpositions;
mod sum;
mod sum_order;
mod temperature;
mod thermograph;
mod thermographs;
mod tiny;
mod trajectory;
mod uptimal;

pub use crate::{
    atomic_weight::Weigher,
    brackets::{as_operand, enclosed},
    combination::Combination,
    datum::{Datum, FieldType},
    dyadic::Dyadic,
    error::Error,
    field::{Field, THERMAL_CLASSES, thermal_class},
    form::Form,
    handle::Handle,
    number_up_star::NumberUpStar,
    operation::Operation,
    player::Player,
    reduced::Reducer,
    reduction::{Reason, Reduction, Step},
    relation::{Outcome, Relation},
    spelling::Spelling,
    stack::with_stack,
    store::Store,
    thermograph::{Breakpoint, Thermograph},
    uptimal::Uptimal,
};
