//! The commands that put a question to the values of a day.

mod check;
mod decompose;
mod group;
mod range;
mod select;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List or count the values, pairs or forms that meet a condition
    Select(select::Arguments),
    /// Try a law on every case, and show the simplest counterexamples
    Check(check::Arguments),
    /// Find the group that the values of a day, or your own, generate
    Group(group::Arguments),
    /// Write a value as a sum of familiar values, or of others
    Decompose(decompose::Arguments),
}

pub fn run(command: Command, console: &Console) -> anyhow::Result<Status> {
    match command {
        Command::Select(arguments) => select::run(&arguments, console),
        Command::Check(arguments) => check::run(&arguments, console),
        Command::Group(arguments) => group::run(&arguments, console),
        Command::Decompose(arguments) => decompose::run(&arguments, console),
    }
}
