//! The built-in rulesets.

use daybook::{Convention, Play};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rulesets::CATALOGUE;

use crate::long;
use crate::numbers::fraction;
use crate::value::PyValue;

/// The name, the kind, an example and the rule of each.
#[pyfunction]
pub fn catalogue() -> Vec<(String, String, &'static str, &'static str)> {
    let line = |entry: &rulesets::Entry| {
        (entry.example_name(), entry.kind.to_string(), entry.example, entry.rule)
    };
    CATALOGUE.iter().map(line).collect()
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
