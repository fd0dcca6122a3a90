//! Groups, and values as sums.

use std::sync::Arc;

use daybook::{BigInt, Decomposer, Modulo, Spelling, Table};
use pyo3::prelude::*;

use crate::days::Range;
use crate::long;
use crate::table::{Columns, Tables};
use crate::value::PyValue;

fn modulo(ignores_infinitesimals: bool) -> Modulo {
    if ignores_infinitesimals { Modulo::Infinitesimals } else { Modulo::Nothing }
}

/// The summary of a group that is slow to find, or out of reach.
#[pyfunction]
pub fn known_group(
    py: Python<'_>,
    range: Range,
    ignores_infinitesimals: bool,
) -> PyResult<Option<Columns>> {
    long::run(py, move |progress| {
        let summary = range.domain()?.known_group(modulo(ignores_infinitesimals))?;
        Ok(summary.map(|row| Columns::of(&Table::new("", vec![row]), progress)).transpose()?)
    })
}

/// A group that has been found.
#[pyclass(frozen, module = "daybook._native")]
pub struct Group(Arc<daybook::Group>);

#[pymethods]
impl Group {
    #[new]
    fn new(py: Python<'_>, range: Range, ignores_infinitesimals: bool) -> PyResult<Group> {
        long::run(py, move |progress| {
            Ok(Group(range.domain()?.group(modulo(ignores_infinitesimals), progress)?.into()))
        })
    }

    fn summary(&self, py: Python<'_>) -> PyResult<Columns> {
        let row = self.0.summary();
        long::run(py, move |progress| Ok(Columns::of(&Table::new("", vec![row]), progress)?))
    }

    fn generators(&self, py: Python<'_>) -> PyResult<Vec<(PyValue, Option<u64>)>> {
        let group = self.0.clone();
        long::run(py, move |_| {
            Ok(group
                .generators()?
                .into_iter()
                .map(|(value, order)| (PyValue(value), order))
                .collect())
        })
    }

    fn coordinates(&self, value: &Bound<'_, PyValue>) -> PyResult<Option<Vec<(usize, BigInt)>>> {
        let (group, own) = (self.0.clone(), value.get().0.clone());
        long::run_on(value.py(), 1, move |_| Ok(group.coordinates(&own)?))
    }

    fn relations(&self, py: Python<'_>) -> PyResult<Columns> {
        let group = self.0.clone();
        long::run(py, move |progress| {
            Ok(Columns::of(&Table::new("", group.relations(Spelling::Ascii, progress)?), progress)?)
        })
    }

    fn tables(&self, py: Python<'_>) -> PyResult<Tables> {
        let group = self.0.clone();
        let tables = long::run(py, move |_| Ok(group.tables(Spelling::Ascii)?))?;
        Ok(Tables::new(move |visit| visit(&tables)))
    }
}

/// A sum as it is written, and its terms.
type Sum = (String, Vec<(u64, PyValue)>);

#[pyfunction]
pub fn decompose(
    value: &Bound<'_, PyValue>,
    day: Option<u32>,
    into: Vec<Py<PyValue>>,
    with_rest: bool,
) -> PyResult<Option<Sum>> {
    let (own, terms) =
        (value.get().0.clone(), Vec::from_iter(into.iter().map(|term| term.get().0.clone())));
    long::run(value.py(), move |progress| {
        let find = if with_rest { Decomposer::simpler_sum } else { Decomposer::sum };
        let sum = find(&Decomposer::new(day, &terms, progress)?, &own, Spelling::Ascii)?;
        Ok(sum.map(|sum| {
            (
                sum.name.to_string(),
                sum.terms.into_iter().map(|(copies, term)| (copies, PyValue(term))).collect(),
            )
        }))
    })
}
