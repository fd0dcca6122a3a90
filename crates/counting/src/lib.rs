//! Days that are too large to list.
//!
//! A [`Counter`] answers a [`Question`] with a [`Figure`]: an exact count, proved bounds or an
//! estimate. A [`Survey`] counts a whole census, and [`DayFour`] reads what is on record. Their work
//! falls into numbered jobs, whose results a [`Ledger`] keeps, so that a run can be resumed, or split
//! into [`Shard`]s and merged. A [`Sampler`] draws values uniformly, and a [`Statistic`] says what
//! they show.
//!
//! ```
//! use census::Count;
//! use counting::{Counter, Question, Subject};
//!
//! let counter = Counter::new(Question::new(Subject::Values, 3))?;
//! assert_eq!(counter.compute(work::UNWATCHED)?.count, Count::Exact(1474_u32.into()));
//! # Ok::<(), counting::CountError>(())
//! ```

mod cells;
mod comparable;
mod counted;
mod counter;
mod day_four;
mod draws;
mod error;
mod figure;
mod guarded;
mod interval;
mod jobs;
mod listed;
mod memory;
mod misere;
mod question;
mod resources;
#[cfg(test)]
mod tests;

pub use crate::{
    cells::lattice::{LAST_DAY, Lattice},
    counted::{summary::outcome, survey::Survey},
    counter::Counter,
    day_four::DayFour,
    draws::draw::Draw,
    draws::sampler::Sampler,
    draws::statistics::{Statistic, StatisticRow},
    error::CountError,
    figure::{CountRow, Figure},
    interval::share,
    jobs::{ledger::Ledger, shard::Shard, task::Task},
    question::{Method, Question, Subject},
    resources::Forecast,
};
