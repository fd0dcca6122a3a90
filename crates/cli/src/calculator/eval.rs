//! `daybook eval`.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tables::read_expressions;
use value_core::{Spelling, Store};

use super::answers::Answers;
use super::expression::{SHIELD, parse};
use super::fields::ShownParser;
use super::input::Rows;
use crate::console::{Console, Status, complain};
use crate::rules::Rules;
use daybook::Shown;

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
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',', value_parser = ShownParser, ignore_case = true)]
    show: Vec<Shown>,
    /// Draw the thermographs of the expressions, on the same axes, in this SVG file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "misere"])]
    thermograph: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let mut answers = Answers::new(console, arguments.rules.calculator()?, &arguments.show)?;
    let mut status = Status::Passed;
    if let Some(path) = &arguments.thermograph {
        draw_thermograph(&Store::new(), &arguments.expressions, path)?;
    }
    for text in &arguments.expressions {
        if let Err(error) = answers.add(text.clone())? {
            let is_operator = ["+", "-", "|"].contains(&text.as_str());
            let hint = if is_operator {
                "
An expression with spaces in it needs quotation marks."
            } else {
                ""
            };
            complain(format_args!("{}{hint}", crate::advice::explained(&error)));
            status = Status::BadInput;
        }
    }
    if let Some(path) = &arguments.input {
        status = answer_file(&mut answers, path, arguments.column.as_deref(), console)?;
    }
    if status != Status::BadInput || !answers.is_empty() {
        answers.finish()?;
    }
    Ok(status)
}

fn answer_file(
    answers: &mut Answers<'_>,
    path: &Path,
    column: Option<&str>,
    console: &Console,
) -> Result<Status> {
    Rows::open(path, |input| read_expressions(input, column))?.answer_all(
        console,
        &mut |text, is_first| {
            // A lone word at the top is more likely a heading than a slip.
            if is_first && column.is_none() && is_word(&text) {
                return Ok(Err(anyhow!(
                    "`{text}` is no expression; if it is the header, give --column {text}"
                )));
            }
            answers.add(text)
        },
    )
}

/// Letters alone, and not just downs.
fn is_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && text.contains(|c| c != 'v')
}

fn draw_thermograph(store: &Store, expressions: &[String], path: &Path) -> Result<()> {
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "--thermograph writes SVG, so the file's name must end in .svg");
    let titled = |text: &String| {
        let value = parse(store, text)?;
        Ok((
            store.thermograph(value)?,
            store.name(value, Spelling::Unicode).unwrap_or_else(|_| text.clone()),
        ))
    };
    let titled = expressions.iter().map(titled).collect::<Result<Vec<_>>>()?;
    crate::console::save(path, report::thermographs(&titled).as_bytes())
}
