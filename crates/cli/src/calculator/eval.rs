//! `daybook eval`.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use census::table::{Cell, Column, Table};
use itertools::Itertools;
use value_core::{Spelling, Store};

use super::fields::Field;
use super::{SHIELD, input, parse};
use crate::console::{Console, Format, Status, complain};
use crate::figures;

#[derive(clap::Args)]
pub struct Arguments {
    /// Expressions, such as '{1||0|-1} + ^*' or 'cool(+-2,1/2)'
    #[arg(
        value_name = "EXPR",
        required_unless_present = "input",
        conflicts_with = "input",
        value_parser = |text: &str| Ok::<_, Infallible>(text.trim_start_matches(SHIELD).to_owned())
    )]
    expressions: Vec<String>,
    /// Read the expressions from a list, one a line, or from a CSV file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The column of the CSV file [default: the one headed `expression`, else `value`]
    #[arg(long, value_name = "NAME", conflicts_with = "expressions")]
    column: Option<String>,
    /// What to print of each value [default: value]
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', value_enum, ignore_case = true)]
    show: Vec<Field>,
    /// Draw the thermograph of the one expression in this SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    thermograph: Option<PathBuf>,
}

/// Rows share a store, for the work that they have in common, until it outgrows the processor's cache.
const SHARED_STORE_BYTES: u64 = 4 << 20;

/// The answered rows so far: the cells of each, the expression first.
struct Answers {
    store: Store,
    fields: Vec<Field>,
    spelling: Spelling,
    cells: Vec<Cell<'static>>,
}

impl Answers {
    fn add(&mut self, text: String) -> Result<()> {
        if self.store.bytes() > SHARED_STORE_BYTES {
            self.store = Store::new();
        }
        let value = parse(&self.store, &text)?;
        let cell = |field: &Field| {
            (field.of(&self.store, value, self.spelling))
                .map_err(|error| anyhow!("cannot show the {}: {error}", field.name()))
        };
        let cells: Vec<Cell<'static>> = self.fields.iter().map(cell).try_collect()?;
        self.cells.push(Cell::Text(text.into()));
        self.cells.extend(cells);
        Ok(())
    }

    fn rows(&self) -> std::slice::Chunks<'_, Cell<'static>> {
        self.cells.chunks(1 + self.fields.len())
    }

    fn headings(&self) -> impl Iterator<Item = String> {
        ["expression".to_owned()].into_iter().chain(self.fields.iter().map(|field| field.name()))
    }

    fn print(&self, console: &Console, values_only: bool) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout());
        match (console.format, self.rows().len()) {
            (Format::Table, 0) => {}
            (Format::Table, _) if values_only => {
                self.rows().try_for_each(|row| writeln!(out, "{}", row[1]))?;
            }
            (Format::Table, 1) => {
                let width = self.headings().map(|heading| heading.len()).max().unwrap_or(0);
                for (heading, cell) in self.headings().zip(&self.cells) {
                    writeln!(out, "{}", format!("{heading:width$}  {cell}").trim_end())?;
                }
            }
            (_, len) => {
                let columns = self.headings().map(|heading| Column::new(heading, "")).collect();
                console.print(&Table::from_cells("", columns, len, |index, visit| {
                    self.rows().nth(index).into_iter().flatten().cloned().for_each(visit);
                }))?;
            }
        }
        out.flush()
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let fields = match arguments.show[..] {
        [] => vec![Field::Value],
        _ => arguments.show.iter().copied().unique_by(|&field| field as u8).collect(),
    };
    let mut answers =
        Answers { store: Store::new(), fields, spelling: console.spelling(), cells: Vec::new() };
    let mut status = Status::Passed;
    if let Some(path) = &arguments.thermograph {
        draw_thermograph(&answers.store, &arguments.expressions, path)?;
    }
    for text in &arguments.expressions {
        if let Err(error) = answers.add(text.clone()) {
            let is_operator = ["+", "-", "|"].contains(&text.as_str());
            let hint = if is_operator {
                "\nAn expression with spaces in it needs quotation marks."
            } else {
                ""
            };
            complain(format_args!("{error}{hint}"));
            status = Status::BadInput;
        }
    }
    if let Some(path) = &arguments.input {
        for row in input::read(path, arguments.column.as_deref())? {
            if let Err(error) = row.expression.and_then(|text| answers.add(text)) {
                complain(format_args!("{}, line {}: {error}", input::label(path), row.line));
                status = Status::Failed;
            }
        }
    }
    if status != Status::BadInput || !answers.cells.is_empty() {
        answers.print(console, arguments.show.is_empty())?;
    }
    Ok(status)
}

fn draw_thermograph(store: &Store, expressions: &[String], path: &Path) -> Result<()> {
    let [text] = expressions else {
        bail!("--thermograph draws one expression, and {} were given", expressions.len());
    };
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "--thermograph writes SVG, so the file's name must end in .svg");
    let value = parse(store, text)?;
    let title = store.name(value, Spelling::Unicode).unwrap_or_else(|_| text.clone());
    crate::console::save(path, figures::thermograph(&store.thermograph(value)?, &title).as_bytes())
}
