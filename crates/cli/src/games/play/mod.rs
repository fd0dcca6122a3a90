//! `daybook play`.

mod description;
mod file;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use daybook::{Convention, Inquiry, Medium, Play, SUM};

use crate::console::{Console, Format, Status, overwrite};
use crate::shown::{Items, ShownParser};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("played").args(["ruleset", "sum", "input"]).multiple(true))]
pub struct Arguments {
    /// The ruleset, with any parameters after a colon: subtraction:1,3,4
    ruleset: Option<String>,
    /// The position: rows such as '..|..', heaps such as 3,5, or edges such as a-b,b-c; + joins several
    #[arg(allow_negative_numbers = true)]
    position: Option<String>,
    /// Play a sum of positions and values, such as 'domineering("..|..") + nim("3") + {3|0}'
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["ruleset", "input", "misere", "pass"])]
    sum: Option<String>,
    /// Read the positions from a list, one a line, or from a CSV file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "table", "diagram"])]
    input: Option<PathBuf>,
    /// The column of the CSV file [default: the one headed `position`]
    #[arg(long, value_name = "NAME", requires = "input", conflicts_with_all = ["position", "table", "diagram", "sum"])]
    column: Option<String>,
    /// Find only who wins, and one winning move for each player: this reaches far larger positions
    #[arg(long, requires = "played", conflicts_with_all = ["table", "show"])]
    outcome: bool,
    /// What else to print of the value: any items of `eval --show`
    #[arg(long, value_name = "ITEM,...", requires = "played", allow_hyphen_values = true)]
    #[arg(value_parser = ShownParser, hide_possible_values = true)]
    show: Vec<Items>,

    /// Print a line of best play for each player who may start
    #[arg(long, requires = "played", conflicts_with_all = ["input", "outcome", "show", "misere", "pass", "table", "diagram"])]
    line: bool,
    /// Whoever cannot move wins
    #[arg(long, requires = "played")]
    misere: bool,
    /// Once in the game either player may pass, but not when no move is left; impartial games only
    #[arg(long, requires = "played")]
    pass: bool,
    /// Print as CSV the values and outcomes of heaps up to N, as many as POSITION has
    #[arg(long, value_name = "N", requires = "ruleset", conflicts_with = "sum")]
    table: Option<u64>,
    /// Draw the losing squares of Wythoff's game in this .svg or .tex file, out to POSITION or to the table's N
    #[arg(
        long,
        visible_alias = "svg",
        value_name = "FILE",
        requires = "ruleset",
        conflicts_with = "sum"
    )]
    diagram: Option<PathBuf>,
    /// Replace a file that is not marked as a picture that daybook drew
    #[arg(long, requires = "diagram")]
    force: bool,
    /// Let the search take E times as many steps before it gives up
    #[arg(long, value_name = "E", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let convention = Convention { misere: arguments.misere, pass: arguments.pass };
    let play = Play { convention, effort: arguments.effort, is_outcome_enough: arguments.outcome };
    let inquiry = Inquiry::new(play, &arguments.show.concat(), console.spelling())?;

    if let Some(path) = &arguments.input {
        let ruleset = arguments.ruleset.as_deref().map(|name| play.ruleset(name)).transpose()?;
        let name = ruleset.as_ref().map(|ruleset| &*ruleset.name);
        return file::answer(&inquiry, name, path, arguments.column.as_deref(), console);
    }
    let (ruleset, position) = match (&arguments.sum, &arguments.ruleset) {
        (Some(sum), _) => (SUM, Some(&**sum)),
        (None, Some(ruleset)) => (&**ruleset, arguments.position.as_deref()),
        (None, None) => {
            console.print(&daybook::rulesets())?;
            console.note("\nQuote a position for the shell: daybook play domineering '...|...'")?;
            return Ok(Status::Passed);
        }
    };

    if let Some(path) = &arguments.diagram {
        draw(play, ruleset, path, arguments)?;
    }
    match (arguments.table, position, &arguments.diagram) {
        (Some(bound), ..) => table::print(&inquiry, ruleset, bound, position, console)?,
        (None, Some(position), _) if arguments.line => {
            let spelling = console.spelling();
            console
                .print(&console.with_progress(|progress| {
                    play.line(ruleset, position, spelling, progress)
                })?)?;
        }
        (None, Some(position), _) => solve(&inquiry, play, ruleset, position, console)?,
        (None, None, Some(path)) => console.note(format_args!("Wrote {}", path.display()))?,
        (None, None, None) => {
            let known = play.ruleset(ruleset)?;
            bail!("give a position, as in: daybook play '{}' '{}'", known.name, known.example);
        }
    }
    Ok(Status::Passed)
}

fn solve(
    inquiry: &Inquiry,
    play: Play,
    ruleset: &str,
    position: &str,
    console: &Console,
) -> Result<()> {
    let solution = console.with_progress(|progress| inquiry.solve(ruleset, position, progress))?;
    if let Some(reason) = &solution.left_out {
        console.note(format_args!("The value is left out: {reason}."))?;
    }
    match console.format {
        Format::Table => description::print(&solution, inquiry, play, console)?,
        _ => console.print(&inquiry.table_of(&solution))?,
    }
    Ok(())
}

fn draw(play: Play, ruleset: &str, path: &Path, arguments: &Arguments) -> Result<()> {
    let medium = Medium::of_path(path)?;
    let picture = play.diagram(ruleset, arguments.table, arguments.position.as_deref(), medium)?;
    Ok(daybook::save_picture(path, &picture, overwrite(arguments.force))?)
}
