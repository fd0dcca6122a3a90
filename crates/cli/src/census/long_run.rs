//! A census that falls into jobs: a corner, or all of day 4 computed afresh.

use anyhow::{Result, ensure};
use daybook::jobs::Task;
use daybook::{Census, PlayKind, Range, Run, Source};

use super::folder::FolderOptions;
use crate::console::Console;
use crate::jobs::{Finished, Memory, Scratch, Sharing};

#[derive(clap::Args)]
pub struct LongRun {
    /// Compute day 4 afresh, which takes an hour or two; only its comparable pairs then come from the record
    #[arg(long, conflicts_with = "misere")]
    recompute: bool,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    pub sharing: Sharing,
}

const SHARD_ALONE: &str = "a shard writes only its own file, which --checkpoint names; give --out, \
                           --names, --xlsx, --report and --force to `daybook merge`, and one --day";

impl LongRun {
    /// The jobs of the census of `range`, if it has any under these options.
    pub fn jobs_of(&self, range: &Range) -> Result<Option<Task>> {
        let is_afresh = self.recompute || self.sharing.is_given();
        Ok(range.census_task(if is_afresh { Source::Computed } else { Source::Recorded })?)
    }

    /// The same, where `range` is the only census. A shard or a checkpoint is refused if it has no jobs.
    pub fn task_of(&self, range: &Range) -> Result<Option<Task>> {
        let task = self.jobs_of(range)?;
        if self.sharing.is_given() {
            ensure!(
                range.play == PlayKind::Normal,
                "--shard and --checkpoint are for `count`, under misère play"
            );
            ensure!(
                task.is_some(),
                "--shard and --checkpoint need --max-options, or the whole of day 4"
            );
        }
        Ok(task)
    }

    /// Refuses options that do not go with a batch in which so many censuses have jobs.
    pub fn check_batch(&self, censuses_with_jobs: usize) -> Result<()> {
        ensure!(!self.sharing.is_shard(), SHARD_ALONE);
        ensure!(
            !self.sharing.is_given() || censuses_with_jobs == 1,
            "--checkpoint keeps the jobs of one corner, or of day 4, and this batch has {censuses_with_jobs}"
        );
        Ok(())
    }

    pub fn lay_out(&self, task: &Task, console: &Console) -> Result<Run> {
        Ok(self.memory.limit(console.with_progress(|progress| Run::new(task, progress))?))
    }

    /// Runs the jobs of the only census, and delivers it. A shard ends with its own file.
    pub fn run_alone(
        &self,
        task: &Task,
        range: &Range,
        folder: &FolderOptions,
        console: &Console,
    ) -> Result<()> {
        ensure!(!(self.sharing.is_shard() && folder.is_given()), SHARD_ALONE);
        let run = self.lay_out(task, console)?;
        if !self.sharing.is_shard() {
            range.check_folder(folder.path_for(range)?, &folder.extras())?;
        }
        let Some((census, scratch)) = self.finish(&run, console)? else { return Ok(()) };
        folder.deliver(census, console)?;
        scratch.remove()
    }

    /// The census, and the checkpoint to remove once it is written. Nothing if only a shard was run.
    pub fn finish(&self, run: &Run, console: &Console) -> Result<Option<(Census, Scratch)>> {
        let Some(Finished { ledger, scratch }) = self.sharing.finish(run, console)? else {
            return Ok(None);
        };
        let census =
            console.with_progress(|progress| run.census(&ledger, console.spelling(), progress))?;
        Ok(Some((census, scratch)))
    }
}
