//! `daybook select`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::{Medium, Selected, Selection};
use expressions::split_items;
use tables::grouped;

use super::range::RangeOptions;
use crate::console::{Console, Format, Status, complain, save};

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

    /// Print the groups of two items as a two-way table, with totals
    #[arg(long, requires = "by", conflicts_with_all = ["sort", "limit", "show", "hasse"])]
    pivot: bool,

    /// Draw the order among the selected values in this .svg, .tex or .dot file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["by", "misere"])]
    hasse: Option<PathBuf>,
    #[command(flatten)]
    range: RangeOptions,
}

pub fn items(lists: &[String]) -> Vec<&str> {
    lists.iter().flat_map(|list| split_items(list)).collect()
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let Arguments { condition, show, by, sort, limit, pivot, hasse, range: options } = arguments;
    let selection =
        Selection::new(condition.as_deref(), [show, by, sort].map(|lists| items(lists)), *limit)?;
    let medium = hasse.as_deref().map(Medium::of_path).transpose()?;
    let domain = options.domain(console)?;
    let selected = console.with_progress(|progress| match pivot {
        true => domain.pivot(&selection, console.spelling(), progress),
        false => domain.select(&selection, console.spelling(), medium, progress),
    });
    let Selected { table, matches, unnamed, among, hasse: picture, .. } =
        selected.map_err(|error| options.advise(error))?;
    if let Some((path, picture)) = hasse.as_ref().zip(picture) {
        save(path, picture.as_bytes())?;
    }
    console.print(&table)?;
    if console.format == Format::Table || domain.range.sample.is_some() {
        console.note(format_args!("Selected {} of {among}.", grouped(matches)))?;
    }
    unnamed.iter().for_each(complain);
    Ok(if unnamed.is_empty() { Status::Passed } else { Status::Failed })
}
