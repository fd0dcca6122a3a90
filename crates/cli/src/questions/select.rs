//! `daybook select`.

use anyhow::Result;
use daybook::{Selected, Selection};
use tables::grouped;
use value_core::expression::split_items;

use super::range::RangeOptions;
use crate::console::{Console, Format, Status, complain};

#[derive(clap::Args)]
#[command(
    after_help = "An ITEM is a field, such as temperature, or an expression in G, such as 'G+G'.
`daybook eval --help` lists the fields; a listed day also has rank, covers, covered_by and the other columns of values.csv."
)]
pub struct Arguments {
    /// Only the values G that meet this condition, such as 'G+G == *' or '0 < G < 1'
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    condition: Option<String>,
    /// Columns to add
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true)]
    show: Vec<String>,
    /// Count the values for each combination of these
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true, conflicts_with = "show")]
    by: Vec<String>,
    /// Sort by these; one with a minus in front descends
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true)]
    sort: Vec<String>,
    /// Print only the first K rows
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
    #[command(flatten)]
    range: RangeOptions,
}

fn items(lists: &[String]) -> Vec<&str> {
    lists.iter().flat_map(|list| split_items(list)).collect()
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let Arguments { condition, show, by, sort, limit, range: options } = arguments;
    let selection =
        Selection::new(condition.as_deref(), [show, by, sort].map(|lists| items(lists)), *limit)?;
    let range = options.range();
    let selected =
        console.with_progress(|progress| range.select(&selection, console.spelling(), progress));
    let Selected { table, matches, unnamed, among, .. } =
        selected.map_err(|error| options.advise(error))?;
    console.print(&table)?;
    if console.format == Format::Table || range.sample.is_some() {
        console.note(format_args!("Selected {} of {among}.", grouped(matches)))?;
    }
    unnamed.iter().for_each(complain);
    Ok(if unnamed.is_empty() { Status::Passed } else { Status::Failed })
}
