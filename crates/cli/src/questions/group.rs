//! `daybook group`.

use std::path::PathBuf;

use anyhow::Result;
use daybook::{Group, GroupSummary, Modulo, Source};
use itertools::Itertools;
use tables::{Output, Table, grouped};

use super::range::RangeOptions;
use crate::calculator::unshielded;
use crate::console::{Console, Format, Status};

const COMMAND: &str = "group";
/// The most generators that a person is shown, of finite order and of infinite.
const SHOWN: [usize; 2] = [40, 10];

#[derive(Clone, Copy, clap::ValueEnum)]
enum Ignored {
    Infinitesimals,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Your own values, such as '^' '*2' '{1|0}'
    #[arg(value_name = "VALUE", value_parser = unshielded, conflicts_with_all = ["day", "universe", "misere", "max_options", "sample", "input", "column"])]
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
    let Arguments { values, relations, out, force, range: options, .. } = arguments;
    let (mut domain, spelling) = (options.domain(console)?, console.spelling());
    if !values.is_empty() {
        domain.list = Some(values.iter().map(|text| text.parse()).try_collect()?);
    }
    let modulo = arguments.modulo.map_or(Modulo::Nothing, |_| Modulo::Infinitesimals);
    if !(*relations || arguments.recompute || out.is_some())
        && let Some(summary) = domain.known_group(modulo)?
    {
        if console.format == Format::Table {
            return describe(&summary, console).map(|()| Status::Passed);
        } else if summary.rank.is_none() {
            return Ok(console.print(&Table::new("", vec![summary])).map(|()| Status::Passed)?);
        }
    }
    if let Some(folder) = out {
        let names =
            ["summary", "generators", "coordinates", "relations"].map(|name| format!("{name}.csv"));
        Output::check(COMMAND, folder, &names[..3 + usize::from(*relations)], *force)?;
    }

    let group = console
        .with_progress(|progress| domain.group(modulo, progress))
        .map_err(|error| options.advise(error))?;
    let relations = relations
        .then(|| console.with_progress(|progress| group.relations(spelling, progress)))
        .transpose()?;
    if let Some(folder) = out {
        let mut tables = group.tables(spelling)?;
        tables.extend(relations.clone().map(|rows| Table::new("relations", rows)));
        let mut output = Output::new(COMMAND);
        output
            .parameter("population", group.summary().population)
            .parameter("modulo", modulo.name())
            .parameter("spelling", console.spelling_name())
            .tables(&tables);
        console.write(output, folder, *force)?;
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
    if let Some(folder) = out {
        console.note(format_args!("Wrote {}", folder.display()))?;
    }
    Ok(if all_hold { Status::Passed } else { Status::Failed })
}

fn describe(summary: &GroupSummary, console: &Console) -> Result<()> {
    let GroupSummary { population, modulo, structure, rank_lower, rank_upper, source, .. } =
        summary;
    let group = format!(
        "the group of {population}{}{modulo}",
        if modulo.is_empty() { "" } else { ", modulo " }
    );
    Ok(console.line(match (rank_lower.as_ref().zip(rank_upper.as_ref()), source) {
        (Some((lower, upper)), _) => format!("The rank of {group} is\n  at least {}\n  at most  {}\nThese bounds are proved, from the recorded counts of day 4.", grouped(lower), grouped(upper)),
        (None, Source::Recorded) => format!("{structure}\nis {group}. That is exact, and recorded; --recompute finds it afresh, with its generators."),
        (None, Source::Computed) => format!("{structure}\nis {group}.\n"),
    })?)
}

fn print_simplest(group: &Group, console: &Console) -> Result<()> {
    let structure = group.structure();
    let mut rows = group.generator_rows(structure.orders.len() + SHOWN[1], console.spelling())?;
    rows.drain(SHOWN[0].min(structure.orders.len())..structure.orders.len());
    let left_out = structure.rank + structure.orders.len() - rows.len();
    if !rows.is_empty() {
        console.print(&Table::new("", rows))?;
    }
    if left_out > 0 {
        console.line(format_args!("and {} more, which --format csv lists", grouped(left_out)))?;
    }
    Ok(())
}
