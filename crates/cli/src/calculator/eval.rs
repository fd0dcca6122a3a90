//! `daybook eval`.

use std::convert::Infallible;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tables::{Content, Input, Line, read_expressions};
use value_core::{Spelling, Store};

use super::answers::Answers;
use super::expression::{SHIELD, parse};
use super::fields::Shown;
use crate::console::{Console, Status, complain};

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
    show: Vec<Shown>,
    /// Draw the thermograph of the one expression in this SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    thermograph: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let (mut answers, mut status) = (Answers::new(console, &arguments.show), Status::Passed);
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
            complain(format_args!("{error}{hint}"));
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
    let (label, input) = match path == Path::new("-") {
        true => ("standard input".to_owned(), Input::of_stream(io::stdin())),
        false => (path.display().to_string(), Input::open(path)),
    };
    let unreadable = || format!("cannot read {label}");
    let rows = input.and_then(|input| read_expressions(input, column)).with_context(unreadable)?;
    let mut status = Status::Passed;
    for row in rows {
        let Line { number, content } = row.with_context(unreadable)?;
        let fault = match content {
            // A lone word at the top is more likely a heading than a slip.
            Content::Data(word)
                if status == Status::Passed
                    && answers.is_empty()
                    && column.is_none()
                    && is_word(&word) =>
            {
                Some(anyhow!(
                    "`{word}` is no expression; if it is the header, give --column {word}"
                ))
            }
            Content::Data(text) => answers.add(text)?.err(),
            Content::Fault(fault) => Some(anyhow!(fault)),
            Content::Note(note) => {
                console.remark(format_args!("note: {label}, line {number}: {note}"));
                None
            }
        };
        if let Some(fault) = fault {
            complain(format_args!("{label}, line {number}: {fault}"));
            status = Status::Failed;
        }
    }
    ensure!(
        status == Status::Failed || !answers.is_empty(),
        "{}: it holds no expressions",
        unreadable()
    );
    Ok(status)
}

/// Letters alone, and not just downs.
fn is_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && text.contains(|c| c != 'v')
}

fn draw_thermograph(store: &Store, expressions: &[String], path: &Path) -> Result<()> {
    let [text] = expressions else {
        bail!("--thermograph draws one expression, and {} were given", expressions.len());
    };
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "--thermograph writes SVG, so the file's name must end in .svg");
    let value = parse(store, text)?;
    let title = store.name(value, Spelling::Unicode).unwrap_or_else(|_| text.clone());
    crate::console::save(path, report::thermograph(&store.thermograph(value)?, &title).as_bytes())
}
