//! `daybook witnesses`.

use anyhow::Result;
use essays::{CoverageRow, Witnesses, search_witnesses};
use itertools::Itertools;
use tables::{Table, grouped};
use value_core::Store;

use crate::console::{Console, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// Search for the positions afresh, and print them
    #[arg(long)]
    recompute: bool,
    /// The seed of the search
    #[arg(long, value_name = "S", default_value_t = 1, requires = "recompute")]
    seed: u64,
    /// Millions of digraphs to try on seven vertices, and again on eight
    #[arg(long, value_name = "E", default_value_t = 30, requires = "recompute")]
    effort: u32,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let store = Store::new();
    let witnesses = if arguments.recompute {
        let tries = u64::from(arguments.effort) * 1_000_000;
        console
            .with_progress(|progress| search_witnesses(&store, arguments.seed, tries, progress))?
    } else {
        Witnesses::built_in().solve(&store)?
    };
    let mut coverage = CoverageRow::of(&store, &witnesses)?;
    let Some(together) = coverage.last().cloned() else { return Ok(Status::Failed) };
    if arguments.recompute {
        let rows = witnesses.iter().map(|witness| witness.row(&store, console.spelling()));
        console.print(&Table::new("", rows.try_collect()?))?;
    } else {
        coverage.retain(|row| row.day == together.day);
        console.print(&Table::new("", coverage))?;
    }
    console.note(format_args!(
        "\n{} positions, each just solved, reach {} of the {} values born by day {}.",
        grouped(witnesses.len()),
        grouped(together.found),
        grouped(together.values),
        together.day
    ))?;
    Ok(if together.missing == 0 { Status::Passed } else { Status::Failed })
}
