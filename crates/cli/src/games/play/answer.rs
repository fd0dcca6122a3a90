//! What `play` says of one position or sum.

use std::io;

use itertools::Itertools;
use rulesets::{Analysis, limits};
use tables::{Cell, Column, Row, Table, grouped};
use value_core::{Outcome, Player};

use crate::console::{Console, Format};

tables::row! {
    struct PlayRow {
        /// The ruleset, with its parameters, or `sum`.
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
    /// What a sum adds to its row.
    struct SumRow {
        /// The value of each part.
        part_values: Cell<'static>,
        /// The temperature of each part.
        part_temperatures: String,
        /// For each winning move, the number of the part that it is made in.
        winning_parts: String,
    }
}

tables::row! {
    struct PartRow {
        /// Its number, from 1.
        part: usize,
        /// The part.
        position: String,
        /// Its value.
        value: Cell<'static>,
        /// Its temperature.
        temperature: Option<value_core::Dyadic>,
    }
}

/// An analysis with its values named, so that it needs no store.
pub struct Answer {
    pub ruleset: String,
    pub analysis: Analysis,
    pub is_partizan: bool,
    pub value: Cell<'static>,
    /// The value as a sum, where that is shorter.
    pub sum: Option<String>,
    /// What a person is told after the value.
    pub gloss: &'static str,
    /// Why there is no value, where that is not plain.
    pub note: Option<String>,
    /// The values of the parts, one by one and as a list.
    pub part_values: (Vec<Cell<'static>>, Cell<'static>),
    pub shown: Vec<(Column, Cell<'static>)>,
    /// Whether the search stopped at each player's first winning move.
    pub has_first_moves: bool,
}

/// The columns of [`Answer::cells`], with those of the fields that are shown.
pub fn columns(shown: impl IntoIterator<Item = Column>) -> Vec<Column> {
    PlayRow::columns().into_iter().chain(shown).collect()
}

fn cells_of(row: &impl Row) -> Vec<Cell<'static>> {
    let mut cells = Vec::new();
    row.visit(|cell| cells.push(cell.into_owned()));
    cells
}

pub fn table_of<'r>(columns: Vec<Column>, rows: &'r [Vec<Cell<'static>>]) -> Table<'r> {
    Table::from_cells("", columns, rows.len(), |index, visit| {
        rows[index].iter().cloned().for_each(visit)
    })
}

impl Answer {
    pub fn cells(&self) -> Vec<Cell<'static>> {
        let Analysis { verdict, winning_moves, lists_every_move, .. } = &self.analysis;
        let mut cells = cells_of(&PlayRow {
            ruleset: self.ruleset.clone(),
            position: verdict.position.clone(),
            value: self.value.clone(),
            outcome: verdict.outcome,
            winning_moves: self.by_player(|side| winning_moves[side].clone()),
            lists_every_move: *lists_every_move,
        });
        cells.extend(self.shown.iter().map(|(_, cell)| cell.clone()));
        cells
    }

    pub fn print(&self, console: &Console) -> io::Result<()> {
        if let Some(note) = &self.note {
            console.note(format_args!("The value is left out: {note}."))?;
        }
        if console.format == Format::Table {
            return self.describe(console);
        }
        let shown = self.shown.iter().map(|(column, _)| column.clone());
        let (mut columns, mut cells) = (columns(shown), self.cells());
        let parts = &self.analysis.parts;
        if !parts.is_empty() {
            columns.extend(SumRow::columns());
            cells.extend(cells_of(&SumRow {
                part_values: self.part_values.1.clone(),
                part_temperatures: parts.iter().filter_map(|part| part.temperature).join("; "),
                winning_parts: self.by_player(|side| {
                    self.moves_in_parts(side).map(|(number, _)| number.to_string()).collect()
                }),
            }));
        }
        console.print(&table_of(columns, &[cells]))
    }

    /// The players whose moves are listed: one where both have the same.
    fn sides(&self) -> &'static [Player] {
        if self.is_partizan { &Player::BOTH } else { &[Player::Left] }
    }

    /// The items of each player, in one cell.
    fn by_player(&self, items: impl Fn(Player) -> Vec<String>) -> String {
        let of_side = |&side: &Player| {
            let label = if self.is_partizan { format!("{side}: ") } else { String::new() };
            items(side).into_iter().map(move |item| format!("{label}{item}"))
        };
        self.sides().iter().flat_map(of_side).join("; ")
    }

    /// For each winning move in a sum, the number of its part and what it leaves there.
    fn moves_in_parts(&self, side: Player) -> impl Iterator<Item = (usize, &String)> {
        (1..).zip(&self.analysis.parts).flat_map(move |(number, part)| {
            part.winning_moves[side].iter().map(move |to| (number, to))
        })
    }

    fn describe(&self, console: &Console) -> io::Result<()> {
        let Analysis { verdict, drawing, parts, lists_every_move, .. } = &self.analysis;
        if !parts.is_empty() {
            let rows =
                (1..).zip(parts).zip(&self.part_values.0).map(|((number, part), value)| PartRow {
                    part: number,
                    position: part.position.clone(),
                    value: value.clone(),
                    temperature: part.temperature,
                });
            console.print(&Table::new("", rows.collect()))?;
            console.line("")?;
        } else if !drawing.is_empty() {
            console.line(format_args!("{drawing}\n"))?;
        }
        let value = match &self.value {
            Cell::Empty => "(only the outcome is known)".to_owned(),
            value => format!("{value}{}", self.gloss),
        };
        let outcome = match verdict.outcome {
            Some(Outcome::Left) => "L: Left wins, whoever starts",
            Some(Outcome::Right) => "R: Right wins, whoever starts",
            Some(Outcome::Previous) => "P: whoever starts loses",
            Some(Outcome::Next) => "N: whoever starts wins",
            None => "a tie",
        };
        let mut lines = vec![("value", value)];
        lines.extend(self.sum.iter().map(|sum| ("", format!("= {sum}"))));
        lines.push(("outcome", outcome.to_owned()));
        lines.extend(
            self.shown
                .iter()
                .map(|(column, cell)| (column.name(), cell.spelled(console.spelling()))),
        );
        let width = lines.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        for (name, text) in lines {
            console.line(format!("{name:width$}  {text}").trim_end())?;
        }
        for &side in self.sides() {
            console.line(format_args!("\n{}", self.how_to_win(side)))?;
        }
        match (lists_every_move, self.has_first_moves) {
            (true, _) => Ok(()),
            (false, true) => console.line("\nThere may be more: the search stops at the first."),
            (false, false) => console.line(format_args!(
                "\nThere may be more: at most {} are listed for a player.",
                grouped(limits::LISTED_MOVES)
            )),
        }
    }

    fn how_to_win(&self, side: Player) -> String {
        let Analysis { verdict, winning_moves, parts, .. } = &self.analysis;
        let player =
            if self.is_partizan { side.to_string() } else { "The player to move".to_owned() };
        let outright = [Outcome::Left, Outcome::Right][side];
        let wins = [Some(outright), Some(Outcome::Next)].contains(&verdict.outcome);
        match (&winning_moves[side][..], parts.is_empty()) {
            ([], _) if !wins => format!("{player} has no winning move."),
            ([], true) if self.is_partizan => {
                format!("{player} cannot move, and so wins by starting.")
            }
            ([], true) => format!("{player} cannot, and so has won."),
            ([], false) => format!("{player} has a winning move beyond those that are tried."),
            (moves, true) => format!("{player} wins by moving to\n  {}", moves.join("\n  ")),
            (_, false) => {
                let moves = self.moves_in_parts(side);
                let mut lines = moves.map(|(number, to)| format!("in part {number} to {to}"));
                format!("{player} wins by moving\n  {}", lines.join("\n  "))
            }
        }
    }
}
