//! Selecting, checking and counting.

use daybook::{
    BigUint, Count, Counting, Coverage, Method, Question, Selection, Spelling, Table, Trial,
};
use expressions::split_items;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::days::Range;
use crate::long;
use crate::table::Columns;
use crate::value::PyValue;

fn listed(items: &str) -> Vec<&str> {
    if items.is_empty() { Vec::new() } else { split_items(items) }
}

/// `items` are those to show, to group by and to sort by.
#[pyfunction]
pub fn select(
    py: Python<'_>,
    range: Range,
    condition: Option<String>,
    items: [String; 3],
    limit: Option<usize>,
    only: Option<Vec<usize>>,
    pivot: bool,
) -> PyResult<(Columns, Vec<String>)> {
    long::run(py, move |progress| {
        let selection = Selection {
            only: only.as_deref(),
            ..Selection::new(
                condition.as_deref(),
                items.each_ref().map(|list| listed(list)),
                limit,
            )?
        };
        let selected = match pivot {
            true => range.domain()?.pivot(&selection, Spelling::Ascii, progress),
            false => range.domain()?.select(&selection, Spelling::Ascii, None, progress),
        }?;
        Ok((Columns::of(&selected.table, progress)?, selected.unnamed))
    })
}

/// A counterexample in words, and each variable that occurs with its value.
type Counterexample = (String, Vec<(&'static str, PyValue)>);
/// The cases, the failures and the undefined choices; the counterexamples and their items; what they are
/// among, and whether that is all.
type Checked = ([BigUint; 3], Vec<Counterexample>, Columns, String, bool);

#[pyfunction]
pub fn check(
    py: Python<'_>,
    range: Range,
    law: String,
    condition: Option<String>,
    show: String,
    limit: usize,
) -> PyResult<Checked> {
    long::run(py, move |progress| {
        let trial = Trial {
            law: &law,
            condition: condition.as_deref(),
            items: listed(&show),
            wanted: limit,
            spelling: Spelling::Ascii,
        };
        let daybook::Checked {
            cases,
            failures,
            undefined,
            counterexamples,
            columns,
            among,
            coverage,
            ..
        } = range.domain()?.check(&trial, progress)?;
        let shown = Table::of_rows(
            "",
            columns,
            counterexamples.iter().map(|example| example.cells.clone()).collect(),
        );
        let wrapped = |example: daybook::Counterexample| {
            (
                example.words,
                example.values.into_iter().map(|(name, value)| (name, PyValue(value))).collect(),
            )
        };
        Ok((
            [cases, failures, undefined],
            counterexamples.into_iter().map(wrapped).collect(),
            Columns::of(&shown, progress)?,
            among,
            coverage != Coverage::Part,
        ))
    })
}

#[pyfunction]
pub fn explain(py: Python<'_>, expression: String) -> PyResult<(String, Columns)> {
    long::run(py, move |progress| {
        let explanation = daybook::explain(&expression, Spelling::Ascii)?;
        Ok((explanation.text, Columns::of(&explanation.table, progress)?))
    })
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
