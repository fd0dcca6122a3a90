//! The commands that put a question to the values of a day.

mod check;
mod range;
mod select;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// List the values of a day that meet a condition, or count them in groups
    Select(select::Arguments),
    /// Try a law in G, H and K on all the values of a day, and show the simplest counterexamples
    Check(check::Arguments),
}

pub fn run(command: Command, console: &Console) -> anyhow::Result<Status> {
    match command {
        Command::Select(arguments) => select::run(&arguments, console),
        Command::Check(arguments) => check::run(&arguments, console),
    }
}
