//! The table of all values, and what the script needs to search, filter, sort and save it.

use census::DayField;
use itertools::Itertools;
use maud::{Markup, html};
use rustc_hash::FxHashMap;
use serde_json::json;
use tables::{Cell, ToCell};
use value_core::{Datum, Dyadic, Field, Outcome, Player, Spelling};
use value_view::term;
use value_view::typeset::{heading, who_wins};

use crate::error::Result;
use crate::page::Page;
use crate::page::cells::shown;
use crate::pictured::{Pictured, Shown};

/// The columns of `values.csv` that the table has. Its pictures follow the first two.
const COLUMNS: [Column; 9] = [
    Column::Id,
    Column::Field(Field::Value),
    Column::Field(Field::Birthday),
    Column::Field(Field::Outcome),
    Column::Field(Field::LeftStop),
    Column::Field(Field::RightStop),
    Column::Field(Field::Mean),
    Column::Field(Field::Temperature),
    Column::Rank,
];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Id,
    Field(Field),
    Rank,
}

impl Column {
    fn name(self) -> &'static str {
        match self {
            Column::Id => DayField::Id.name(),
            Column::Field(field) => field.name(),
            Column::Rank => DayField::Rank.name(),
        }
    }

    /// Its name in the address, and on the page.
    fn key(self) -> &'static str {
        if self == Column::Rank { "level" } else { self.name() }
    }
}

/// The ids of each kind of value that has a button.
fn kinds(Pictured { store, values, .. }: &Pictured<'_>) -> Result<Vec<(&'static str, Vec<usize>)>> {
    let mut kinds = ["hot", "tepid", "number", "infinitesimal", "all-small", "self-negative"]
        .map(|kind| (kind, Vec::new()));
    for shown in values {
        let holds = |field: Field| {
            field.of(store, shown.value).map(|datum| datum == Some(Datum::Truth(true)))
        };
        let truths = [
            shown.temperature > Dyadic::ZERO,
            shown.temperature == Dyadic::ZERO,
            holds(Field::IsNumber)?,
            holds(Field::IsInfinitesimal)?,
            holds(Field::IsAllSmall)?,
            holds(Field::IsSelfNegative)?,
        ];
        for ((_, ids), holds) in kinds.iter_mut().zip(truths) {
            ids.extend(holds.then_some(shown.id.index()));
        }
    }
    Ok(kinds.into())
}

fn cells(pictured: &Pictured<'_>, row: &Shown) -> Result<Vec<Cell<'static>>> {
    let cell = |column| match column {
        Column::Field(field) => Cell::of_field(field, pictured.store, row.value, Spelling::Ascii),
        Column::Id => Ok(row.id.to_cell().into_owned()),
        Column::Rank => Ok(Cell::Natural(pictured.structure.rank(row.id).into())),
    };
    Ok(COLUMNS.into_iter().map(cell).try_collect()?)
}

/// As `values.csv` has it.
fn saved(cell: &Cell<'_>) -> String {
    match cell {
        Cell::Name(name) => name.in_csv().to_owned(),
        Cell::Dyadic(number) => number.decimal(),
        _ => cell.to_string(),
    }
}

fn controls(rows: &[Vec<Cell<'static>>], kinds: &[(&str, Vec<usize>)]) -> Markup {
    let size = |cell: &Cell<'_>| saved(cell).parse::<f64>().unwrap_or(0.0);
    let choices = |place: usize| {
        let cells = rows.iter().map(move |row| &row[place]).unique_by(|cell| saved(cell));
        cells.sorted_by(|a, b| size(a).total_cmp(&size(b)))
    };
    html! {
        div.controls #kinds hidden {
            @for (kind, _) in kinds { button type="button" name="kind" value=(kind) { (kind) } }
            @for outcome in Outcome::ALL { button type="button" name="outcome" value=(outcome) { (who_wins(outcome)) } }
        }
        div.controls #filters hidden {
            @for (place, column) in COLUMNS.iter().enumerate().skip(2).filter(|it| *it.1 != Column::Field(Field::Outcome)) {
                label { (heading(column.key())) select name=(column.key()) autocomplete="off" {
                    option value="" { "any" }
                    @for cell in choices(place) { option value=(saved(cell)) { (shown(cell.clone()).1) } }
                } }
            }
            button #reset type="button" { "Reset" }
        }
        div.controls hidden {
            span #matches aria-live="polite" {}
            button #show-all type="button" { "Show all" }
            button #save type="button" {}
        }
    }
}

pub(crate) fn add(page: &mut Page, pictured: &Pictured<'_>) -> Result<()> {
    let Pictured { store, values, .. } = pictured;
    let rows: Vec<_> = values.iter().map(|row| cells(pictured, row)).try_collect()?;
    let texts = rows.iter().map(|row| row.iter().map(saved).collect_vec()).collect_vec();
    let spellings: Vec<String> =
        values.iter().map(|row| store.name(row.value, Spelling::Ascii)).try_collect()?;
    let kinds = kinds(pictured)?;
    let members =
        serde_json::Map::from_iter(kinds.iter().map(|(kind, ids)| (kind.to_string(), json!(ids))));
    let [columns, keys] = [Column::name, Column::key].map(|name| COLUMNS.map(name));
    page.data("table", json!({ "columns": columns, "keys": keys, "cells": texts, "spellings": spellings, "kinds": members }));

    let stops = values.iter().map(|row| store.stop(row.value, Player::Left));
    let reach = stops.map(|stop| stop.to_f64().abs()).fold(1.0, f64::max);
    let hottest = values.iter().map(|row| row.temperature.to_f64()).fold(1.0, f64::max);
    let sketch = |row: &Shown| {
        store.thermograph(row.value).map(|of| value_view::sketch(&of, reach, hottest).0)
    };
    let sketches: Vec<String> = values.iter().map(sketch).try_collect()?;
    // Few thermographs differ, so each is drawn once and used by reference.
    let distinct = sketches.iter().unique().collect_vec();
    let places: FxHashMap<_, usize> = distinct.iter().copied().zip(0..).collect();
    page.add(html! {
        (controls(&rows, &kinds))
        table #value-table {
            thead { tr { @for column in COLUMNS {
                th.number[column != Column::Field(Field::Value)] data-column=(column.key()) { button type="button" { (heading(column.key())) } }
                @if column == Column::Field(Field::Value) { th { "thermograph" } }
            } } }
            tbody { @for ((row, cells), sketch) in values.iter().zip(rows).zip(&sketches) {
                tr {
                    td { (row.id) }
                    td { (row.link()) }
                    td { svg viewBox="0 0 84 34" { use href={ "#t" (places[sketch]) } {} } }
                    @for cell in cells.into_iter().skip(2) { td { (shown(cell).1) } }
                }
                "\n"
            } }
        }
        p {
            "Click a heading to sort. The " a href="#key" { "key" } " explains each. The " (term("thermograph", "thermographs"))
            " share one scale: temperature runs upwards, greater values lie to the left, and the grey tick marks 0."
        }
        svg width="0" height="0" aria-hidden="true" { defs {
            @for (place, sketch) in distinct.into_iter().enumerate() {
                g id={ "t" (place) } fill="none" { (maud::PreEscaped(sketch)) } "\n"
            }
        } }
    });
    Ok(())
}
