//! Shards and checkpoints, for every command whose work falls into numbered jobs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use daybook::jobs::{Ledger, Shard};
use daybook::tables::{counted, row};
use daybook::{Run, Table};
use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64;

use super::command_line;
use super::forecast::announce;
use crate::console::{Console, Format};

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

row! {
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

    pub fn is_shard(&self) -> bool {
        self.shard.is_some()
    }

    /// Whether the user asked for jobs to be run and kept.
    pub fn is_given(&self) -> bool {
        self.shard.is_some() || self.checkpoint.is_some()
    }

    /// Runs the jobs, resuming from their file if there is one. Gives their ledger if it is the whole
    /// run; reports the file instead if it is a shard.
    pub fn finish(&self, run: &Run, console: &Console) -> Result<Option<Finished>> {
        let mut ledger = run.ledger(self.shard());
        let words = command_line::words(ledger.task());
        let shard_option = self.shard.map(|shard| format!(" --shard {shard}")).unwrap_or_default();
        ledger = ledger.with_command(format!("daybook {words}{shard_option}"));

        let path = self.checkpoint.clone().unwrap_or_else(|| self.default_path(&words));
        if run.is_long() || self.is_given() {
            ledger = ledger.kept_in(&path).map_err(daybook::Error::from)?;
        }
        if ledger.finished() > 0 {
            let jobs = counted(ledger.finished(), "job");
            console.remark(format_args!("Resuming from {}, with {jobs} done.", path.display()));
        }
        if run.is_long()
            && !console.quiet
            && let Some(forecast) = run.forecast(&ledger)?
        {
            announce(forecast, console);
        }
        console.with_progress(|progress| run.run(&mut ledger, progress))?;

        if let Some(shard) = self.shard {
            report_shard(shard, &ledger, &path, console)?;
            return Ok(None);
        }
        // A checkpoint that the user named is the user's to keep.
        let is_unasked = run.is_long() && !self.is_given();
        Ok(Some(Finished { ledger, scratch: Scratch { path: is_unasked.then_some(path) } }))
    }

    /// The words of the command, such as `out/count-values-day-4-shard-1-of-8.json`.
    fn default_path(&self, command: &str) -> PathBuf {
        let command = command.replace(" --recompute", "");
        let words = command.split_whitespace().map(|word| match word.strip_prefix('\'') {
            // An expression is no file name; a clash of digests is refused like any other run's file.
            Some(expression) => format!("{:08x}", xxh3_64(expression.as_bytes()) as u32),
            None => word.trim_start_matches('-').replace(',', "x"),
        });
        let shard =
            self.shard.map(|shard| format!("shard-{}", shard.to_string().replace('/', "-of-")));
        Path::new("out").join(words.chain(shard).join("-") + ".json")
    }
}

fn report_shard(shard: Shard, ledger: &Ledger, path: &Path, console: &Console) -> Result<()> {
    let jobs = ledger.finished();
    let file = path.display().to_string();
    if console.format == Format::Table {
        console.line(format_args!("Wrote shard {shard}, {}: {file}", counted(jobs, "job")))?;
    } else {
        console.print(&Table::new("", vec![ShardRow { shard: shard.to_string(), jobs, file }]))?;
    }
    Ok(())
}

/// A run that has done all its jobs.
pub struct Finished {
    pub ledger: Ledger,
    pub scratch: Scratch,
}

/// The checkpoint that a long run keeps unasked. It stays until the result is safe.
#[derive(Default)]
#[must_use]
pub struct Scratch {
    path: Option<PathBuf>,
}

impl Scratch {
    /// Removes it, unless a twin run has done so.
    pub fn remove(self) -> Result<()> {
        let Some(path) = self.path else { return Ok(()) };
        match fs::remove_file(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
            outcome => outcome.with_context(|| format!("cannot remove {}", path.display())),
        }
    }
}
