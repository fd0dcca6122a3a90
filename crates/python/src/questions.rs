//! Selecting, checking and counting.

use daybook::{Count, Counting, Method, Question, Selection, Spelling};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use value_core::expression::split_items;

use crate::days::Range;
use crate::long;
use crate::table::Columns;
use crate::value::PyValue;

/// `items` are those to show, to group by and to sort by.
#[pyfunction]
pub fn select(
    py: Python<'_>,
    range: Range,
    condition: Option<String>,
    items: [String; 3],
    limit: Option<usize>,
) -> PyResult<(Columns, Vec<String>)> {
    long::run(py, move |progress| {
        let items = items
            .each_ref()
            .map(|list| if list.is_empty() { Vec::new() } else { split_items(list) });
        let selection = Selection::new(condition.as_deref(), items, limit)?;
        let selected = range.read()?.select(&selection, Spelling::Ascii, progress)?;
        Ok((Columns::of(&selected.table, progress)?, selected.unnamed))
    })
}

/// Each variable that occurs, with its value.
type Counterexample = Vec<(&'static str, PyValue)>;

/// The cases, the failures, the counterexamples, and the choices for which the law is undefined.
#[pyfunction]
pub fn check(
    py: Python<'_>,
    range: Range,
    law: String,
    condition: Option<String>,
    limit: usize,
) -> PyResult<(u64, u64, Vec<Counterexample>, u64)> {
    let checked = long::run(py, move |progress| {
        Ok(range.read()?.check(&law, condition.as_deref(), limit, Spelling::Ascii, progress)?)
    })?;
    let wrapped = |example: daybook::Counterexample| {
        example.values.into_iter().map(|(name, value)| (name, PyValue(value))).collect()
    };
    Ok((
        checked.cases,
        checked.failures,
        checked.counterexamples.into_iter().map(wrapped).collect(),
        checked.undefined,
    ))
}

/// What `count` is asked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    what: String,
    day: u32,
    universe: String,
    misere: bool,
    condition: Option<String>,
    below: Option<String>,
}

/// An exact count is an int, bounds are a pair, and an estimate is a triple. Bounds take an `effort`, and
/// an estimate a `seed` too.
#[pyfunction]
pub fn count(
    py: Python<'_>,
    request: Request,
    recompute: bool,
    effort: Option<u32>,
    seed: Option<u64>,
) -> PyResult<Bound<'_, PyAny>> {
    let Request { what, day, universe, misere: is_misere, condition, below } = request;
    let method = match (effort, seed) {
        (Some(effort), Some(seed)) => Method::Estimate { effort, seed },
        (Some(effort), None) => Method::Bounds { effort },
        (None, _) => Method::Exact,
    };
    let figure = long::run(py, move |progress| {
        let question = Question {
            subject: what.parse()?,
            day,
            universe: universe.parse()?,
            is_misere,
            below,
            method,
        };
        Ok(Counting { question, condition, recompute }.figure(progress)?)
    })?;
    match figure.count {
        Count::Exact(count) => count.into_bound_py_any(py),
        Count::Bounds { lower, upper } => (lower, upper).into_bound_py_any(py),
        Count::Estimate(estimate) => {
            (estimate.value, estimate.lower, estimate.upper).into_bound_py_any(py)
        }
    }
}
