//! `daybook play`.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use rulesets::{Analysis, CATALOGUE, Convention, Game, Kind, limits};
use tables::{Cell, Column, Name, Row, Table, grouped};
use value_core::{Outcome, Player, Store};

use crate::console::{Console, Format, Status, save};

/// The heaps that a diagram reaches.
const DIAGRAM_HEAPS: [u64; 2] = [20, 1_000];

#[derive(clap::Args)]
pub struct Arguments {
    /// The ruleset, with any parameters after a colon: subtraction:1,3,4
    ruleset: Option<String>,
    /// The position: rows such as '..|..', heaps such as 3,5, or edges such as a-b,b-c
    #[arg(allow_negative_numbers = true)]
    position: Option<String>,
    /// Whoever cannot move wins; impartial games only, and outcomes only
    #[arg(long, requires = "ruleset")]
    misere: bool,
    /// Once in the game either player may pass, but not when no move is left; impartial games only
    #[arg(long, requires = "ruleset")]
    pass: bool,
    /// Print as CSV the Grundy values and P-positions of heaps up to N, as many as POSITION has
    #[arg(long, value_name = "N", requires = "ruleset")]
    table: Option<u64>,
    /// Write the losing squares of Wythoff's game as SVG, out to POSITION or to the table's N
    #[arg(long, visible_alias = "svg", value_name = "FILE", requires = "ruleset")]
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

tables::row! {
    struct PlayRow {
        /// The ruleset, with its parameters.
        ruleset: String,
        /// The position.
        position: String,
        /// Its value, or the mover's final lead; empty where only the outcome is known.
        value: Cell<'static>,
        /// Who wins: L, R, P or N.
        outcome: Option<Outcome>,
        /// The positions that win, each after `Left: ` or `Right: ` in a partizan game.
        winning_moves: String,
        /// Whether those are all.
        lists_every_move: bool,
    }
}

tables::row! {
    struct GrundyRow {
        /// The position.
        position: String,
        /// Its Grundy value; empty under misère play.
        grundy: Option<u64>,
        /// P if the player to move loses, or else N.
        outcome: Option<Outcome>,
        /// Whether the player to move loses.
        is_p_position: bool,
        /// The first heap of the periodic part, if a period is proved.
        preperiod: Option<u64>,
        /// The proved period.
        period: Option<u64>,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let Some(ruleset) = &arguments.ruleset else {
        list_rulesets(console)?;
        return Ok(Status::Passed);
    };
    let store = Store::new();
    let convention = Convention { misere: arguments.misere, pass: arguments.pass };
    let mut game = Game::new(&store, ruleset, convention)?;
    game.set_effort(arguments.effort);
    let position = arguments.position.as_deref();
    if let Some(path) = &arguments.diagram {
        ensure!(
            game.name() == "wythoff" && convention == Convention::NORMAL,
            "--diagram draws only wythoff, under normal play and without the pass"
        );
        save(path, diagram(&game, arguments.table, position)?.as_bytes())?;
    }
    match (arguments.table, position, &arguments.diagram) {
        (Some(bound), ..) => print_table(&store, &game, bound, position, console)?,
        (None, Some(position), _) => {
            let analysis =
                game.analyse(position).map_err(|error| advise(&game, "position", error))?;
            print_analysis(&store, &game, &analysis, console)?;
        }
        (None, None, Some(path)) => console.note(format_args!("Wrote {}", path.display()))?,
        (None, None, None) => bail!(
            "give a position, as in: daybook play '{}' '{}'",
            game.name(),
            game.entry().example
        ),
    }
    Ok(Status::Passed)
}

/// Says what is refused, and what would work.
fn advise(game: &Game, subject: &str, error: rulesets::Error) -> anyhow::Error {
    let advice = match error {
        rulesets::Error::OutOfSteps { .. } => "; a larger --effort allows more",
        _ => "",
    };
    anyhow!("{} {subject}: {error}{advice}", game.entry().name)
}

fn diagram(game: &Game, bound: Option<u64>, position: Option<&str>) -> Result<String> {
    let [least, most] = DIAGRAM_HEAPS;
    let square = |heaps: &[u64]| [heaps[0], heaps[1]];
    let analysis = position.map(|position| game.analyse(position)).transpose()?;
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
    let rows = CATALOGUE.iter().map(|entry| CatalogueRow {
        ruleset: entry.example_name(),
        example: entry.example,
        kind: entry.kind.to_string(),
        rule: entry.rule,
    });
    console.print(&Table::new("", rows.collect()))?;
    console.note("\nQuote a position for the shell: daybook play domineering '...|...'")
}

fn print_analysis(
    store: &Store,
    game: &Game,
    analysis: &Analysis,
    console: &Console,
) -> Result<()> {
    let verdict = &analysis.verdict;
    let value = match verdict.value.map(|value| Name::new(store, value, console.spelling())) {
        Some(Ok(name)) => Cell::Name(Cow::Owned(name)),
        Some(Err(error)) => {
            console.note(format_args!("The value is left out: {error}."))?;
            Cell::Empty
        }
        None => verdict.score.map_or(Cell::Empty, Cell::Dyadic),
    };
    let moves = &analysis.winning_moves;
    let is_partizan = game.entry().kind == Kind::Partizan;
    if console.format != Format::Table {
        let of_side = |side: Player| moves[side].iter().map(move |to| format!("{side}: {to}"));
        let row = PlayRow {
            ruleset: game.name().to_owned(),
            position: verdict.position.clone(),
            value,
            outcome: verdict.outcome,
            winning_moves: match is_partizan {
                true => Player::BOTH.into_iter().flat_map(of_side).join("; "),
                false => moves[Player::Left].join("; "),
            },
            lists_every_move: analysis.lists_every_move,
        };
        return Ok(console.print(&Table::new("", vec![row]))?);
    }
    if !analysis.drawing.is_empty() {
        console.line(format_args!("{}\n", analysis.drawing))?;
    }
    match (&value, verdict.score) {
        (Cell::Empty, _) => console.line("value    (only the outcome is known)")?,
        (_, Some(_)) => console.line(format_args!("value    {value}, the mover's final lead"))?,
        (_, None) => console.line(format_args!("value    {value}"))?,
    }
    console.line(match verdict.outcome {
        Some(Outcome::Left) => "outcome  L: Left wins, whoever starts",
        Some(Outcome::Right) => "outcome  R: Right wins, whoever starts",
        Some(Outcome::Previous) => "outcome  P: whoever starts loses",
        Some(Outcome::Next) => "outcome  N: whoever starts wins",
        None => "outcome  a tie",
    })?;
    let players: &[&str] = if is_partizan { &["Left", "Right"] } else { &["The player to move"] };
    for (player, moves) in players.iter().zip(moves) {
        match &moves[..] {
            [] if !is_partizan && verdict.outcome == Some(Outcome::Next) => {
                console.line("\nThe player to move cannot, and so has won.")?
            }
            [] => console.line(format_args!("\n{player} has no winning move."))?,
            _ => console
                .line(format_args!("\n{player} wins by moving to\n  {}", moves.join("\n  ")))?,
        }
    }
    if !analysis.lists_every_move {
        let most = grouped(limits::LISTED_MOVES);
        console
            .line(format_args!("\nThere may be more: at most {most} are listed for a player."))?;
    }
    Ok(())
}

/// A table is for a spreadsheet, so it is CSV unless JSON is asked for.
fn print_table(
    store: &Store,
    game: &Game,
    bound: u64,
    like: Option<&str>,
    console: &Console,
) -> Result<()> {
    let (name, kind) = (game.entry().name, game.entry().kind);
    ensure!(
        kind != Kind::Partizan,
        "{name} is partizan and has no Grundy values; use daybook sweep"
    );
    let verdicts = game.table(bound, like).map_err(|error| advise(game, "table", error))?;
    let heaps = verdicts.iter().map(|verdict| verdict.heaps.len()).min().unwrap_or(0);
    let period = (heaps == 1).then(|| game.period()).flatten();

    let mut columns = GrundyRow::columns();
    if kind == Kind::Scoring {
        columns.push(Column::new("score", "The mover's final lead."));
    }
    columns.extend((1..=heaps).map(|k| Column::new(format!("heap_{k}"), "One of its numbers.")));
    let table = Table::from_cells("", columns, verdicts.len(), |index, visit| {
        let verdict = &verdicts[index];
        let row = GrundyRow {
            position: verdict.position.clone(),
            grundy: verdict.value.and_then(|value| store.as_nimber(value)),
            outcome: verdict.outcome,
            is_p_position: verdict.outcome == Some(Outcome::Previous),
            preperiod: period.map(|found| found.preperiod),
            period: period.map(|found| found.period),
        };
        row.visit(&mut *visit);
        verdict.score.into_iter().for_each(|score| visit(Cell::Dyadic(score)));
        verdict.heaps[..heaps].iter().for_each(|&heap| visit(Cell::Natural(heap)));
    });
    let mut out = BufWriter::new(io::stdout());
    match console.format {
        Format::Json | Format::Latex => console.print(&table)?,
        Format::Table | Format::Csv => table.write_csv(&mut out)?,
    }
    out.flush()?;
    if let Some(found) = period.filter(|_| !console.quiet) {
        writeln!(
            io::stderr(),
            "Proved: period {} from heap {} on.",
            found.period,
            found.preperiod
        )?;
    }
    Ok(())
}
