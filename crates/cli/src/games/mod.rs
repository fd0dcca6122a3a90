//! The commands about real games.

mod find;
mod play;
mod sweep;
mod witnesses;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve a position of a real game, or list the rulesets
    Play(play::Arguments),
    /// Solve every position of a ruleset up to a size
    Sweep(sweep::Arguments),
    /// Give positions of real games that have a value
    Find(find::Arguments),
    /// Check that the built-in positions reach all of day 3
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
