//! The group that some values generate, and values as sums of others.
//!
//! All relations among values come from moves that have equal incentives; `docs/groups.md` has the proof.
//! A [`Span`] collects those relations for some values, and tells whether another value is a sum of
//! them. A [`Group`] takes them apart into cyclic factors, which give each value its coordinates.
//!
//! ```
//! use expressions::Parse;
//! use groups::{Group, Modulo, Span};
//! use value_core::{Spelling, Store};
//! use work::UNWATCHED;
//!
//! let store = Store::new();
//! let values = ["^", "*2", "{1|0}"].map(|text| store.parse(text).unwrap());
//! let span = Span::new(&store, &values, Modulo::Nothing, UNWATCHED)?;
//! let sum = span.sum(&store, store.parse("1*2")?)?.unwrap();
//! assert_eq!(sum.name(&store, Spelling::Ascii)?, "*2 + 2·{1|0}");
//! assert_eq!(Group::of(&store, span)?.structure().to_string(), "Z^2 x Z2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod closure;
mod day_four;
mod error;
mod group;
mod modulo;
mod record;
mod relations;
mod simple;
mod smith;
mod span;
mod structure;
mod vector;

pub use crate::{
    closure::MOST_MOVES,
    day_four::rank_of_day_four,
    error::Error,
    group::{Factor, Group},
    modulo::Modulo,
    record::recorded,
    span::Span,
    structure::Structure,
};
