//! What is known of one position or sum, as cells of a table.

use itertools::Itertools;
use rulesets::{Analysis, Kind};
use tables::{Cell, Column, Row, Table};
use value_core::{Dyadic, Outcome, Player};

use super::inquiry::Inquiry;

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
        temperature: Option<Dyadic>,
    }
}

/// The answer to an [`Inquiry`] about one position or sum. Its values are written out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The ruleset, with its parameters, or `sum`.
    pub ruleset: String,
    /// Whether the ruleset is partizan, impartial or scoring.
    pub kind: Kind,
    /// Who wins, and how. Its handles belong to a store that is gone.
    pub analysis: Analysis,
    /// The value, or the mover's final lead. It is empty where only the outcome is known.
    pub value: Cell<'static>,
    /// The value as a sum, where that is shorter.
    pub as_sum: Option<String>,
    /// Why there is no value, where that is not plain.
    pub left_out: Option<String>,
    /// One cell for each of [`Inquiry::shown_columns`].
    pub shown: Vec<Cell<'static>>,
    pub(super) part_values: Vec<Cell<'static>>,
    /// The same, as a list in one cell.
    pub(super) all_part_values: Cell<'static>,
}

impl Inquiry {
    /// The columns of [`Solution::row`].
    pub fn columns(&self) -> Vec<Column> {
        [&PlayRow::columns(), self.shown_columns()].concat()
    }

    /// The table of one solution. That of a sum has further columns for its parts.
    pub fn table_of(&self, solution: &Solution) -> Table<'static> {
        let mut columns = self.columns();
        let mut cells = solution.row();
        let parts = &solution.analysis.parts;
        if !parts.is_empty() {
            columns.extend(SumRow::columns());
            let sum = SumRow {
                part_values: solution.all_part_values.clone(),
                part_temperatures: parts.iter().filter_map(|part| part.temperature).join("; "),
                winning_parts: solution.by_player(|side| {
                    solution.moves_in_parts(side).map(|(number, _)| number.to_string()).collect()
                }),
            };
            cells.extend(sum.cells());
        }
        Table::of_rows("", columns, vec![cells])
    }
}

impl Solution {
    /// One cell for each of [`Inquiry::columns`].
    pub fn row(&self) -> Vec<Cell<'static>> {
        let Analysis { verdict, winning_moves, lists_every_move, .. } = &self.analysis;
        let mut cells = PlayRow {
            ruleset: self.ruleset.clone(),
            position: verdict.position.clone(),
            value: self.value.clone(),
            outcome: verdict.outcome,
            winning_moves: self.by_player(|side| winning_moves[side].clone()),
            lists_every_move: *lists_every_move,
        }
        .cells();
        cells.extend(self.shown.iter().cloned());
        cells
    }

    /// A row for each part, if the position is a sum.
    pub fn parts(&self) -> Table<'static> {
        let numbered = (1..).zip(&self.analysis.parts).zip(&self.part_values);
        let rows = numbered.map(|((number, part), value)| PartRow {
            part: number,
            position: part.position.clone(),
            value: value.clone(),
            temperature: part.temperature,
        });
        Table::new("parts", rows.collect())
    }

    /// The players whose moves are listed: only one where both have the same.
    pub fn sides(&self) -> &'static [Player] {
        if self.kind == Kind::Partizan { &Player::BOTH } else { &[Player::Left] }
    }

    /// For each winning move in a sum, the number of its part and what it leaves there.
    pub fn moves_in_parts(&self, side: Player) -> impl Iterator<Item = (usize, &String)> {
        let numbered = (1..).zip(&self.analysis.parts);
        numbered.flat_map(move |(number, part)| {
            part.winning_moves[side].iter().map(move |to| (number, to))
        })
    }

    /// The `items` of each player, in one cell.
    fn by_player(&self, items: impl Fn(Player) -> Vec<String>) -> String {
        let mut labelled = Vec::new();
        for &side in self.sides() {
            let label =
                if self.kind == Kind::Partizan { format!("{side}: ") } else { String::new() };
            labelled.extend(items(side).into_iter().map(|item| format!("{label}{item}")));
        }
        labelled.join("; ")
    }
}
