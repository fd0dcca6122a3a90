//! `daybook play --table`.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rulesets::{Diagram, Kind};
use tables::{Cell, Column, Row, Table, counted};
use value_core::{Outcome, Store};

use super::question::{Question, named};
use crate::console::{Console, Format, Stdout};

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

/// A table is for a spreadsheet, so it is CSV unless JSON is asked for.
pub fn print(
    question: &Question,
    ruleset: &str,
    bound: u64,
    like: Option<&str>,
    console: &Console,
) -> Result<()> {
    let (store, fields, spelling) = (&Store::new(), &question.fields, question.spelling);
    let (kind, verdicts, forms, heaps, period) = console.with_progress(|progress| {
        let game = question.play.game(store, ruleset, progress)?;
        let (name, kind) = (game.entry().name, game.entry().kind);
        ensure!(
            kind != Kind::Partizan
                || matches!(game.diagram(game.entry().example)?, Diagram::Heaps(_)),
            "{name} is partizan and is not played on heaps; use daybook sweep"
        );
        let verdicts = (game.table(bound, like))
            .map_err(|error| question.advise(&format!("{name} table"), error, false))?;
        let heaps = verdicts.iter().map(|verdict| verdict.heaps.len()).min().unwrap_or(0);
        let is_valued =
            question.play.convention.misere && (kind == Kind::Partizan || !fields.is_empty());
        let forms: Vec<_> = (verdicts.iter().take(if is_valued { MISERE_ROWS } else { 0 }))
            .map(|verdict| question.misere_cells(&game, &verdict.position))
            .take_while(|found| found.as_ref().map_or(true, |found| found.is_reached))
            .try_collect()?;
        if is_valued && forms.len() < verdicts.len() {
            console.remark(format_args!(
                "note: values under misère play are in reach for the first {}",
                counted(forms.len(), "row")
            ));
        }
        Ok((kind, verdicts, forms, heaps, (heaps == 1).then(|| game.period()).flatten()))
    })?;
    let shown: Vec<_> = (verdicts.iter().enumerate().filter(|_| !fields.is_empty()))
        .map(|(index, verdict)| match forms.get(index) {
            Some(form) => Ok(form.shown.clone()),
            None => fields.of(store, verdict.value, spelling),
        })
        .try_collect()?;

    let mut columns =
        if kind == Kind::Partizan { ValueRow::columns() } else { GrundyRow::columns() };
    if kind == Kind::Scoring {
        columns.push(Column::new("score", "The mover's final lead."));
    }
    columns.extend((1..=heaps).map(|k| Column::new(format!("heap_{k}"), "One of its numbers.")));
    columns.extend(fields.columns());
    let table = Table::from_cells("", columns, verdicts.len(), |index, visit| {
        let verdict = &verdicts[index];
        let (position, outcome) = (verdict.position.clone(), verdict.outcome);
        if kind == Kind::Partizan {
            let value = match forms.get(index) {
                Some(form) => form.value.clone(),
                None => named(store, verdict.value, spelling).unwrap_or(Cell::Empty),
            };
            ValueRow { position, value, outcome }.visit(&mut *visit);
        } else {
            let row = GrundyRow {
                position,
                grundy: verdict.value.and_then(|value| store.as_nimber(value)),
                outcome,
                is_p_position: outcome == Some(Outcome::Previous),
                preperiod: period.map(|found| found.preperiod),
                period: period.map(|found| found.period),
            };
            row.visit(&mut *visit);
        }
        verdict.score.into_iter().for_each(|score| visit(Cell::Dyadic(score)));
        verdict.heaps[..heaps].iter().for_each(|&heap| visit(Cell::Natural(heap)));
        shown.get(index).into_iter().flatten().cloned().for_each(visit);
    });
    let mut out = BufWriter::new(Stdout);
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
