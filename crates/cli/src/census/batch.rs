//! `daybook census` for several censuses at once.

use std::path::Path;

use anyhow::{Result, ensure};
use daybook::{Batch, Range};

use super::{Arguments, brief, folder};
use crate::console::{Console, Status};
use crate::input::Rows;
use crate::jobs::Scratch;

/// Runs the censuses of the plan if there is one, and else those of `ranges`.
pub fn run(ranges: Vec<Range>, arguments: &Arguments, console: &Console) -> Result<()> {
    let ranges = match &arguments.input {
        Some(path) => read_plan(path, console)?,
        None => ranges,
    };
    let parent = arguments.folder.path_for_batch();
    let extras = arguments.folder.extras();
    let mut batch =
        console.with_progress(|progress| Batch::new(&ranges, console.spelling(), progress))?;

    let mut tasks = Vec::new();
    for range in batch.ranges() {
        tasks.extend(arguments.long_run.jobs_of(&range)?);
    }
    arguments.long_run.check_batch(tasks.len())?;

    // A long census is made beforehand, so that its jobs have a checkpoint.
    let mut scratches = Vec::new();
    for task in tasks
        .iter()
        .filter(|task| daybook::jobs::is_long(task) || arguments.long_run.sharing.is_given())
    {
        batch.check_folder(&parent, &extras)?;
        let run = arguments.long_run.lay_out(task, console)?;
        if let Some((census, scratch)) = arguments.long_run.finish(&run, console)? {
            batch.provide(census);
            scratches.push(scratch);
        }
    }

    let comparison = console
        .unless_signalled(|progress| batch.write_with_progress(&parent, &extras, progress))?;
    for (folder, written) in comparison.written() {
        console.report_changes(folder, written);
    }
    scratches.into_iter().try_for_each(Scratch::remove)?;
    brief::print_batch(&comparison, console)?;
    let (_, of_batch) = comparison.written().last().expect("the batch has written its own folder");
    folder::say_what_to_open(&parent, of_batch, console)
}

/// The censuses of a plan. One bad row refuses them all.
fn read_plan(path: &Path, console: &Console) -> Result<Vec<Range>> {
    let mut ranges = Vec::new();
    let status = Rows::open(path, daybook::read_plan)?.answer_all(console, &mut |row| {
        ranges.push(row.data);
        Ok(Ok(()))
    })?;
    ensure!(
        status == Status::Passed,
        "nothing is run, since not every row of {} names a census",
        path.display()
    );
    Ok(ranges)
}
