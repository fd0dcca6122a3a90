//! Selecting, checking and counting.

use daybook::{
    BigUint, Count, Counting, Coverage, Method, Pairs, Question, Selection, Spelling, Table, Trial,
    split_items,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::Failure;
use crate::long;
use crate::range::Chosen;
use crate::table::Columns;
use crate::value::PyValue;

/// The items of some lists such as `mean, G+G`.
fn items(lists: &[String]) -> Vec<&str> {
    lists.iter().filter(|list| !list.is_empty()).flat_map(|list| split_items(list)).collect()
}

fn pairs(name: Option<&str>) -> Result<Option<Pairs>, Failure> {
    Ok(name.map(str::parse).transpose()?)
}

/// What `select` is asked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct SelectRequest {
    #[pyo3(default)]
    condition: Option<String>,
    #[pyo3(default)]
    show: Vec<String>,
    #[pyo3(default)]
    by: Vec<String>,
    #[pyo3(default)]
    total: Option<String>,
    #[pyo3(default)]
    sort: Vec<String>,
    #[pyo3(default)]
    limit: Option<usize>,
    pivot: bool,
    #[pyo3(default)]
    pairs: Option<String>,
    #[pyo3(default)]
    only: Option<Vec<usize>>,
}

/// The table, and a sentence for each cell that is left empty.
#[pyfunction]
pub fn select(
    py: Python<'_>,
    chosen: Chosen,
    request: SelectRequest,
) -> PyResult<(Columns, Vec<String>)> {
    long::run(py, move |progress| {
        let selection = Selection {
            condition: request.condition.as_deref(),
            show: items(&request.show),
            by: items(&request.by),
            total: request.total.as_deref(),
            pivot: request.pivot,
            sort: items(&request.sort).into_iter().map(Into::into).collect(),
            limit: request.limit,
            pairs: pairs(request.pairs.as_deref())?,
            only: request.only.as_deref(),
        };
        let selected = chosen.domain()?.select(&selection, Spelling::Ascii, progress)?;
        Ok((Columns::of(&selected.table, progress)?, selected.unnamed))
    })
}

/// What `check` is asked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct CheckRequest {
    law: String,
    condition: Option<String>,
    show: Vec<String>,
    limit: usize,
    pairs: Option<String>,
    only: Option<Vec<usize>>,
}

/// What the class `Checked` is made from.
#[derive(IntoPyObject)]
pub struct CheckedFields {
    cases: BigUint,
    failures: BigUint,
    undefined: BigUint,
    among: String,
    is_exhaustive: bool,
    /// For each counterexample, each variable that occurs with its value.
    counterexamples: Vec<Vec<(&'static str, Py<PyAny>)>>,
    /// A row for each counterexample, with the items that were asked for.
    shown: Columns,
}

#[pyfunction]
pub fn check(py: Python<'_>, chosen: Chosen, request: CheckRequest) -> PyResult<CheckedFields> {
    let checked = long::run(py, move |progress| {
        let trial = Trial {
            condition: request.condition.as_deref(),
            pairs: pairs(request.pairs.as_deref())?,
            only: request.only.as_deref(),
            items: items(&request.show),
            wanted: request.limit,
            ..Trial::of(&request.law)
        };
        Ok(chosen.domain()?.check(&trial, progress)?)
    })?;

    let mut counterexamples = Vec::new();
    let mut cells = Vec::new();
    for example in checked.counterexamples {
        let mut named = Vec::new();
        for (variable, value) in example.values {
            named.push((variable, PyValue::from(value).into_py_any(py)?));
        }
        for (variable, value) in example.misere_values {
            named.push((variable, crate::misere::Form::from(value).into_py_any(py)?));
        }
        counterexamples.push(named);
        cells.push(example.cells);
    }
    let shown = Table::of_rows("", checked.columns, cells);
    Ok(CheckedFields {
        cases: checked.cases,
        failures: checked.failures,
        undefined: checked.undefined,
        among: checked.among,
        is_exhaustive: checked.coverage != Coverage::Part,
        counterexamples,
        shown: Columns::of(&shown, daybook::UNWATCHED).map_err(crate::error::raised)?,
    })
}

/// The explanation as text, and as a table.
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
pub struct CountRequest {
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
    request: CountRequest,
    recompute: bool,
    effort: Option<u32>,
    seed: Option<u64>,
) -> PyResult<Bound<'_, PyAny>> {
    let method = match (effort, seed) {
        (Some(effort), Some(seed)) => Method::Estimate { effort, seed },
        (Some(effort), None) => Method::Bounds { effort },
        (None, _) => Method::Exact,
    };
    let figure = long::run(py, move |progress| {
        let question = Question {
            subject: request.what.parse()?,
            day: request.day,
            universe: request.universe.parse()?,
            is_misere: request.misere,
            below: request.below,
            method,
        };
        Ok(Counting { question, condition: request.condition, recompute }.figure(progress)?)
    })?;
    match figure.count {
        Count::Exact(count) => count.into_bound_py_any(py),
        Count::Bounds { lower, upper } => (lower, upper).into_bound_py_any(py),
        Count::Estimate(estimate) => {
            (estimate.value, estimate.lower, estimate.upper).into_bound_py_any(py)
        }
    }
}
