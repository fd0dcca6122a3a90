//! The values and outcomes of all heaps up to a size.

use itertools::Itertools;
use rulesets::{Diagram, Evaluation, Game, Kind, Period};
use tables::{Cell, Column, Row, Table, Visitor};
use value_core::{Outcome, Store};
use work::Progress;

use super::inquiry::{Inquiry, MisereCells};
use crate::error::{Error, Result};

/// Under misère play each row's value takes a search of its own, so only the first rows have one.
const MISERE_ROWS: usize = 1_000;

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

tables::row! {
    struct ValueRow {
        /// The position.
        position: String,
        /// Its value; empty if that is out of reach, or its name is too long.
        value: Cell<'static>,
        /// Who wins: L, R, P or N.
        outcome: Option<Outcome>,
    }
}

/// The positions of a game on heaps, up to a size.
#[derive(Debug)]
#[non_exhaustive]
pub struct HeapTable<'a> {
    /// A row for each position.
    pub table: Table<'a>,
    /// The period of the values of single heaps, if one is proved.
    pub period: Option<Period>,
    /// How many of the first rows have their value under misère play, if the others are out of reach.
    pub rows_in_reach: Option<usize>,
}

/// All that the rows of a [`HeapTable`] are made from.
struct Rows<'a> {
    inquiry: &'a Inquiry,
    store: Store,
    kind: Kind,
    positions: Vec<Evaluation>,
    /// How many heaps every position has.
    heaps: usize,
    period: Option<Period>,
    /// The values of the first positions under misère play.
    misere_values: Vec<Cell<'static>>,
    /// The fields of each position. Empty if no field is shown.
    shown: Vec<Vec<Cell<'static>>>,
}

impl Inquiry {
    /// The positions of `ruleset` whose heaps are at most `bound`. They have as many heaps as the position
    /// `like`, if one is given.
    pub fn heap_table(
        &self,
        ruleset: &str,
        bound: u64,
        like: Option<&str>,
        progress: Progress<'_>,
    ) -> Result<HeapTable<'_>> {
        let store = Store::new();
        let game = self.play.game(&store, ruleset, progress)?;
        let entry = game.entry();
        if entry.kind == Kind::Partizan
            && !matches!(game.diagram(entry.example)?, Diagram::Heaps(_))
        {
            return Err(Error::NoHeaps(entry.name));
        }
        let positions = game.table(bound, like).map_err(|cause| Error::Search {
            subject: format!("{} table", entry.name),
            cause,
            has_outcome: false,
        })?;
        let heaps = positions.iter().map(|position| position.heaps.len()).min().unwrap_or(0);
        let period = if heaps == 1 { game.period() } else { None };

        // An impartial game has a column for its Grundy value, and none for its value under misère play.
        let wants_misere_values = self.play.convention.misere
            && (entry.kind == Kind::Partizan || !self.fields.is_empty());
        let forms =
            if wants_misere_values { self.misere_rows(&game, &positions)? } else { Vec::new() };
        let rows_in_reach =
            (wants_misere_values && forms.len() < positions.len()).then_some(forms.len());
        drop(game);

        let (misere_values, mut shown): (Vec<_>, Vec<_>) =
            forms.into_iter().map(|form| (form.value, form.shown)).unzip();
        if !self.fields.is_empty() {
            for position in &positions[shown.len()..] {
                shown.push(self.shown(&store, position.value)?);
            }
        }
        let rows = Rows {
            inquiry: self,
            store,
            kind: entry.kind,
            positions,
            heaps,
            period,
            misere_values,
            shown,
        };
        let table =
            Table::from_cells("", rows.columns(), rows.positions.len(), move |row, visit| {
                rows.visit(row, visit);
            });
        Ok(HeapTable { table, period, rows_in_reach })
    }

    /// The cells of the first `positions` under misère play, up to the first whose value is out of reach.
    fn misere_rows(&self, game: &Game<'_>, positions: &[Evaluation]) -> Result<Vec<MisereCells>> {
        let mut rows = Vec::new();
        for position in positions.iter().take(MISERE_ROWS) {
            match self.misere_cells(game, &position.position)? {
                Some(cells) if cells.is_reached => rows.push(cells),
                _ => break,
            }
        }
        Ok(rows)
    }
}

impl Rows<'_> {
    fn columns(&self) -> Vec<Column> {
        let mut columns =
            if self.kind == Kind::Partizan { ValueRow::columns() } else { GrundyRow::columns() };
        if self.kind == Kind::Scoring {
            columns.push(Column::new("score", "The mover's final lead."));
        }
        let heaps =
            (1..=self.heaps).map(|k| Column::new(format!("heap_{k}"), "One of its numbers."));
        columns
            .into_iter()
            .chain(heaps)
            .chain(self.inquiry.shown_columns().iter().cloned())
            .collect_vec()
    }

    fn visit(&self, row: usize, visit: Visitor<'_>) {
        let evaluation = &self.positions[row];
        let position = evaluation.position.clone();
        let outcome = evaluation.outcome;
        if self.kind == Kind::Partizan {
            let value = match self.misere_values.get(row) {
                Some(value) => value.clone(),
                None => self.inquiry.name(&self.store, evaluation.value).unwrap_or_default(),
            };
            ValueRow { position, value, outcome }.visit(&mut *visit);
        } else {
            let row = GrundyRow {
                position,
                grundy: evaluation.value.and_then(|value| self.store.as_nimber(value)),
                outcome,
                is_p_position: outcome == Some(Outcome::Previous),
                preperiod: self.period.map(|period| period.preperiod),
                period: self.period.map(|period| period.period),
            };
            row.visit(&mut *visit);
        }
        if let Some(score) = evaluation.score {
            visit(Cell::Dyadic(score));
        }
        for &heap in &evaluation.heaps[..self.heaps] {
            visit(Cell::Natural(heap));
        }
        for cell in self.shown.get(row).into_iter().flatten() {
            visit(cell.clone());
        }
    }
}
