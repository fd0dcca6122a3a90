//! Positions of real games, their values and their winning moves.
//!
//! The [`CATALOGUE`] lists the rulesets. A [`Game`] is one of them, with its parameters and with the
//! positions solved so far. Positions go in and come out as text. A game gives the [`Analysis`] of
//! one position, a table of Grundy values, or the [`Spectrum`] of every position of a size. A [`Sum`]
//! plays positions of several rulesets together, and the trait [`Ruleset`] takes rules of your own.
//!
//! The source is best read from the ground up:
//!
//! | folder | holds |
//! |---|---|
//! | `positions/` | boards, graphs, pictures and heaps, which rulesets share |
//! | `value/` | the search for a value |
//! | `outcome/` | the search for who wins |
//! | `sum/` | play in sums |
//! | `games/` | the rulesets, one to a file |
//!
//! ```
//! use expressions::Parse;
//! use rulesets::{Convention, Game};
//! use value_core::{Player, Store};
//!
//! let store = Store::new();
//! let domineering = Game::new(&store, "domineering", Convention::NORMAL)?;
//! assert_eq!(domineering.value("...|...")?, store.parse("{2|-1/2}")?);
//!
//! let nim = Game::new(&store, "nim", Convention::NORMAL)?;
//! assert_eq!(nim.analyse("3,4,5")?.winning_moves[Player::Left], ["[1,4,5]"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod calls;
mod convention;
mod error;
mod game;
mod games;
pub mod limits;
mod mixed_sum;
mod outcome;
mod period;
mod positions;
mod ruleset;
mod sequence;
mod settings;
mod spectrum;
mod sum;
mod theory;
#[cfg(test)]
mod twins;
mod value;
mod winning;

pub use crate::{
    analysis::{Analysis, Evaluation, Moves, Part},
    calls::{Calls, with_misere_calls},
    convention::Convention,
    error::Error,
    game::Game,
    games::catalogue::CATALOGUE,
    games::digraphs::{FoundDigraph, search_digraphs},
    games::entry::{Entry, Kind},
    mixed_sum::Sum,
    period::Period,
    positions::diagram::{Diagram, Link, Square, Vertex, VertexState},
    positions::position::{Listing, Position, Visit},
    ruleset::{PROSPECTS_OF_A_MOVE, Ruleset},
    settings::Advance,
    spectrum::{Found, Spectrum},
};
