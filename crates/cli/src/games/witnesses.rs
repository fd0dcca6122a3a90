//! `daybook witnesses`.

use anyhow::Result;
use daybook::tables::grouped;
use daybook::{Table, WitnessSearch, Witnessed};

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
    let tries = u64::from(arguments.effort) * 1_000_000;
    let search = arguments.recompute.then_some(WitnessSearch { seed: arguments.seed, tries });
    let Witnessed { positions, coverage, together, .. } = console
        .with_progress(|progress| daybook::witnesses(search, console.spelling(), progress))?;
    if arguments.recompute {
        console.print(&positions)?;
    } else {
        console.print(&Table::new("", coverage))?;
    }
    console.note(format_args!(
        "\n{} positions, each just solved, reach {} of the {} values born by day {}.",
        grouped(positions.len()),
        grouped(together.found),
        grouped(together.values),
        together.day
    ))?;
    Ok(if together.missing == 0 { Status::Passed } else { Status::Failed })
}
