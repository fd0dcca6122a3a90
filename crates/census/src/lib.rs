//! The game values born by a day.
//!
//! A day is built from the day before it and from nothing else. The path through this crate:
//!
//! 1. **Antichains.** A player never needs an option that another beats, so the option sets are the
//!    antichains of the day before. The loop over the days is [`Days::complete`], in `day_by_day.rs`.
//! 2. **Forms.** Each pair of option sets is a form `{Left's | Right's}`. A [`Corner`] takes only the
//!    pairs that have few options.
//! 3. **Canonical values.** An engine finds the value of every form. `engines/by_store.rs` is the plain
//!    one, which hands each form to a [`Store`](value_core::Store); `engines/kernel` gives the same
//!    answers from bit masks. The distinct values, numbered, are a [`Day`] (`day/mod.rs`).
//! 4. **Order.** [`Day::order`] compares every pair (`day/order.rs`), ready for the next day's antichains.
//! 5. **Statistics.** Covers, joins, meets and the [`Summary`] come from that order (`statistics/`).
//! 6. **Rows.** A [`ListedCensus`] holds the statistics of a day and of the days before it
//!    (`listed.rs`), and gives them as [`Table`](::tables::Table)s (`tables/`).
//!
//! [`NormalCensus`] is a census of any kind: listed, or too large to list and only counted.
//! The days of [`misere`](mod@crate::misere) play take the same path with a store of their own.
//!
//! ```
//! use expressions::Parse;
//! use census::{NormalCensus, Day, Universe};
//! use value_core::{Spelling, Store};
//! use work::UNWATCHED;
//!
//! let day = Day::complete(2, Universe::All)?;
//! assert_eq!(day.len(), 22);
//!
//! let store = Store::new();
//! let id = |text| day.id_of(&store, store.parse(text).unwrap()).unwrap();
//! assert_eq!(day.order()?.join(id("0"), id("*")), Some(id("1/2")));
//!
//! let census = NormalCensus::of_day(day.into(), Spelling::Ascii, UNWATCHED)?;
//! assert_eq!(census.summary()[2].is_distributive, Some(true));
//! assert_eq!(census.tables(census::IdColumns::Alone)[1].name(), "values");
//! # Ok::<(), census::Error>(())
//! ```

mod census;
mod corner;
mod day;
mod day_by_day;
mod engines;
mod error;
mod form_list;
mod join;
mod listed;
pub mod misere;
mod statistics;
mod tables;
mod universe;

pub use crate::{
    census::{CountedDay, LISTED_VALUES, NormalCensus},
    corner::Corner,
    day::{Day, gauge::Gauge, max_options::MaxOptions, order::ForPlayers},
    day_by_day::Days,
    engines::{kernel::CornerCount, transitive::Chain},
    error::Error,
    form_list::{FormList, OptionSets},
    join::{Bounds, id_in_census},
    listed::ListedCensus,
    statistics::classes::{Classes, Tally, Thermal},
    statistics::count::{Count, Estimate, Source},
    statistics::fields::DayField,
    statistics::order_figures::{LevelRow, OrderFigure, OrderStatistic},
    statistics::outcome_pairs::OutcomePairs,
    statistics::relations::Relations,
    statistics::shadows::Shadow,
    statistics::summary::{ComparabilityRow, Summary, SummaryRow},
    tables::IdColumns,
    universe::{PlayKind, Universe},
};
