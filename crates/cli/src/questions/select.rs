//! `daybook select`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use daybook::causes::QueryError;
use daybook::tables::{counted, grouped};
use daybook::{Domain, Error, Field, Medium, Selected, Selection, Shown, split_items};

use super::range::{ChoiceOptions, RangeOptions};
use crate::console::{Console, Format, Status, complain, overwrite};

#[derive(clap::Args)]
#[command(
    after_help = "An ITEM is a field, such as temperature, or an expression, such as 'G+G'; with --input it may be a column of the file.
If H or K occurs, a row is a pair or a triple of values.
`daybook eval --help` lists the fields; a listed day also has rank, covers, covered_by and the other columns of values.csv.
To save the rows for a spreadsheet, add --format csv > FILE.csv."
)]
pub struct Arguments {
    /// Only the values G that meet this condition, such as '0 < G < 1'; or the pairs, as in 'G < H'
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    condition: Option<String>,
    /// Columns to add
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true)]
    show: Vec<String>,
    /// Count the values for each combination of these
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true, conflicts_with = "show")]
    by: Vec<String>,
    /// Add up this number over the selection, or over each group of --by; --total 1 counts
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true, conflicts_with = "show")]
    total: Option<String>,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["by", "total", "misere"])]
    hasse: Option<PathBuf>,

    /// Replace a file that is not marked as a picture that daybook drew
    #[arg(long, requires = "hasse")]
    force: bool,
    #[command(flatten)]
    range: RangeOptions,
    #[command(flatten)]
    choices: ChoiceOptions,
}

/// The items of an option that may be given several times, each time with a list.
pub fn items(lists: &[String]) -> Vec<&str> {
    lists.iter().flat_map(|list| split_items(list)).collect()
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let selection = Selection {
        condition: arguments.condition.as_deref(),
        show: items(&arguments.show),
        by: items(&arguments.by),
        total: arguments.total.as_deref(),
        pivot: arguments.pivot,
        sort: items(&arguments.sort).into_iter().map(Into::into).collect(),
        limit: arguments.limit,
        pairs: arguments.choices.pairs,
        only: None,
    };
    let spelling = console.spelling();
    let domain = Domain { forms: arguments.choices.forms, ..arguments.range.domain(console)? };

    say_which_reading(&selection, &domain, console);

    let mut printer = console.printer();
    let selected = match &arguments.hasse {
        Some(path) => select_and_draw(&domain, &selection, path, arguments, console).map(Some),
        None => console.print_in_batches(&mut printer, |sink, progress| {
            domain.select_in_batches(&selection, spelling, sink, progress)
        }),
    };
    let Some(selected) = selected.map_err(|error| advise(error, arguments, &domain))? else {
        return Ok(Status::Passed);
    };
    printer.print(&selected.table)?;
    printer.finish()?;

    if console.format == Format::Table || domain.range.sample.is_some() {
        console.note(how_many(&selected))?;
    }
    selected.unnamed.iter().for_each(complain);
    Ok(if selected.unnamed.is_empty() { Status::Passed } else { Status::Failed })
}

/// Adds what would work to an error, also where one of the file's columns stands in an expression.
fn advise(error: Error, arguments: &Arguments, domain: &Domain) -> anyhow::Error {
    if let Error::Query(QueryError::Expression { text, error: cause, .. }) = &error {
        let from_fault: String = text.chars().skip(cause.column() - 1).collect();
        let word = from_fault.split(|c: char| !c.is_alphanumeric() && c != '_').next();
        if let Some(column) = domain.columns.iter().find(|column| Some(&*column.name) == word) {
            return anyhow!(
                "{error}. Your column `{}` can only be a whole item of --show, --by or --sort",
                column.name
            );
        }
    }
    arguments.range.advise(error)
}

/// Tells the user of each item that is a field, though the user's file has a column of that name too.
fn say_which_reading(selection: &Selection<'_>, domain: &Domain, console: &Console) {
    for item in selection.show.iter().chain(&selection.by) {
        let is_field = Shown::all()
            .filter_map(|field| field.field_name())
            .any(|name| name != Field::Name.name() && name.eq_ignore_ascii_case(item));
        if is_field && domain.columns.iter().any(|column| column.name.eq_ignore_ascii_case(item)) {
            console.remark(format_args!(
                "note: `{item}` is worked out from each value; your file's own column is '\"{item}\"'"
            ));
        }
    }
}

fn select_and_draw(
    domain: &Domain,
    selection: &Selection<'_>,
    path: &Path,
    arguments: &Arguments,
    console: &Console,
) -> daybook::Result<Selected> {
    let medium = Medium::of_path(path)?;
    let spelling = console.spelling();
    let selected = console
        .with_progress(|progress| domain.select_and_draw(selection, spelling, medium, progress))?;
    if let Some(picture) = &selected.hasse {
        daybook::save_picture(path, picture, overwrite(arguments.force))?;
    }
    Ok(selected)
}

/// The sentence under the table.
fn how_many(Selected { matches, variables, among, .. }: &Selected) -> String {
    let chosen = match variables {
        2 => counted(*matches, "pair"),
        3 => counted(*matches, "triple"),
        _ => grouped(matches),
    };
    format!("Selected {chosen} of {among}.")
}
