//! `daybook check`.

use anyhow::Result;
use daybook::{BigUint, Checked, Coverage, Trial};
use itertools::Itertools;
use tables::{Cell, Row, Table, counted, grouped};

use super::range::RangeOptions;
use super::select::items;
use crate::console::{Console, Format, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// A condition in up to three variables G, H and K, such as 'mean(G+H) == mean(G) + mean(H)'
    #[arg(allow_hyphen_values = true)]
    law: String,
    /// Only the cases that meet this condition
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    condition: Option<String>,
    /// Fields of G, or expressions in the variables, to print for each counterexample
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true)]
    show: Vec<String>,

    /// How many counterexamples to show
    #[arg(long, value_name = "K", default_value = "5", value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
    #[command(flatten)]
    range: RangeOptions,
}

tables::row! {
    struct CheckRow {
        /// The law, as it was given.
        law: String,
        /// The choices of values that meet the condition, and for which the law is defined.
        cases: BigUint,
        /// Those in which the law does not hold.
        failures: BigUint,
        /// One of the simplest of them.
        counterexample: Option<Cell<'static>>,
        /// The choices that meet the condition, but for which a field in the law does not apply.
        undefined: BigUint,
    }
}

pub fn run(
    Arguments { law, condition, show, limit, range: options }: &Arguments,
    console: &Console,
) -> Result<Status> {
    let (domain, spelling) = (options.domain(console)?, console.spelling());
    let trial = Trial {
        law,
        condition: condition.as_deref(),
        items: items(show),
        wanted: (*limit).into(),
        spelling,
    };
    let checked = console
        .with_progress(|progress| domain.check(&trial, progress))
        .map_err(|error| options.advise(error))?;
    if console.format == Format::Table {
        console.line(verdict(&checked))?;
        for example in checked.counterexamples.iter().filter(|example| !example.words.is_empty()) {
            let mut shown = checked.columns.iter().zip(&example.cells).map(|(column, cell)| {
                format!(
                    "{} = {}",
                    column.name(),
                    if *cell == Cell::Empty { "none".into() } else { cell.spelled(spelling) }
                )
            });
            console.line(format_args!(
                "  {}{}{}",
                example.words,
                if show.is_empty() { "" } else { ": " },
                shown.join(", ")
            ))?;
        }
    } else {
        let row = |counterexample, shown: &[Cell<'static>]| {
            let (Checked { cases, failures, undefined, .. }, mut cells) =
                (checked.clone(), Vec::new());
            CheckRow { law: law.clone(), cases, failures, counterexample, undefined }
                .visit(|cell| cells.push(cell.into_owned()));
            [&cells, shown].concat()
        };
        let mut rows = checked
            .counterexamples
            .iter()
            .map(|example| {
                row(Some(Cell::of_formula(example.words.clone(), spelling)), &example.cells)
            })
            .collect_vec();
        rows.extend(rows.is_empty().then(|| row(None, &vec![Cell::Empty; checked.columns.len()])));
        console.print(&Table::of_rows(
            "",
            [CheckRow::columns(), checked.columns.clone()].concat(),
            rows,
        ))?;
        if checked.coverage != Coverage::Whole || checked.cases == BigUint::ZERO {
            console.note(verdict(&checked))?;
        }
    }
    Ok(if checked.holds() { Status::Passed } else { Status::Failed })
}

fn verdict(checked: &Checked) -> String {
    let Checked { failures, undefined, among, coverage, .. } = checked;
    let cases = counted(&checked.cases, "case");
    let mut verdict = match coverage {
        _ if checked.cases == BigUint::ZERO => {
            format!("There is no case among {among}, so nothing is shown.")
        }
        _ if !checked.holds() => {
            format!("It fails in {} of {cases} among {among}.", grouped(failures))
        }
        Coverage::Part => {
            format!("It holds in {cases} among {among}; a sample proves nothing of the rest.")
        }
        _ => format!("It holds in {cases}: all that there are among {among}."),
    };
    if *undefined > BigUint::ZERO {
        verdict += &format!(
            " It is undefined in {} more, where a field does not apply.",
            grouped(undefined)
        );
    }
    if *coverage == Coverage::Record {
        verdict += " That is exact, from the recorded census of day 4.";
        if *failures > BigUint::ZERO && checked.counterexamples.is_empty() {
            verdict += " The search for a counterexample met none of them.";
        }
    }
    verdict
}
