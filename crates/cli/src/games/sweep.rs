//! `daybook sweep`.

use std::path::PathBuf;

use anyhow::Result;
use census::games::{CoverageRow, Plan, Sweep};
use itertools::Itertools;
use tables::{Output, Table, grouped};
use value_core::Store;

use crate::console::{Console, Format, Status};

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
    let plan = Plan::new(&arguments.rulesets, arguments.max_size)?;
    let store = Store::new();
    let sweep = console.with_progress(|progress| Sweep::run(&store, &plan, progress))?;
    let tables = sweep.tables(&store, console.spelling())?;
    let sizes = plan.rulesets().iter().map(|(name, size)| (name.clone(), (*size).into()));
    let mut output = Output::new("sweep");
    output
        .parameter("max_sizes", sizes.collect::<serde_json::Map<_, _>>())
        .parameter("spelling", console.spelling_name())
        .tables(&tables);
    let files = console.write(output, &arguments.out, arguments.force)?;
    if console.format != Format::Table || !console.quiet {
        console.print(&Table::new("", sweep.summary(&store)))?;
    }
    if let Some(last) = CoverageRow::of(&store, sweep.witnesses())?.last() {
        console.note(format_args!(
            "\n{} positions reach {} of the {} values born by day {}.",
            grouped(sweep.positions()),
            grouped(last.found),
            grouped(last.values),
            last.day
        ))?;
    }
    let names = files.iter().map(|file| &file.name).join(", ");
    console.note(format_args!("Wrote {}: {names}, manifest.json", arguments.out.display()))?;
    Ok(Status::Passed)
}
