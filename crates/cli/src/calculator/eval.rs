//! `daybook eval`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use daybook::tables::read_expressions;
use daybook::{Medium, Picture, Value};
use itertools::Itertools;

use super::answers::Answers;
use crate::advice::explained;
use crate::console::{Console, Status, complain, overwrite};
use crate::input::Rows;
use crate::rules::Rules;
use crate::shown::{Items, ShownParser};

const NOTATION: &str = "\
Notation:
  3  -3/4  0.75                numbers, whose denominator is a power of two
  *  *2                        nimbers
  ^  ^^  ^3  v                 ups and downs
  1/2*  ^3*2                   a number with ups and a nimber, with no space inside
  {1,*|0}  {1||0|-1}           Left's options and Right's; the longest run of bars divides first
  +-1                          the switch {1|-1}
  1 + ^  1 - ^  times(3,^)     sums, differences and multiples
  tiny(2)  cool(+-2,1)         operators
  temperature(+-2)             any field of --show
  nim(\"3,4\")                   the value of a position; `daybook play` lists the rulesets
  ^ > 0  * <> 0                comparisons; <> is \"confused with\"

Put an expression in single quotes, or the shell takes *, | and the brackets for its own.";

#[derive(clap::Args)]
#[command(after_help = NOTATION)]
#[command(group = clap::ArgGroup::new("picture").args(["thermograph", "tree"]).multiple(true))]
pub struct Arguments {
    /// Expressions, such as '{1||0|-1} + ^*' or 'cool(+-2,1/2)'
    #[arg(value_name = "EXPR", required_unless_present = "input", conflicts_with = "input")]
    expressions: Vec<String>,
    /// Read the expressions from a list, one a line, or from a CSV file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The column of the CSV file [default: the one headed `expression`, else `value`]
    #[arg(long, value_name = "NAME", conflicts_with = "expressions")]
    column: Option<String>,
    /// What to print of each value: fields, or expressions in G such as 'G+G' [default: value]
    #[arg(long, value_name = "ITEM,...", value_parser = ShownParser, allow_hyphen_values = true)]
    show: Vec<Items>,

    /// Draw the thermographs of the expressions, on the same axes, in this .svg or .tex file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "misere"])]
    thermograph: Option<PathBuf>,

    /// Draw the game trees of their canonical forms in this .svg, .tex or .dot file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "misere"])]
    tree: Option<PathBuf>,

    /// Replace a file that is not marked as a picture that daybook drew
    #[arg(long, requires = "picture")]
    force: bool,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let mut answers =
        Answers::new(console, arguments.rules.calculator()?, &arguments.show.concat())?;
    let mut status = Status::Passed;
    draw(arguments)?;
    for text in &arguments.expressions {
        if let Err(error) = answers.add(text.clone())? {
            let mut message = explained(&error);
            if ["+", "-", "|"].contains(&text.as_str()) {
                message += "\nAn expression with spaces in it needs quotation marks.";
            }
            complain(message);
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
    let rows = Rows::open(path, |input| read_expressions(input, column))?;
    rows.answer_all(console, &mut |row| {
        let text = row.data;
        // A lone word at the top is more likely a heading than a slip.
        if row.is_first && column.is_none() && is_word(&text) {
            return Ok(Err(anyhow!(
                "`{text}` is no expression; if it is the header, give --column {text}"
            )));
        }
        answers.add(text)
    })
}

/// Letters alone, and not just downs.
fn is_word(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) && text.contains(|c| c != 'v')
}

/// No picture is written unless all can be drawn.
fn draw(arguments: &Arguments) -> Result<()> {
    let Arguments { expressions, thermograph, tree, force, .. } = arguments;
    ensure!(tree.is_none() || tree != thermograph, "--tree and --thermograph need a file each");
    let mut drawn = Vec::new();
    for (picture, path) in [(Picture::Thermographs, thermograph), (Picture::Trees, tree)] {
        let Some(path) = path else { continue };
        let medium = Medium::of_path(path)?;
        daybook::check_picture(path, overwrite(*force))?;
        let values: Vec<Value> = expressions.iter().map(|text| text.parse()).try_collect()?;
        drawn.push((path, picture.of(&values, medium)?));
    }
    for (path, text) in drawn {
        daybook::save_picture(path, &text, overwrite(*force))?;
    }
    Ok(())
}
