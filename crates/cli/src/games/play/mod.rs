//! `daybook play`.

mod answer;
mod fields;
mod file;
mod question;
mod table;

use std::io;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use rulesets::{Convention, Game};
use tables::Table;
use value_core::{Outcome, Player, Store};

use self::fields::Fields;
use self::question::Question;
use crate::calculator::{Items, ShownParser};
use crate::console::{Console, Format, Status, save};
use daybook::{Play, SUM};

/// The heaps that a diagram reaches.
const DIAGRAM_HEAPS: [u64; 2] = [20, 1_000];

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
    /// Write the losing squares of Wythoff's game as SVG, out to POSITION or to the table's N
    #[arg(
        long,
        visible_alias = "svg",
        value_name = "FILE",
        requires = "ruleset",
        conflicts_with = "sum"
    )]
    diagram: Option<PathBuf>,
    /// Let the search take E times as many steps before it gives up
    #[arg(long, value_name = "E", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

tables::row! {
    struct CatalogueRow {
        /// The ruleset, with example parameters.
        ruleset: String,
        /// An example position.
        example: &'static str,
        /// Partizan, impartial or scoring.
        kind: String,
        /// The rule.
        rule: &'static str,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let convention = Convention { misere: arguments.misere, pass: arguments.pass };
    let question = Question {
        play: Play { convention, effort: arguments.effort, is_outcome_enough: arguments.outcome },
        fields: Fields::new(&Items::of_all(&arguments.show), convention)?,
        is_described: console.format == Format::Table && arguments.input.is_none(),
        spelling: console.spelling(),
    };
    let position = arguments.ruleset.as_deref().zip(arguments.position.as_deref());
    if let Some((ruleset, text)) =
        arguments.sum.as_deref().map(|sum| (SUM, sum)).or(position).filter(|_| arguments.line)
    {
        console.print(&console.with_progress(|progress| {
            question.play.line(ruleset, text, question.spelling, progress)
        })?)?;
        return Ok(Status::Passed);
    }
    match (&arguments.input, &arguments.sum, arguments.ruleset.as_deref()) {
        (Some(path), _, ruleset) => {
            return file::answer(&question, ruleset, path, arguments.column.as_deref(), console);
        }
        (_, Some(sum), _) => {
            console.with_progress(|progress| question.of_sum(sum, progress))?.print(console)?
        }
        (.., Some(ruleset)) => play(&question, ruleset, arguments, console)?,
        (.., None) => list_rulesets(console)?,
    }
    Ok(Status::Passed)
}

fn play(
    question: &Question,
    ruleset: &str,
    arguments: &Arguments,
    console: &Console,
) -> Result<()> {
    let (store, position) = (Store::new(), arguments.position.as_deref());
    let game = Game::new(&store, ruleset, question.play.convention)?;
    if let Some(path) = &arguments.diagram {
        ensure!(
            game.name() == "wythoff" && question.play.convention == Convention::NORMAL,
            "--diagram draws only wythoff, under normal play and without the pass"
        );
        save(path, diagram(&game, arguments.table, position)?.as_bytes())?;
    }
    match (arguments.table, position, &arguments.diagram) {
        (Some(bound), ..) => table::print(question, ruleset, bound, position, console)?,
        (None, Some(position), _) => {
            let answer = console.with_progress(|progress| {
                question.of_position(
                    &store,
                    &question.play.game(&store, ruleset, progress)?,
                    position,
                )
            });
            answer?.print(console)?;
        }
        (None, None, Some(path)) => console.note(format_args!("Wrote {}", path.display()))?,
        (None, None, None) => bail!(
            "give a position, as in: daybook play '{}' '{}'",
            game.name(),
            game.entry().example
        ),
    }
    Ok(())
}

fn diagram(game: &Game, bound: Option<u64>, position: Option<&str>) -> Result<String> {
    let [least, most] = DIAGRAM_HEAPS;
    let square = |heaps: &[u64]| [heaps[0], heaps[1]];
    let analysis = position.map(|position| game.analyse(position)).transpose()?;
    let is_single = analysis.iter().all(|found| found.parts.is_empty());
    ensure!(is_single, "--diagram draws one position, not a sum");
    let queen = analysis.as_ref().map(|analysis| square(&analysis.verdict.heaps));
    let targets: Vec<_> = (analysis.iter().flat_map(|found| &found.winning_moves[Player::Left]))
        .map(|target| game.analyse(target).map(|found| square(&found.verdict.heaps)))
        .try_collect()?;
    let last = queen.into_iter().flatten().chain(bound).fold(least, u64::max);
    ensure!(last <= most, "a diagram reaches heaps of at most {most}, not {last}");
    let lost = game.table(last, None)?.into_iter().filter(|v| v.outcome == Some(Outcome::Previous));
    let lost = lost.map(|verdict| square(&verdict.heaps)).collect_vec();
    Ok(report::queens_board(last, &lost, queen.map(|queen| (queen, &targets[..]))))
}

fn list_rulesets(console: &Console) -> io::Result<()> {
    let rows = daybook::rulesets().into_iter().map(|entry| CatalogueRow {
        ruleset: entry.example_name(),
        example: entry.example,
        kind: entry.kind.to_string(),
        rule: entry.rule,
    });
    console.print(&Table::new("", rows.collect()))?;
    console.note("\nQuote a position for the shell: daybook play domineering '...|...'")
}
