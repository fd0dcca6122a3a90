//! The commands that answer questions about single values.

mod answers;
mod compare;
mod eval;
mod explain;
mod pair;

use anyhow::Result;
use daybook::Value;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the value of an expression, or its other fields
    Eval(eval::Arguments),
    /// Compare two values: <, >, = or <> (confused)
    Compare(compare::Arguments),
    /// Print the least value of a day that is at least A and B
    Join(pair::Arguments),
    /// Print the greatest value of a day that is at most A and B
    Meet(pair::Arguments),
    /// Show the steps to a canonical form, or why a comparison holds
    Explain(explain::Arguments),
}

pub fn run(command: Command, console: &Console) -> Result<Status> {
    match command {
        Command::Eval(arguments) => return eval::run(&arguments, console),
        Command::Compare(arguments) => return compare::run(&arguments, console),
        Command::Join(arguments) => pair::run(Value::join, &arguments, console)?,
        Command::Meet(arguments) => pair::run(Value::meet, &arguments, console)?,
        Command::Explain(arguments) => explain::run(&arguments, console)?,
    }
    Ok(Status::Passed)
}
