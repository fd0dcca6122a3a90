//! The commands that count and sample a day without listing it.

mod count;
mod merge;
mod sample;

use daybook::Error;
use daybook::causes::CountError;

use crate::console::{Console, Status, complain};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Count the values of a day: exactly, by bounds or by estimate
    Count(count::Arguments),
    /// Combine the shards of a long count or census
    Merge(merge::Arguments),
    /// Draw values of a day uniformly at random
    Sample(sample::Arguments),
}

pub fn run(command: Command, console: &Console) -> anyhow::Result<Status> {
    let outcome = match command {
        Command::Count(arguments) => count::run(&arguments, console),
        Command::Merge(arguments) => merge::run(&arguments, console),
        Command::Sample(arguments) => sample::run(&arguments, console),
    };
    match outcome {
        Err(error) if is_failed_check(&error) => {
            complain(error);
            Ok(Status::Failed)
        }
        _ => outcome.map(|()| Status::Passed),
    }
}

/// Whether two computations of one number disagree. That is no fault of the input.
fn is_failed_check(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(Error::Count(CountError::Disagreement { .. } | CountError::Mismatch { .. }))
    )
}
