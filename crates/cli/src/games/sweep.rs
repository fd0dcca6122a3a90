//! `daybook sweep`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::tables::grouped;

use crate::census::folder::say_what_to_open;
use crate::console::{Console, Status, overwrite};

#[derive(clap::Args)]
pub struct Arguments {
    /// The rulesets; `all` is the whole catalogue, and `essays` the population of the essays
    #[arg(required = true, value_name = "RULESET")]
    rulesets: Vec<String>,
    /// The most squares, edges, vertices or tokens [default: a size for each ruleset]
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    /// The folder to write
    #[arg(long, value_name = "DIR", default_value = "out/sweep")]
    out: PathBuf,
    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let Arguments { rulesets, max_size, out, force } = arguments;
    let sweep = console.with_progress(|progress| daybook::sweep(rulesets, *max_size, progress))?;
    let written = console
        .write(out, |progress| sweep.write(out, console.spelling(), overwrite(*force), progress))?;
    console.print(&sweep.summary())?;
    if let Some(last) = sweep.coverage()? {
        console.note(format_args!(
            "\n{} positions reach {} of the {} values born by day {}.",
            grouped(sweep.positions()),
            grouped(last.found),
            grouped(last.values),
            last.day
        ))?;
    }
    say_what_to_open(out, &written, console)?;
    Ok(Status::Passed)
}
