//! `daybook compare`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use daybook::tables::{read_pairs, row};
use daybook::{Calculator, Compared, Name, Relation, Table};

use crate::console::{Console, Format, Status};
use crate::input::Rows;
use crate::rules::Rules;

/// The rows of a file are printed when their names take this much memory.
const BATCH_BYTES: usize = 1 << 18;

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

row! {
    struct ComparisonRow {
        /// The first value.
        a: Name,
        /// The second value.
        b: Name,
        /// How the first stands to the second: `less`, `greater`, `equal` or `confused`.
        relation: &'static str,
    }
}

impl From<Compared> for ComparisonRow {
    fn from(Compared { a, b, relation }: Compared) -> ComparisonRow {
        // A cell that holds `=` is a formula, so the relation is in words.
        let relation = match relation {
            Relation::Less => "less",
            Relation::Equal => "equal",
            Relation::Greater => "greater",
            Relation::Confused => "confused",
        };
        ComparisonRow { a, b, relation }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let mut calculator = arguments.rules.calculator()?;
    if let Some(path) = &arguments.input {
        return answer_file(&mut calculator, path, &arguments.columns, console);
    }
    let (a, b) = arguments.a.as_ref().zip(arguments.b.as_ref()).context("give two expressions")?;
    if console.format == Format::Table {
        console.line(calculator.relation(a, b)?)?;
    } else {
        let row = ComparisonRow::from(calculator.compare(a, b, console.spelling())?);
        console.print(&Table::new("", vec![row]))?;
    }
    Ok(Status::Passed)
}

fn answer_file(
    calculator: &mut Calculator,
    path: &Path,
    columns: &str,
    console: &Console,
) -> Result<Status> {
    let (a, b) = columns.split_once(',').context("--columns takes two headings, such as a,b")?;
    let rows = Rows::open(path, |input| read_pairs(input, [a.trim(), b.trim()]))?;
    let mut printer = console.printer();
    let mut batch = Vec::new();
    let mut batch_bytes = 0;
    let status = rows.answer_all(console, &mut |row| {
        if batch_bytes > BATCH_BYTES {
            printer.print(&Table::new("", std::mem::take(&mut batch)))?;
            batch_bytes = 0;
        }
        let [a, b] = row.data;
        let compared = match calculator.compare(&a, &b, console.spelling()) {
            Ok(compared) => compared,
            Err(error) => return Ok(Err(error.into())),
        };
        batch_bytes +=
            size_of::<ComparisonRow>() + compared.a.short().len() + compared.b.short().len();
        batch.push(ComparisonRow::from(compared));
        Ok(Ok(()))
    })?;
    printer.print(&Table::new("", batch))?;
    printer.finish()?;
    Ok(status)
}
