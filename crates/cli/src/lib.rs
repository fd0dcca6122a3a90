//! The `daybook` command: arguments, progress and printing. All else is in the library `daybook`.
//!
//! Each command has a file with its `Arguments` and a function `run`. To follow the main job, start at
//! `census/mod.rs`.

mod advice;
mod calculator;
mod census;
mod console;
mod counts;
mod days;
mod essays;
mod games;
mod help;
mod input;
mod jobs;
mod operands;
mod progress;
mod questions;
mod rules;
mod shown;
mod signals;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::console::{Console, Status};

/// A census of combinatorial game values
#[derive(Parser)]
#[command(
    name = "daybook",
    version,
    after_help = "Exit status: 0 on success, 1 when a check or a row fails, 2 on bad input, 3 when a law is undecided."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    console: Console,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// List the values born by a day, and write their tables
    Census(census::Arguments),
    #[command(flatten)]
    Questions(questions::Command),
    #[command(flatten)]
    Calculator(calculator::Command),
    /// Review the figures of the "Born on day" essays
    Essays(essays::Arguments),
    #[command(flatten)]
    Counting(counts::Command),
    #[command(flatten)]
    Games(games::Command),
    /// Print the script that makes a shell complete commands
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs a command line, which begins with the program's name, and gives its exit status. It takes
/// over the process: its signals, its threads and its exit on `--help`.
pub fn main(words: impl Iterator<Item = OsString>) -> u8 {
    signals::survive_size_limit();
    let words = operands::put_last(words.collect(), Arguments::command);
    let matches = help::arranged(Arguments::command()).get_matches_from(words);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let status = run(arguments).unwrap_or_else(|error| {
        console::complain(advice::explained(&error));
        Status::BadInput
    });
    status as u8
}

fn run(Arguments { command, console }: Arguments) -> anyhow::Result<Status> {
    console.set_threads()?;
    match command {
        Command::Census(arguments) => census::run(&arguments, &console),
        Command::Calculator(command) => calculator::run(command, &console),
        Command::Essays(arguments) => essays::run(&arguments, &console),
        Command::Counting(command) => counts::run(command, &console),
        Command::Games(command) => games::run(command, &console),
        Command::Questions(command) => questions::run(command, &console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "daybook", &mut script);
            console.line(String::from_utf8_lossy(&script).trim_end())?;
            Ok(Status::Passed)
        }
    }
}
