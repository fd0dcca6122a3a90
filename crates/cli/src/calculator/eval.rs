//! `daybook eval`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use daybook::{Medium, Picture, Value};
use itertools::Itertools;
use tables::read_expressions;

use super::answers::Answers;
use super::expression::unshielded;
use super::fields::{Items, ShownParser};
use super::input::Rows;
use crate::console::{Console, Status, complain, save};
use crate::rules::Rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// Expressions, such as '{1||0|-1} + ^*' or 'cool(+-2,1/2)'
    #[arg(
        value_name = "EXPR",
        required_unless_present = "input",
        conflicts_with = "input",
        value_parser = unshielded
    )]
    expressions: Vec<String>,
    /// Read the expressions from a list, one a line, or from a CSV file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The column of the CSV file [default: the one headed `expression`, else `value`]
    #[arg(long, value_name = "NAME", conflicts_with = "expressions")]
    column: Option<String>,
    /// What to print of each value: fields, or expressions in G such as 'G+G' [default: value]
    #[arg(long, value_name = "ITEM,...", value_parser = ShownParser)]
    show: Vec<Items>,

    /// Draw the thermographs of the expressions, on the same axes, in this .svg or .tex file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "misere"])]
    thermograph: Option<PathBuf>,

    /// Draw the game trees of their canonical forms in this .svg, .tex or .dot file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "misere"])]
    tree: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let mut answers =
        Answers::new(console, arguments.rules.calculator()?, &Items::of_all(&arguments.show))?;
    let mut status = Status::Passed;
    draw(arguments)?;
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

/// No picture is written unless all can be drawn.
fn draw(Arguments { expressions, thermograph, tree, .. }: &Arguments) -> Result<()> {
    anyhow::ensure!(
        tree.is_none() || tree != thermograph,
        "--tree and --thermograph need a file each"
    );
    let mut pictures = Vec::new();
    for (picture, path) in [(Picture::Thermographs, thermograph), (Picture::Trees, tree)] {
        let Some(path) = path else { continue };
        let medium = Medium::of_path(path)?;
        let values: Vec<Value> = expressions.iter().map(|text| text.parse()).try_collect()?;
        pictures.push((path, picture.of(&values, medium)?));
    }
    pictures.into_iter().try_for_each(|(path, text)| save(path, text.as_bytes()))
}
