//! `daybook merge`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use census::CornerCount;
use daybook::{Ledger, Run, Task, Universe};
use tables::Table;

use super::count;
use crate::brief;
use crate::census_folder::Folder;
use crate::console::Console;

#[derive(clap::Args)]
pub struct Arguments {
    /// The files that `--shard` wrote, one for each shard, in any order
    #[arg(value_name = "RESULT", required = true)]
    results: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "For a census")]
    folder: Folder,
}

tables::row! {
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
    let run = || console.with_progress(|progress| Run::new(ledger.task(), progress));
    match *ledger.task() {
        Task::Count(_) => count::print(&[count::conclude(&run()?, &ledger, console)?], console),
        Task::Corner { day, universe, max_options } if !arguments.folder.is_given() => {
            let CornerCount { forms, values } = ledger.corner_count()?.context("not a corner")?;
            let (max_left, max_right) = (max_options.left, max_options.right);
            let row = CornerRow { day, universe, max_left, max_right, forms, values };
            Ok(console.print(&Table::new("", vec![row]))?)
        }
        _ => {
            let run = run()?;
            let census = console
                .with_progress(|progress| run.census(&ledger, console.spelling(), progress))?;
            arguments.folder.write(&census, false, console)?;
            Ok(brief::print(&census, console)?)
        }
    }
}
