//! `daybook group`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::tables::grouped;
use daybook::{Group, GroupSummary, Modulo, Source, Table};
use itertools::Itertools;

use super::range::RangeOptions;
use crate::census::folder::say_what_to_open;
use crate::console::{Console, Format, Status, overwrite};

/// The most generators of finite order that a person is shown.
const FINITE_SHOWN: usize = 40;
/// The most generators of infinite order that a person is shown.
const INFINITE_SHOWN: usize = 10;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Ignored {
    Infinitesimals,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Your own values, such as '^' '*2' '{1|0}'
    #[arg(value_name = "VALUE", conflicts_with_all = ["day", "universe", "misere", "max_options", "sample", "input", "column"])]
    values: Vec<String>,

    /// Let these count as 0
    #[arg(long, value_enum, ignore_case = true)]
    modulo: Option<Ignored>,

    /// Print the relations among the values, and not the generators
    #[arg(long)]
    relations: bool,

    /// Find the group even if its structure is on record
    #[arg(long)]
    recompute: bool,

    /// Write the generators and each value's coordinates to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Replace files that have been edited since they were written
    #[arg(long, requires = "out")]
    force: bool,

    #[command(flatten)]
    range: RangeOptions,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let mut domain = arguments.range.domain(console)?;
    if !arguments.values.is_empty() {
        domain.list = Some(arguments.values.iter().map(|text| text.parse()).try_collect()?);
    }
    let modulo = arguments.modulo.map_or(Modulo::Nothing, |_| Modulo::Infinitesimals);
    let spelling = console.spelling();
    let out = &arguments.out;

    // What is on record is enough for a person. A program gets the generators, wherever those can be found.
    let needs_the_group = arguments.relations || arguments.recompute || out.is_some();
    if !needs_the_group && let Some(summary) = domain.known_group(modulo)? {
        if console.format == Format::Table {
            describe(&summary, console)?;
            return Ok(Status::Passed);
        }
        if summary.rank.is_none() {
            console.print(&Table::new("", vec![summary]))?;
            return Ok(Status::Passed);
        }
    }

    if let Some(folder) = out {
        Group::check_folder(folder, overwrite(arguments.force))?;
    }
    let group = console
        .with_progress(|progress| domain.group(modulo, progress))
        .map_err(|error| arguments.range.advise(error))?;
    let mut relations = None;
    if arguments.relations {
        relations = Some(console.with_progress(|progress| group.relations(spelling, progress))?);
    }
    let mut written = None;
    if let Some(folder) = out {
        written = Some(console.write(folder, |progress| {
            group.write(
                folder,
                relations.as_deref(),
                spelling,
                overwrite(arguments.force),
                progress,
            )
        })?);
    }

    if console.format == Format::Table {
        describe(&group.summary(), console)?;
    }
    let all_hold = relations.iter().flatten().all(|row| row.holds);
    match relations {
        Some(rows) if rows.is_empty() && console.format == Format::Table => {
            console.line("They have no relations.")?
        }
        Some(rows) => console.print(&Table::new("", rows))?,
        None if console.format == Format::Table => print_simplest(&group, console)?,
        None => console.print(&Table::new("", group.generator_rows(usize::MAX, spelling)?))?,
    }
    if let Some((folder, written)) = out.as_ref().zip(written) {
        say_what_to_open(folder, &written, console)?;
    }
    Ok(if all_hold { Status::Passed } else { Status::Failed })
}

fn describe(summary: &GroupSummary, console: &Console) -> Result<()> {
    let GroupSummary { population, modulo, structure, rank_lower, rank_upper, source, .. } =
        summary;
    let mut group = format!("the group of {population}");
    if !modulo.is_empty() {
        group += &format!(", modulo {modulo}");
    }
    let words = match (rank_lower.as_ref().zip(rank_upper.as_ref()), source) {
        (Some((lower, upper)), _) => format!(
            "The rank of {group} is\n  at least {}\n  at most  {}\n\
             These bounds are proved, from the recorded counts of day 4.",
            grouped(lower),
            grouped(upper)
        ),
        (None, Source::Recorded) => format!(
            "{structure}\nis {group}. That is exact, and recorded; --recompute finds it afresh, \
             with its generators."
        ),
        (None, Source::Computed) => format!("{structure}\nis {group}.\n"),
    };
    Ok(console.line(words)?)
}

/// Prints the first few generators of finite order, and the first few of infinite order.
fn print_simplest(group: &Group, console: &Console) -> Result<()> {
    let structure = group.structure();
    let finite = structure.orders.len();
    // The finite ones come first.
    let mut rows = group.generator_rows(finite + INFINITE_SHOWN, console.spelling())?;
    rows.drain(FINITE_SHOWN.min(finite)..finite);
    let left_out = structure.rank + finite - rows.len();
    if !rows.is_empty() {
        console.print(&Table::new("", rows))?;
    }
    if left_out > 0 {
        console.line(format_args!("and {} more, which --format csv lists", grouped(left_out)))?;
    }
    Ok(())
}
