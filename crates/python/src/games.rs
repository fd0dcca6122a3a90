//! The built-in rulesets.

use std::path::PathBuf;

use daybook::{Convention, Play, Spelling, Store, Table};
use essays::{Roster, Sweep, Witnesses};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::long;
use crate::numbers::fraction;
use crate::table::{Columns, Tables};
use crate::value::PyValue;

/// The name, the kind, an example and the rule of each.
#[pyfunction]
pub fn catalogue() -> Vec<(String, String, &'static str, &'static str)> {
    let line = |entry: &rulesets::Entry| {
        (entry.example_name(), entry.kind.to_string(), entry.example, entry.rule)
    };
    daybook::rulesets().into_iter().map(line).collect()
}

/// The fields of the class `Play`.
#[pyfunction]
pub fn play(
    py: Python<'_>,
    ruleset: String,
    position: String,
    misere: bool,
    pass_once: bool,
    effort: u32,
    outcome_only: bool,
) -> PyResult<Bound<'_, PyDict>> {
    let convention = Convention { misere, pass: pass_once };
    let play = Play { convention, effort, is_outcome_enough: outcome_only };
    let played = long::run(py, move |progress| Ok(play.solve(&ruleset, &position, progress)?))?;
    let fields = PyDict::new(py);
    fields.set_item("picture", played.picture())?;
    fields.set_item("ruleset", played.ruleset)?;
    fields.set_item("position", played.position)?;
    fields.set_item("value", played.value.map(PyValue))?;
    fields.set_item("score", played.score.map(|score| fraction(py, score)).transpose()?)?;
    fields.set_item("outcome", played.outcome.map(|outcome| outcome.letter()))?;
    fields.set_item("winning_moves", played.winning_moves)?;
    fields.set_item("lists_every_move", played.lists_every_move)?;
    Ok(fields)
}

#[pyfunction]
pub fn line(py: Python<'_>, ruleset: String, position: String, effort: u32) -> PyResult<Columns> {
    let play = Play { effort, ..Play::default() };
    long::run(py, move |progress| {
        Ok(Columns::of(&play.line(&ruleset, &position, Spelling::Ascii, progress)?, progress)?)
    })
}

#[pyfunction]
pub fn find(value: &Bound<'_, PyValue>, folder: Option<PathBuf>) -> PyResult<Columns> {
    let (shelved, handle) = value.get().0.handle();
    long::run(value.py(), move |progress| {
        let store = Store::new();
        let value = store.copy_of(&shelved, handle)?;
        let found = match folder {
            Some(folder) => Witnesses::read(&folder)?.find(&store, value),
            None => essays::find_witnesses(&store, value, progress),
        }?;
        let rows = found
            .iter()
            .map(|witness| witness.row(&store, Spelling::Ascii))
            .collect::<Result<_, _>>()?;
        Ok(Columns::of(&Table::new("", rows), progress)?)
    })
}

#[pyfunction]
pub fn sweep(py: Python<'_>, rulesets: Vec<String>, max_size: Option<usize>) -> PyResult<Tables> {
    long::run(py, move |progress| {
        let store = Store::new();
        let tables = Sweep::run(&store, &Roster::new(&rulesets, max_size)?, progress)?
            .tables(&store, Spelling::Ascii)?;
        Ok(Tables::new(move |visit| visit(&tables)))
    })
}
