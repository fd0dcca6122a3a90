//! `daybook find`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use essays::{Witnesses, find_witnesses};
use itertools::Itertools;
use tables::Table;
use value_core::Store;

use crate::calculator;
use crate::console::{Console, Format, Status, complain};

#[derive(clap::Args)]
pub struct Arguments {
    /// The value, as `daybook eval` reads it
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
    /// Look in a sweep's folder, not among the built-in positions
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let store = Store::new();
    let value = calculator::parse(&store, &arguments.expression)?;
    let found = match &arguments.from {
        Some(folder) => Witnesses::read(folder)
            .map_err(|error| anyhow!("{error}; `daybook sweep` writes witnesses"))?
            .find(&store, value)?,
        None => console.with_progress(|progress| find_witnesses(&store, value, progress))?,
    };
    if !found.is_empty() || console.format != Format::Table {
        let rows = found.iter().map(|witness| witness.row(&store, console.spelling()));
        console.print(&Table::new("", rows.try_collect()?))?;
    }
    if !found.is_empty() {
        return Ok(Status::Passed);
    }
    match &arguments.from {
        Some(folder) => {
            complain(format_args!("no position in {} has that value", folder.display()))
        }
        None => complain(format_args!(
            "no position up to the usual sizes has that value, which is born on day {}; \
             run daybook sweep with a larger --max-size, then find --from its folder",
            store.birthday(value)
        )),
    }
    Ok(Status::Failed)
}
