//! `daybook merge`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use census::CornerCount;
use daybook::{Ledger, Run, Task, UNWATCHED, Universe};
use tables::Table;

use crate::brief;
use crate::census_folder::Folder;
use crate::console::Console;

#[derive(clap::Args)]
pub struct Arguments {
    /// The files that `--shard` wrote, one for each shard, in any order
    #[arg(value_name = "RESULT", required = true)]
    results: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "For the census of day 4")]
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
        matches!(ledger.task(), Task::Survey { .. }) || !arguments.folder.is_given(),
        "only the results of `census --day 4` make a folder; these are printed"
    );
    let run = || console.with_progress(|progress| Run::new(ledger.task(), progress));
    match *ledger.task() {
        Task::Survey { .. } => {
            let census = run()?.census(&ledger, console.spelling(), UNWATCHED)?;
            arguments.folder.write(&census, false, console)?;
            Ok(brief::print(&census, console)?)
        }
        Task::Count(_) => super::count::conclude(&run()?, &ledger, console),
        Task::Corner { day, universe, max_options } => {
            let CornerCount { forms, values } = ledger.corner_count()?.context("not a corner")?;
            let (max_left, max_right) = (max_options.left, max_options.right);
            let row = CornerRow { day, universe, max_left, max_right, forms, values };
            Ok(console.print(&Table::new("", vec![row]))?)
        }
    }
}
