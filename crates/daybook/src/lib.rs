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
//! // Its census: a row for each day, and the tables that `write` puts in a folder.
//! let census = daybook::census(3)?;
//! assert_eq!(census.today().width, Some(86_u32.into()));
//! assert_eq!(census.table("covers").map(|table| table.len()), Some(4662));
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
//! | the workbook, the page and names, for a census's folder | [`Extras`] |
//! | forms or a list of your own, for a question or a group | [`Domain`] |
//! | pairs, groups, totals and further columns, for a question | [`Selection`], [`Trial`] |
//! | the terms of a sum | [`Decomposer`] |
//! | bounds, an estimate or a condition, for a count | [`Counting`] |
//! | checkpoints and shards, for a long run | [`Run`] and the rest of [`jobs`] |
//! | misère play, effort, or only who wins, for a position | [`Play`] |
//! | any field of any expression or position, as cells of a table | [`Calculator`], [`Inquiry`] |
//!
//! Their long calls tell a [`Progress`] callback how they are getting on, and it can cancel them.
//! A ruleset of your own is a type with the trait [`rules::Ruleset`]. A hot loop can leave `Value` for
//! a [`Store`] and its integer handles: see [`Value::copy_to`].

mod calculator;
mod census;
mod counts;
mod day;
mod error;
mod folders;
mod groups;
pub mod jobs;
mod misere_value;
mod pictures;
mod play;
mod questions;
mod range;
pub mod review;
mod sampling;
mod value;

/// The manual's page, so that its example is a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

pub use ::census::{
    Count, Estimate, IdColumns, MaxOptions, OptionSets, OrderFigure, OrderStatistic, PlayKind,
    Source, Summary, Universe,
};
pub use ::groups::{Modulo, Structure};
pub use ::tables::{Cell, Column, Name, Overwrite, Table, Written};
pub use counting::{CountRow, Figure, Method, Question, Subject};
pub use essays::CoverageRow;
pub use expressions::split_items;
pub use misere::Field as MisereField;
pub use num_bigint::{BigInt, BigUint};
pub use query::{OwnColumn, Pairs, RowSink, Selection, SortKey};
pub use rulesets::Convention;
pub use value_core::{Breakpoint, Dyadic, Field, Outcome, Player, Relation, Spelling, Store};
pub use value_view::canvas::Medium;
pub use work::{Cancelled, Progress, UNWATCHED};

pub use crate::{
    calculator::{Calculator, Compared, Explanation, Shown, explain},
    census::{Batch, BatchRow, Census, Comparison, census, read_plan},
    counts::{Begun, Counting, count},
    day::{Cover, Day, day},
    error::{Error, Result},
    folders::Extras,
    groups::{
        Decomposer, Decomposition, Generator, GeneratorRow, Group, GroupSummary, RelationRow,
        decompose, group,
    },
    jobs::Run,
    misere_value::MisereValue,
    pictures::{Picture, check_picture, save_picture},
    play::{
        HeapTable, Inquiry, KnownRuleset, Play, Played, SUM, Solution, Solver, Sweep,
        WitnessSearch, Witnessed, find, play, rulesets, sweep, witnesses,
    },
    questions::{
        Checked, Counterexample, Coverage, Domain, Selected, Trial, Verdict, check, select,
    },
    range::Range,
    review::{Review, review},
    sampling::Draws,
    value::shelf::{collect, memory},
    value::{Answer, Follower, Value, evaluate, within_steps},
};

/// The causes that an [`Error`] can hold, for a program that answers some of them in its own way.
pub mod causes {
    pub use census::Error as CensusError;
    pub use counting::CountError;
    pub use essays::{EssayError, GamesError as SweepError};
    pub use expressions::ParseError;
    pub use groups::Error as GroupError;
    pub use misere::{Error as MisereError, Universe as MisereUniverse};
    pub use query::{QueryError, Unit};
    pub use report::Error as ReportError;
    pub use rulesets::Error as RulesError;
    pub use tables::{FolderError, PictureError};
    pub use value_core::Error as ValueError;
    pub use value_view::Error as DrawingError;
}

/// A ruleset of your own: the trait [`Ruleset`](rules::Ruleset), and the [`Game`](rules::Game) that plays it.
///
/// `examples/euclid.rs` in this crate is a whole program.
pub mod rules {
    pub use rulesets::{
        Advance, Analysis, Convention, Diagram, Entry, Error, Evaluation, Found, Game, Kind, Link,
        Listing, Moves, PROSPECTS_OF_A_MOVE, Part, Period, Position, Ruleset, Spectrum, Square,
        Vertex, VertexState, Visit, limits,
    };
}

/// Values as integer handles into a [`Store`] of your own, for a hot loop.
pub mod store {
    pub use expressions::Parse;
    pub use value_core::*;
}

/// Declaring, printing and reading tables, as the command does.
pub mod tables {
    pub use tables::{
        Cell, Column, ColumnError, Content, ExpressionRow, ExpressionRows, Expressions, FileEntry,
        Format, Input, Line, ListedPosition, Name, Named, OptionalColumns, Positions, Printer,
        ReadError, Row, Table, TextError, ToCell, Visitor, counted, display_width, grouped,
        read_expression_rows, read_expressions, read_pairs, read_positions, row,
    };
}
