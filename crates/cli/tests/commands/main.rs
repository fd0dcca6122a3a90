//! The binary, run as a user runs it.

mod calculator;
mod census;
mod censuses;
mod counting;
mod day_four;
mod essays;
mod folders;
mod games;
mod groups;
mod headlines;
mod help;
mod input;
mod laws;
mod manual;
mod outcomes;
mod peer;
mod pictures;
mod questions;
mod safe_defaults;
mod sandbox;
mod stored;
