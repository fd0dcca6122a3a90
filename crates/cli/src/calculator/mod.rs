//! The commands that answer questions about single values.

mod answers;
mod compare;
mod eval;
mod explain;
mod expression;
mod fields;
mod input;
mod pair;

use anyhow::Result;
pub use expression::{parse, shield_expressions, unshielded};
pub use fields::{Items, ShownParser};
pub use input::{Rows, read_values};
use value_core::Player;

use crate::console::{Console, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the value of each expression, and what else --show asks for
    Eval(eval::Arguments),
    /// Print how two values stand to each other: <, >, = or <> (confused)
    Compare(compare::Arguments),
    /// Print the least value born by a day that is at least both A and B
    Join(pair::PairOnDay),
    /// Print the greatest value born by a day that is at most both A and B
    Meet(pair::PairOnDay),
    /// Show the steps to a canonical form, or for a comparison how its difference is won
    Explain(explain::Arguments),
}

pub fn run(command: Command, console: &Console) -> Result<Status> {
    match command {
        Command::Eval(arguments) => return eval::run(&arguments, console),
        Command::Compare(arguments) => return compare::run(&arguments, console),
        Command::Join(pair) => pair::bound(Player::Left, &pair, console)?,
        Command::Meet(pair) => pair::bound(Player::Right, &pair, console)?,
        Command::Explain(arguments) => explain::run(&arguments, console)?,
    }
    Ok(Status::Passed)
}
