//! The values of two-player games: a calculator, the census of a day, counts, questions and play.
//!
//! A [`Value`] is read from text, prints as its name, and adds and compares as in the textbooks. The
//! order is partial.
//!
//! ```
//! use daybook::Value;
//!
//! let up: Value = "^".parse()?;
//! let star: Value = "*".parse()?;
//! assert_eq!((&up + &up + &star).to_string(), "^^*");
//! assert_eq!(up.partial_cmp(&star), None);
//!
//! // The values born by a day.
//! let day = daybook::day(3)?;
//! assert_eq!(day.len(), 1474);
//! assert_eq!(day.iter().filter(|g| g.is_self_negative()).count(), 30);
//!
//! // Its census: a row for each day, and the tables that the command writes.
//! let census = daybook::census(3)?;
//! assert_eq!(census.today().width, Some(86_u32.into()));
//! census.tables(false)[0].write_csv(&mut std::io::stdout())?;
//!
//! // Day 4 is too large to list, so it is counted. This count is on record.
//! let values = daybook::count(daybook::Subject::Values, 4)?;
//! assert_eq!(values.to_string().len(), 41);
//!
//! // A law, tried on every value of day 2.
//! let checked = daybook::check("G + G >= G", 2)?;
//! assert_eq!(checked.counterexamples[0].words, "G = -1");
//!
//! // How values add.
//! assert_eq!(daybook::group(2)?.structure().to_string(), "Z^3 x Z4 x Z2^3");
//! let sum = daybook::decompose(&"{{{3|1}|1}|-1}".parse()?)?.unwrap();
//! assert_eq!(sum.name.short(), "+-1 + 2·miny(2)");
//!
//! // A real game.
//! let played = daybook::play("domineering", "...|...")?;
//! assert_eq!(played.value, Some("{2|-1/2}".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each of those functions is the usual case of a type that has the choices:
//!
//! | to choose | use |
//! |---|---|
//! | a universe, a corner, a sample or misère play, for a day or a census | [`Range`] |
//! | the same or a list of your own, for a question or a group | [`Domain`] |
//! | the terms of a sum | [`Decomposer`] |
//! | bounds, an estimate or a condition, for a count | [`Counting`] |
//! | checkpoints and shards, for a long run | [`Run`] |
//! | misère play, effort, or only who wins, for a position | [`Play`] |
//! | any field of any expression, as cells of a table | [`Calculator`] |
//!
//! Their long calls tell a [`Progress`] callback how they are getting on, and it can cancel them.
//! A hot loop can leave `Value` for a [`Store`] and its integer handles: see [`shelf`].

mod calculator;
mod censuses;
mod counts;
mod day;
mod decomposition;
mod domain;
mod error;
mod explanation;
mod followers;
mod group;
mod laws;
mod line;
mod pictures;
mod play;
mod range;
mod review;
mod run;
mod selections;
pub mod shelf;
mod shown;
mod stages;
mod strategy;
mod value;

/// The manual's page, so that its example is a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

pub use census::{Count, Estimate, MaxOptions, Source, Summary, Universe};
pub use counting::{Figure, Forecast, Ledger, Method, Question, Shard, Subject, Task};
pub use essays::{Extent, Review};
pub use groups::{Modulo, Structure};
pub use num_bigint::{BigInt, BigUint};
pub use query::Selection;
pub use rulesets::Convention;
pub use tables::{Cell, Table};
pub use value_core::{Dyadic, Field, Outcome, Player, Relation, Spelling, Store};
pub use value_view::canvas::Medium;
pub use work::{Cancelled, Progress, UNWATCHED};

pub use crate::{
    calculator::Calculator,
    censuses::{Census, census},
    counts::{Counting, count},
    day::{Day, day},
    decomposition::{Decomposer, Decomposition, decompose},
    domain::Domain,
    error::{Error, Result},
    explanation::{Explanation, explain},
    followers::Follower,
    group::{GeneratorRow, Group, GroupSummary, RelationRow, group},
    laws::{Checked, Counterexample, Coverage, Trial, check},
    pictures::Picture,
    play::{Play, Played, SUM, play, rulesets},
    range::{Draws, Range},
    review::extent,
    run::{Begun, Finished, Run},
    selections::{Selected, select},
    shown::Shown,
    value::Value,
};
