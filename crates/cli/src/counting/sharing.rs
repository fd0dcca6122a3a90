//! Shards and checkpoints, for every command whose work falls into numbered jobs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use census::counting::{Ledger, Shard, Task};
use census::{Corner, CornerCount, MaxOptions, Universe};
use itertools::Itertools;
use tables::{Table, counted};

use super::command_line;
use crate::console::{Console, Format};

/// A corner with at most this many options in a form is counted before a checkpoint would help.
const QUICK_OPTIONS: u32 = 4;

#[derive(clap::Args)]
pub struct Sharing {
    /// Run only the I-th of N shares of the jobs, and write a result for `daybook merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Keep the finished jobs in this file, and resume from it; a shard's result is this file
    /// [default: in out/, named after the run]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

tables::row! {
    struct ShardRow {
        /// Which share of the jobs was run.
        shard: String,
        /// How many jobs that is.
        jobs: usize,
        /// The result, for `daybook merge`.
        file: String,
    }
}

impl Sharing {
    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// Whether the user asked for jobs to be run and kept.
    pub fn is_given(&self) -> bool {
        self.shard.is_some() || self.checkpoint.is_some()
    }

    /// Has `run` finish the empty `ledger`, resuming from its file if there is one. Gives it back if
    /// it is the whole run; reports the file instead if it is a shard.
    pub fn finish(
        &self,
        mut ledger: Ledger,
        is_long: bool,
        console: &Console,
        run: impl FnOnce(&mut Ledger) -> Result<()>,
    ) -> Result<Option<Ledger>> {
        let words = command_line::words(ledger.purpose());
        let path = self.checkpoint.clone().unwrap_or_else(|| self.default_path(&words));
        let shard = self.shard.map(|shard| format!(" --shard {shard}")).unwrap_or_default();
        ledger = ledger.with_command(format!("daybook {words}{shard}"));
        if is_long || self.is_given() {
            ledger = ledger.kept_in(&path)?;
        }
        if ledger.finished() > 0 {
            let jobs = counted(ledger.finished(), "job");
            console.remark(format_args!("Resuming from {}, with {jobs} done.", path.display()));
        }
        run(&mut ledger)?;
        if let Some(shard) = self.shard {
            let (shard, jobs, file) =
                (shard.to_string(), ledger.finished(), path.display().to_string());
            match console.format {
                Format::Table => console
                    .line(format_args!("Wrote shard {shard}, {}: {file}", counted(jobs, "job")))?,
                _ => console.print(&Table::new("", vec![ShardRow { shard, jobs, file }]))?,
            }
            return Ok(None);
        }
        if is_long && !self.is_given() {
            remove(&path)?;
        }
        Ok(Some(ledger))
    }

    /// Counts `corner`, which was made from the other three arguments. Gives `None` after writing
    /// and reporting a shard.
    pub fn count_corner(
        &self,
        corner: &Corner,
        day: u32,
        universe: Universe,
        max_options: MaxOptions,
        console: &Console,
    ) -> Result<Option<CornerCount>> {
        let ledger =
            Ledger::new(Task::Corner { day, universe, max_options }, corner.jobs(), self.shard());
        let options = max_options.left.saturating_add(max_options.right);
        let is_long = day >= 4 && universe == Universe::All && options > QUICK_OPTIONS;
        let run = |ledger: &mut Ledger| {
            Ok(console.with_progress(|progress| ledger.run_corner(corner, progress))?)
        };
        match self.finish(ledger, is_long, console, run)? {
            Some(ledger) => Ok(ledger.corner_count()?),
            None => Ok(None),
        }
    }

    /// The words of the command, such as `out/count-values-day-4-shard-1-of-8.json`.
    fn default_path(&self, command: &str) -> PathBuf {
        let command = command.replace(" --recompute", "");
        let words = command.split_whitespace().map(|word| match word.strip_prefix('\'') {
            // An expression is no file name; a clash of digests is refused like any other run's file.
            Some(expression) => format!("{:08x}", digest(expression)),
            None => word.trim_start_matches('-').replace(',', "x"),
        });
        let shard =
            self.shard.map(|shard| format!("shard-{}", shard.to_string().replace('/', "-of-")));
        Path::new("out").join(words.chain(shard).join("-") + ".json")
    }
}

fn digest(text: &str) -> u32 {
    text.bytes().fold(0, |digest, byte| digest.wrapping_mul(131).wrapping_add(byte.into()))
}

/// Removes a checkpoint that has served, unless a twin run has done so.
fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| format!("cannot remove {}", path.display())),
    }
}
