//! `daybook compare`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tables::{Name, Table, read_pairs};
use value_core::Relation;

use super::input::Rows;
use crate::console::{Console, Format, Status};
use crate::rules::Rules;
use daybook::Calculator;

/// The rows of a file are printed so many at a time, or sooner if their store is full.
const BATCH_ROWS: usize = 4_096;

#[derive(clap::Args)]
pub struct Arguments {
    /// An expression
    #[arg(allow_hyphen_values = true, required_unless_present = "input", conflicts_with = "input")]
    a: Option<String>,
    /// Another
    #[arg(allow_hyphen_values = true, required_unless_present = "input")]
    b: Option<String>,
    /// Read pairs of expressions from a CSV file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The headings of its two columns
    #[arg(long, value_name = "A,B", default_value = "a,b", conflicts_with = "a")]
    columns: String,
    #[command(flatten)]
    rules: Rules,
}

tables::row! {
    struct ComparisonRow {
        /// The first value.
        a: Name,
        /// The second value.
        b: Name,
        /// How the first stands to the second: `less`, `greater`, `equal` or `confused`.
        relation: &'static str,
    }
}

fn row(calculator: &Calculator, pair: &[String; 2], console: &Console) -> Result<ComparisonRow> {
    let (relation, names) = calculator.compare(pair, Some(console.spelling()))?;
    let [a, b] = names.context("the values have no names")?;
    // A cell that holds `=` is a formula.
    let relation = match relation {
        Relation::Less => "less",
        Relation::Equal => "equal",
        Relation::Greater => "greater",
        Relation::Confused => "confused",
    };
    Ok(ComparisonRow { a, b, relation })
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let (mut calculator, mut rows, mut printer) =
        (arguments.rules.calculator()?, Vec::new(), console.printer());
    let mut status = Status::Passed;
    if let Some(pair) = arguments.a.clone().zip(arguments.b.clone()) {
        if console.format == Format::Table {
            console.line(calculator.compare(&pair.into(), None)?.0)?;
            return Ok(status);
        }
        rows.push(row(&calculator, &pair.into(), console)?);
    }
    if let Some(path) = &arguments.input {
        let (a, b) = arguments
            .columns
            .split_once(',')
            .context("--columns takes two headings, such as a,b")?;
        status = Rows::open(path, |input| read_pairs(input, [a.trim(), b.trim()]))?.answer_all(
            console,
            &mut |pair, _| {
                if calculator.renew() || rows.len() == BATCH_ROWS {
                    printer.print(&Table::new("", std::mem::take(&mut rows)))?;
                }
                Ok(row(&calculator, &pair, console).map(|row| rows.push(row)))
            },
        )?;
    }
    printer.print(&Table::new("", rows))?;
    printer.finish()?;
    Ok(status)
}
