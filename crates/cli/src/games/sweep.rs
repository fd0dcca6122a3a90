//! `daybook sweep`.

use std::path::PathBuf;

use anyhow::Result;
use essays::{CoverageRow, Roster, Sweep};
use tables::{Output, Table, grouped};
use value_core::Store;

use crate::console::{Console, Status};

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
    let roster = Roster::new(&arguments.rulesets, arguments.max_size)?;
    let store = Store::new();
    let sweep = console.with_progress(|progress| Sweep::run(&store, &roster, progress))?;
    let tables = sweep.tables(&store, console.spelling())?;
    let sizes = roster.rulesets().iter().map(|(name, size)| (name.clone(), (*size).into()));
    let mut output = Output::new("sweep");
    output
        .parameter("max_sizes", sizes.collect::<serde_json::Map<_, _>>())
        .parameter("spelling", console.spelling_name())
        .tables(&tables);
    console.write(output, &arguments.out, arguments.force)?;
    console.print(&Table::new("", sweep.summary(&store)))?;
    if let Some(last) = CoverageRow::of(&store, sweep.witnesses())?.last() {
        console.note(format_args!(
            "\n{} positions reach {} of the {} values born by day {}.",
            grouped(sweep.positions()),
            grouped(last.found),
            grouped(last.values),
            last.day
        ))?;
    }
    console.note(format_args!("Wrote {}", arguments.out.display()))?;
    Ok(Status::Passed)
}
