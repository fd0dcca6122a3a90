//! The table of all values, and what the script needs to search, filter, sort and save it.

use std::collections::hash_map::Entry;

use census::DayField;
use itertools::Itertools;
use maud::{Markup, html};
use rustc_hash::FxHashMap;
use serde_json::json;
use tables::{Cell, ToCell};
use value_core::{Field, Player, Spelling, Value};

use crate::error::Result;
use crate::figures;
use crate::page::Page;
use crate::page::cells::{heading, shown};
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

    fn label(self) -> String {
        if self == Column::Rank { "level".to_owned() } else { heading(self.name()) }
    }
}

/// A box in which a value is typed.
pub(crate) fn value_input(id: &str, example: &str) -> Markup {
    html! {
        input id=(id) type="search" placeholder=(example) autocomplete="off" autocapitalize="off"
            autocorrect="off" spellcheck="false";
    }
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

fn controls(rows: &[Vec<Cell<'static>>]) -> Markup {
    let size = |cell: &Cell<'_>| saved(cell).parse::<f64>().unwrap_or(0.0);
    let choices = |place: usize| {
        let cells = rows.iter().map(move |row| &row[place]).unique_by(|cell| saved(cell));
        cells.sorted_by(|a, b| size(a).total_cmp(&size(b)))
    };
    html! {
        div.controls hidden {
            label { "Search" (value_input("search", "{0|*}, up, 0.5, 1|-1, part of a name, or #id")) }
        }
        p #found aria-live="polite" {}
        div.controls #filters hidden {
            @for (place, column) in COLUMNS.iter().enumerate().skip(2) {
                label { (column.label()) select name=(column.name()) autocomplete="off" {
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

/// The options of each value as places in this list, which begins with the day's own values and
/// goes on with any options that the day lacks.
fn options(Pictured { store, values, .. }: &Pictured<'_>) -> Result<Vec<[Vec<usize>; 2]>> {
    let mut games: Vec<Value> = values.iter().map(|shown| shown.value).collect();
    let mut places: FxHashMap<Value, usize> = games.iter().copied().zip(0..).collect();
    let mut forms = Vec::new();
    while let Some(&game) = games.get(forms.len()) {
        let mut form = [Vec::new(), Vec::new()];
        for side in Player::BOTH {
            for &option in store.options(game, side)? {
                if let Entry::Vacant(vacancy) = places.entry(option) {
                    vacancy.insert(games.len());
                    games.push(option);
                }
                form[side].push(places[&option]);
            }
            form[side].sort_unstable();
        }
        forms.push(form);
    }
    Ok(forms)
}

pub(crate) fn section(page: &mut Page, pictured: &Pictured<'_>) -> Result<()> {
    let Pictured { store, day, values, .. } = pictured;
    page.section("values", &format!("The values of day {}", day.number()));
    page.paragraph(
        "Type a value in any form to look it up, and click a heading to sort. The thermographs share \
         one scale: temperature runs upwards, greater values lie to the left, and the grey tick marks 0.",
    );
    let rows: Vec<_> = values.iter().map(|row| cells(pictured, row)).try_collect()?;
    let texts = rows.iter().map(|row| row.iter().map(saved).collect_vec()).collect_vec();
    page.data("table", json!({ "columns": COLUMNS.map(Column::name), "cells": texts }));
    page.data("options", json!(options(pictured)?));

    let stops = values.iter().map(|row| store.stop(row.value, Player::Left));
    let reach = stops.map(|stop| stop.to_f64().abs()).fold(1.0, f64::max);
    let hottest = values.iter().map(|row| row.temperature.to_f64()).fold(1.0, f64::max);
    let sketch =
        |row: &Shown| store.thermograph(row.value).map(|of| figures::sketch(&of, reach, hottest).0);
    let sketches: Vec<String> = values.iter().map(sketch).try_collect()?;
    // Few thermographs differ, so each is drawn once and used by reference.
    let distinct = sketches.iter().unique().collect_vec();
    let places: FxHashMap<_, usize> = distinct.iter().copied().zip(0..).collect();
    page.add(html! {
        (controls(&rows))
        table #value-table {
            thead { tr { @for column in COLUMNS {
                th.number[column != Column::Field(Field::Value)] data-column=(column.name()) { button type="button" { (column.label()) } }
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
        svg width="0" height="0" aria-hidden="true" { defs {
            @for (place, sketch) in distinct.into_iter().enumerate() {
                g id={ "t" (place) } fill="none" { (maud::PreEscaped(sketch)) } "\n"
            }
        } }
    });
    Ok(())
}
