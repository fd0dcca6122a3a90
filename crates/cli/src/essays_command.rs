//! `daybook essays`.

use std::path::PathBuf;

use anyhow::Result;
use census::essays::{self, Extent, Review};
use itertools::Itertools;
use tables::{Output, Table};

use crate::console::{Console, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this essay, from 1 to 17
    #[arg(long, value_name = "N")]
    essay: Option<u32>,
    /// The folder to write [default: out/essays, or out/essay-N]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Leave out the extensions to all of day 3 and the sweeps of real games, which take the time
    #[arg(long)]
    published_only: bool,
    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let &Arguments { essay, ref out, published_only, force } = arguments;
    let extent = if published_only { Extent::Published } else { Extent::Full };
    let Review { claims, mut tables, .. } = console
        .with_progress(|progress| Review::run(essay, extent, console.spelling(), progress))?;
    tables.insert(0, Table::new("claims", claims.clone()));
    let default = || essay.map_or("out/essays".to_owned(), |number| format!("out/essay-{number}"));
    let folder = out.clone().unwrap_or_else(|| default().into());
    let mut output = Output::new("essays");
    output
        .parameter("essay", essay)
        .parameter("published_only", published_only)
        .parameter("spelling", console.spelling_name())
        .tables(&tables);
    console.write(output, &folder, force)?;

    console.print(&tables[0])?;
    let verdicts = claims.iter().map(|claim| claim.verdict).sorted().dedup_with_count();
    let tally = verdicts.map(|(count, verdict)| format!("{count} {verdict}")).join(", ");
    console.note(format_args!(
        "\n{tally}\nWrote claims.csv and the tables behind it to {}",
        folder.display()
    ))?;
    let has_mismatch = claims.iter().any(|claim| claim.verdict == essays::Verdict::Mismatch);
    Ok(if has_mismatch { Status::Failed } else { Status::Passed })
}
