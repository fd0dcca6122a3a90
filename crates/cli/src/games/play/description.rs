//! What `play` tells a person about one position or sum.

use std::io;

use daybook::rules::{Analysis, Kind, limits};
use daybook::tables::grouped;
use daybook::{Cell, Inquiry, Outcome, Play, Player, Solution};
use itertools::Itertools;

use crate::console::Console;

/// Prints the position, its value and outcome, and how each player wins.
pub fn print(
    solution: &Solution,
    inquiry: &Inquiry,
    play: Play,
    console: &Console,
) -> io::Result<()> {
    let Analysis { verdict, drawing, parts, lists_every_move, .. } = &solution.analysis;
    if !parts.is_empty() {
        console.print(&solution.parts())?;
        console.line("")?;
    } else if !drawing.is_empty() {
        console.line(format_args!("{drawing}\n"))?;
    }

    let mut lines = vec![("value", value_in_words(solution, play))];
    if let Some(sum) = &solution.as_sum {
        lines.push(("", format!("= {sum}")));
    }
    lines.push(("outcome", outcome_in_words(verdict.outcome).to_owned()));
    for (column, cell) in inquiry.shown_columns().iter().zip(&solution.shown) {
        lines.push((column.name(), cell.spelled(console.spelling())));
    }
    console.labelled_lines(&lines)?;

    for &side in solution.sides() {
        console.line(format_args!("\n{}", how_to_win(solution, side)))?;
    }
    if *lists_every_move {
        Ok(())
    } else if play.is_outcome_enough {
        console.line("\nThere may be more: the search stops at the first.")
    } else {
        let most = grouped(limits::LISTED_MOVES);
        console.line(format_args!("\nThere may be more: at most {most} are listed for a player."))
    }
}

fn value_in_words(solution: &Solution, play: Play) -> String {
    let value = &solution.value;
    match solution.kind {
        _ if *value == Cell::Empty => "(only the outcome is known)".to_owned(),
        Kind::Scoring => format!("{value}, the mover's final lead"),
        Kind::Partizan if play.convention.misere => format!("{value}, under misère play"),
        _ if play.convention.misere => format!("{value}, under misère play among impartial games"),
        _ => value.to_string(),
    }
}

fn outcome_in_words(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Left) => "L: Left wins, whoever starts",
        Some(Outcome::Right) => "R: Right wins, whoever starts",
        Some(Outcome::Previous) => "P: whoever starts loses",
        Some(Outcome::Next) => "N: whoever starts wins",
        None => "a tie",
    }
}

/// The winning moves of `side`, or why there is none to list.
fn how_to_win(solution: &Solution, side: Player) -> String {
    let Analysis { verdict, winning_moves, parts, .. } = &solution.analysis;
    let is_partizan = solution.kind == Kind::Partizan;
    let is_sum = !parts.is_empty();
    let player = if is_partizan { side.to_string() } else { "The player to move".to_owned() };
    let outright = [Outcome::Left, Outcome::Right][side];
    let wins_by_starting = [Some(outright), Some(Outcome::Next)].contains(&verdict.outcome);
    match &winning_moves[side][..] {
        [] if !wins_by_starting => format!("{player} has no winning move."),
        [] if is_sum => format!("{player} has a winning move beyond those that are tried."),
        [] if is_partizan => format!("{player} cannot move, and so wins by starting."),
        [] => format!("{player} cannot, and so has won."),
        _ if is_sum => {
            let moves = solution.moves_in_parts(side);
            let mut lines = moves.map(|(number, to)| format!("in part {number} to {to}"));
            format!("{player} wins by moving\n  {}", lines.join("\n  "))
        }
        moves => format!("{player} wins by moving to\n  {}", moves.join("\n  ")),
    }
}
