//! `daybook merge`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use daybook::jobs::{CornerCount, Ledger, Task};
use daybook::tables::row;
use daybook::{Run, Table, Universe};

use super::count;
use crate::census::folder::FolderOptions;
use crate::console::Console;

#[derive(clap::Args)]
pub struct Arguments {
    /// The files that `--shard` wrote, one for each shard, in any order
    #[arg(value_name = "RESULT", required = true)]
    results: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "For a census")]
    folder: FolderOptions,
}

row! {
    struct CornerRow {
        /// The day.
        day: u32,
        /// The games admitted.
        universe: Universe,
        /// The most Left options in a form.
        max_left: u32,
        /// The most Right options in a form.
        max_right: u32,
        /// Pairs of option sets.
        forms: u64,
        /// Distinct values.
        values: u64,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let ledger = Ledger::merge(&arguments.results)?;
    ensure!(
        !matches!(ledger.task(), Task::Count(_)) || !arguments.folder.is_given(),
        "only the results of `census` make a folder; a count is printed"
    );
    match *ledger.task() {
        Task::Count(_) => {
            let figure = count::conclude(&lay_out(&ledger, console)?, &ledger, console)?;
            count::print(&[figure], console)
        }
        Task::Corner { day, universe, max_options } if !arguments.folder.is_given() => {
            let CornerCount { forms, values } = ledger.corner_count()?.context("not a corner")?;
            let row = CornerRow {
                day,
                universe,
                max_left: max_options.left,
                max_right: max_options.right,
                forms,
                values,
            };
            Ok(console.print(&Table::new("", vec![row]))?)
        }
        _ => {
            let run = lay_out(&ledger, console)?;
            let census = console
                .with_progress(|progress| run.census(&ledger, console.spelling(), progress))?;
            arguments.folder.deliver(census, console)
        }
    }
}

/// The jobs whose results `ledger` holds.
fn lay_out(ledger: &Ledger, console: &Console) -> Result<Run> {
    Ok(console.with_progress(|progress| Run::new(ledger.task(), progress))?)
}
