//! The built-in rulesets.

use std::path::PathBuf;

use daybook::{Convention, Play, Spelling, UNWATCHED};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::raised;
use crate::long;
use crate::misere::Form;
use crate::numbers::fraction;
use crate::table::{Columns, Tables};
use crate::value::PyValue;

#[pyfunction]
pub fn catalogue() -> PyResult<Columns> {
    Columns::of(&daybook::rulesets(), UNWATCHED).map_err(raised)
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
    match played.misere_value {
        Some(value) => fields.set_item("value", Form::from(value))?,
        None => fields.set_item("value", played.value.map(PyValue::from))?,
    }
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
pub fn find(py: Python<'_>, value: &PyValue, folder: Option<PathBuf>) -> PyResult<Columns> {
    let value = value.value.clone();
    long::run(py, move |progress| {
        let found = daybook::find(&value, folder.as_deref(), Spelling::Ascii, progress)?;
        Ok(Columns::of(&found, progress)?)
    })
}

#[pyfunction]
pub fn sweep(py: Python<'_>, rulesets: Vec<String>, max_size: Option<usize>) -> PyResult<Tables> {
    long::run(py, move |progress| {
        Ok(Tables::of(daybook::sweep(&rulesets, max_size, progress)?.tables(Spelling::Ascii)?))
    })
}
