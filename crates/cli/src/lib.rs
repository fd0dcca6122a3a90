//! The `daybook` command: arguments, progress and printing. The mathematics is in the libraries.

mod advice;
mod brief;
mod calculator;
mod census_command;
mod census_folder;
mod console;
mod counts;
mod days;
mod essays_command;
mod games;
mod jobs;
mod progress;
mod questions;
mod rules;
mod signals;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

use crate::console::{Console, Status};

/// A census of combinatorial game values
#[derive(Parser)]
#[command(
    name = "daybook",
    version,
    after_help = "Exit status: 0 on success, 1 when a check or a row fails, 2 on bad input."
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
    /// List the values born by a day, with their order, and write the tables to a folder
    Census(census_command::Arguments),
    #[command(flatten)]
    Questions(questions::Command),
    #[command(flatten)]
    Calculator(calculator::Command),
    /// Recompute the figures of the "Born on day" essays and compare them with the published ones
    Essays(essays_command::Arguments),
    #[command(flatten)]
    Counting(counts::Command),
    #[command(flatten)]
    Games(games::Command),
    /// Print the script that makes a shell complete these commands and options
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(Arguments { command, console }: Arguments) -> anyhow::Result<Status> {
    console.set_threads()?;
    match command {
        Command::Census(arguments) => census_command::run(&arguments, &console),
        Command::Calculator(command) => calculator::run(command, &console),
        Command::Essays(arguments) => essays_command::run(&arguments, &console),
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

/// Runs a command line, which begins with the program's name, and gives its exit status. It takes
/// over the process: its signals, its threads and its exit on `--help`.
pub fn main(arguments: impl Iterator<Item = OsString>) -> u8 {
    signals::survive_size_limit();
    // The workbook's library panics when the disk is full, which `tables` turns into an error.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains("rust_xlsxwriter")) {
            report_panic(panic);
        }
    }));
    match run(Arguments::parse_from(calculator::shield_expressions(arguments))) {
        Ok(status) => status as u8,
        Err(error) => {
            console::complain(advice::explained(&error));
            Status::BadInput as u8
        }
    }
}
