//! The commands about real games.

mod find;
mod play;
mod sweep;
mod witnesses;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Give the value and the winning moves of a position, or list the rulesets
    Play(play::Arguments),
    /// Solve every position up to a size, and keep the smallest for each value
    Sweep(sweep::Arguments),
    /// Give positions of real games that have a value
    Find(find::Arguments),
    /// Check that the built-in positions reach every value born by day 3
    Witnesses(witnesses::Arguments),
}

pub fn run(command: Command, console: &Console) -> anyhow::Result<Status> {
    match command {
        Command::Play(arguments) => play::run(&arguments, console),
        Command::Sweep(arguments) => sweep::run(&arguments, console),
        Command::Find(arguments) => find::run(&arguments, console),
        Command::Witnesses(arguments) => witnesses::run(&arguments, console),
    }
}
