//! The table of all values, and what the script needs to filter, sort and save it.

use census::DayField;
use itertools::{Itertools, izip};
use maud::{Markup, PreEscaped, html};
use rustc_hash::FxHashMap;
use serde_json::json;
use tables::{Cell, Table};
use value_core::{Datum, Dyadic, Field, Outcome, Player, Spelling};
use value_view::term;
use value_view::typeset::{heading, who_wins};

use super::lookup::value_input;
use crate::error::Result;
use crate::page::{Page, cells, csv_file, packed};
use crate::pictured::{Pictured, PicturedValue};

/// The columns of `values.csv` that the table has. The thermographs stand after the value.
const COLUMNS: [PageColumn; 9] = [
    PageColumn::Id,
    PageColumn::Field(Field::Value),
    PageColumn::Field(Field::Birthday),
    PageColumn::Field(Field::Outcome),
    PageColumn::Field(Field::LeftStop),
    PageColumn::Field(Field::RightStop),
    PageColumn::Field(Field::Mean),
    PageColumn::Field(Field::Temperature),
    PageColumn::Rank,
];

/// A column of the table.
#[derive(Clone, Copy, PartialEq)]
enum PageColumn {
    Id,
    Field(Field),
    Rank,
}

impl PageColumn {
    /// Its name in the address, and on the page.
    fn key(self) -> &'static str {
        match self {
            PageColumn::Id => DayField::Id.name(),
            PageColumn::Field(field) => field.name(),
            PageColumn::Rank => "level",
        }
    }

    /// Whether a menu above the table filters by it. The outcome has buttons instead.
    fn has_menu(self) -> bool {
        !matches!(self, PageColumn::Id | PageColumn::Field(Field::Value | Field::Outcome))
    }

    /// Its cell in the row of `entry`.
    fn cell(self, pictured: &Pictured<'_>, entry: &PicturedValue) -> Result<Cell<'static>> {
        Ok(match self {
            PageColumn::Id => Cell::Natural(entry.id.index() as u64),
            PageColumn::Field(field) => {
                Cell::of_field(field, pictured.store, entry.value, Spelling::Ascii)?
            }
            PageColumn::Rank => Cell::Natural(pictured.structure.rank(entry.id).into()),
        })
    }
}

/// The kinds of value that have a button, each with its name.
const KINDS: [(&str, Criterion); 6] = [
    ("hot", Criterion::Hot),
    ("tepid", Criterion::Tepid),
    ("number", Criterion::Field(Field::IsNumber)),
    ("infinitesimal", Criterion::Field(Field::IsInfinitesimal)),
    ("all-small", Criterion::Field(Field::IsAllSmall)),
    ("self-negative", Criterion::Field(Field::IsSelfNegative)),
];

/// What makes a value one of a kind.
#[derive(Clone, Copy)]
enum Criterion {
    Hot,
    Tepid,
    /// This field is true of it.
    Field(Field),
}

impl Criterion {
    /// The ids of the values that meet it.
    fn members(self, pictured: &Pictured<'_>) -> Result<Vec<usize>> {
        let mut ids = Vec::new();
        for entry in &pictured.values {
            let is_met = match self {
                Criterion::Hot => entry.temperature > Dyadic::ZERO,
                Criterion::Tepid => entry.temperature == Dyadic::ZERO,
                Criterion::Field(field) => {
                    field.of(pictured.store, entry.value)? == Some(Datum::Truth(true))
                }
            };
            if is_met {
                ids.push(entry.id.index());
            }
        }
        Ok(ids)
    }
}

/// Adds the table with its controls. Save writes rows of `values`, which is the census's table of that name.
pub(crate) fn add(page: &mut Page, pictured: &Pictured<'_>, values: &Table<'_>) -> Result<()> {
    let mut rows: Vec<Vec<Cell<'static>>> = Vec::new();
    for entry in &pictured.values {
        rows.push(COLUMNS.iter().map(|column| column.cell(pictured, entry)).try_collect()?);
    }
    page.data("table", for_script(pictured, &rows, values)?);

    let sketches = sketches(pictured)?;
    // Few thermographs differ, so each is drawn once and used by reference.
    let distinct = sketches.iter().unique().collect_vec();
    let places: FxHashMap<_, usize> = distinct.iter().copied().zip(0..).collect();
    page.add(html! {
        (controls(&rows))
        table #value-table {
            thead { tr { @for column in COLUMNS {
                @let is_value = column == PageColumn::Field(Field::Value);
                th.number[!is_value] data-column=(column.key()) { button type="button" { (heading(column.key())) } }
                @if is_value { th { "thermograph" } }
            } } }
            tbody { @for (entry, row, sketch) in izip!(&pictured.values, &rows, &sketches) {
                tr { @for (column, cell) in COLUMNS.iter().zip(row) {
                    @match column {
                        PageColumn::Id => td { (entry.id) },
                        PageColumn::Field(Field::Value) => {
                            td { (entry.link()) }
                            td { svg viewBox="0 0 84 34" { use href={ "#t" (places[sketch]) } {} } }
                        }
                        _ => td { (cells::content(cell)) },
                    }
                } }
                "\n"
            } }
        }
        p {
            "Click a heading to sort. Values sort by mean and then by level, so a value comes before every greater one. The " a href="#key" { "key" } " explains each heading. The " (term("thermograph", "thermographs"))
            " share one scale: temperature runs upwards, greater values lie to the left, and the grey tick marks 0."
        }
        svg width="0" height="0" aria-hidden="true" { defs {
            @for (place, sketch) in distinct.into_iter().enumerate() {
                g id={ "t" (place) } fill="none" { (PreEscaped(sketch)) } "\n"
            }
        } }
    });
    Ok(())
}

/// What the script needs to filter and sort the `rows`, and to save those of `values`.
fn for_script(
    pictured: &Pictured<'_>,
    rows: &[Vec<Cell<'static>>],
    values: &Table<'_>,
) -> Result<serde_json::Value> {
    let texts = rows.iter().map(|row| row.iter().map(saved).collect_vec()).collect_vec();
    let spellings: Vec<String> = pictured
        .values
        .iter()
        .map(|entry| pictured.store.name(entry.value, Spelling::Ascii))
        .try_collect()?;
    let mut kinds = serde_json::Map::new();
    for (name, criterion) in KINDS {
        kinds.insert(name.to_owned(), criterion.members(pictured)?.into());
    }
    Ok(json!({
        "csv": packed(&csv_file(values)),
        "keys": COLUMNS.map(PageColumn::key),
        "cells": texts,
        "spellings": spellings,
        "kinds": kinds,
    }))
}

/// The text of `cell` as `values.csv` has it.
fn saved(cell: &Cell<'_>) -> String {
    match cell {
        Cell::Name(name) => name.in_csv().to_owned(),
        Cell::Dyadic(number) => number.decimal(),
        _ => cell.to_string(),
    }
}

/// The small thermograph of each value as SVG, all on one scale.
fn sketches(pictured: &Pictured<'_>) -> Result<Vec<String>> {
    let Pictured { store, values, .. } = pictured;
    let stops = values.iter().map(|entry| store.stop(entry.value, Player::Left));
    let farthest_stop = stops.map(|stop| stop.to_f64().abs()).fold(1.0, f64::max);
    let hottest = values.iter().map(|entry| entry.temperature.to_f64()).fold(1.0, f64::max);
    let mut sketches = Vec::new();
    for entry in values {
        let thermograph = store.thermograph(entry.value)?;
        sketches.push(value_view::sketch(&thermograph, farthest_stop, hottest).into_string());
    }
    Ok(sketches)
}

/// The buttons and menus above the table. They are hidden until the script is ready.
fn controls(rows: &[Vec<Cell<'static>>]) -> Markup {
    html! {
        div.controls #kinds hidden {
            @for (kind, _) in KINDS { button type="button" name="kind" value=(kind) { (kind) } }
            @for outcome in Outcome::ALL { button type="button" name="outcome" value=(outcome) { (who_wins(outcome)) } }
        }
        div.controls #filters hidden {
            @for (place, column) in COLUMNS.iter().enumerate() {
                @if column.has_menu() {
                    label { (heading(column.key())) select name=(column.key()) autocomplete="off" {
                        option value="" { "any" }
                        @for cell in choices(rows, place) { option value=(saved(cell)) { (cells::content(cell)) } }
                    } }
                }
            }
            label { "name holds" (value_input("name", "such as ^*")) }
            button #reset type="button" { "Reset" }
        }
        div.controls hidden {
            span #matches aria-live="polite" {}
            button #show-all type="button" { "Show all" }
            button #save type="button" {}
        }
    }
}

/// The distinct numbers in the column at `place`, in increasing order.
fn choices<'r>(rows: &'r [Vec<Cell<'static>>], place: usize) -> Vec<&'r Cell<'static>> {
    let mut cells = rows.iter().map(|row| &row[place]).unique_by(|cell| saved(cell)).collect_vec();
    cells.sort_by(|cell, other| number_in(cell).total_cmp(&number_in(other)));
    cells
}

fn number_in(cell: &Cell<'_>) -> f64 {
    saved(cell).parse().unwrap_or(0.0)
}
