//! Positions of real games, their values and their winning moves.
//!
//! The [`CATALOGUE`] lists the rulesets. A [`Game`] is one of them with its parameters and with the
//! positions solved so far. Positions go in and come out as text. A game gives the [`Analysis`] of
//! one position, a table of Grundy values, or the [`Tally`] of every position of a size. A [`Sum`]
//! plays positions of several rulesets together, and the trait [`Ruleset`] takes rules of your own.
//!
//! ```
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

mod addend;
mod analysis;
mod catalogue;
mod convention;
mod diagram;
mod digraphs;
mod engine;
mod entry;
mod error;
mod game;
mod heap_game;
mod impartial;
pub mod limits;
mod misere_forms;
mod outcome;
mod partizan;
mod period;
mod positions;
mod reach;
mod ruleset;
#[cfg(test)]
mod search_checks;
mod setup;
mod solver;
mod sum;
mod summation;
mod tally;
#[cfg(test)]
mod textbook;
mod valuation;
mod variant;
mod watch;

pub use crate::{
    analysis::{Analysis, Evaluation, Part},
    catalogue::CATALOGUE,
    convention::Convention,
    diagram::{Diagram, Link, Square},
    digraphs::search_digraphs,
    entry::{Entry, Kind},
    error::Error,
    game::Game,
    period::Period,
    ruleset::{Listing, PROSPECTS_OF_A_MOVE, Position, Ruleset, Visit},
    sum::Sum,
    tally::{Found, Tally},
};
