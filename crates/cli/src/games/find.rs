//! `daybook find`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use daybook::causes::SweepError;
use daybook::{Error, Value};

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
    let value: Value = arguments.expression.parse()?;
    let folder = arguments.from.as_deref();
    let found = match console
        .with_progress(|progress| daybook::find(&value, folder, console.spelling(), progress))
    {
        Err(error @ Error::Sweep(SweepError::File { .. })) => {
            bail!("{error}; `daybook sweep` writes witnesses")
        }
        found => found?,
    };
    if !found.is_empty() || console.format != Format::Table {
        console.print(&found)?;
    }
    if !found.is_empty() {
        return Ok(Status::Passed);
    }
    match folder {
        Some(folder) => {
            complain(format_args!("no position in {} has that value", folder.display()))
        }
        None => complain(format_args!(
            "no position up to the usual sizes has that value, which is born on day {}; \
             run daybook sweep with a larger --max-size, then find --from its folder",
            value.birthday()
        )),
    }
    Ok(Status::Failed)
}
