//! The values born by a day under misère play.
//!
//! A [`Day`] lists the canonical forms of a universe, and a [`MisereCensus`] turns it into tables.
//!
//! ```
//! use census::{Universe, misere::Day};
//!
//! assert_eq!(Day::complete(2, Universe::All)?.len(), 256);
//! assert_eq!(Day::complete(4, Universe::Impartial)?.len(), 22);
//! # Ok::<(), census::Error>(())
//! ```

mod census;
mod day;
mod fields;
mod impartial;
mod sieved_table;
#[cfg(test)]
mod tests;

pub use self::{
    census::MisereCensus,
    day::{Day, Loaded, check_reach, last_listed_day, store},
    fields::{cell, column, fields_of_day},
    impartial::{Powers, Sieve},
};
