//! Groups, and values as sums.

use std::sync::{Arc, Mutex, PoisonError};

use daybook::{BigInt, Decomposer, Group, Modulo, Progress, Spelling, Table, UNWATCHED, Value};
use pyo3::prelude::*;

use crate::error::raised;
use crate::long;
use crate::range::Chosen;
use crate::table::{Columns, Tables};
use crate::value::{PyValue, unwrapped};

fn modulo(ignores_infinitesimals: bool) -> Modulo {
    if ignores_infinitesimals { Modulo::Infinitesimals } else { Modulo::Nothing }
}

/// The summary of a group that is slow to find, or out of reach.
#[pyfunction]
pub fn known_group(
    py: Python<'_>,
    chosen: Chosen,
    ignores_infinitesimals: bool,
) -> PyResult<Option<Columns>> {
    long::run(py, move |progress| {
        let summary = chosen.domain()?.known_group(modulo(ignores_infinitesimals))?;
        Ok(summary.map(|row| Columns::of(&Table::new("", vec![row]), progress)).transpose()?)
    })
}

/// A group that has been found.
#[pyclass(frozen, name = "Group", module = "daybook._native")]
#[derive(Debug)]
pub struct PyGroup {
    group: Arc<Group>,
}

#[pymethods]
impl PyGroup {
    #[new]
    fn new(py: Python<'_>, chosen: Chosen, ignores_infinitesimals: bool) -> PyResult<PyGroup> {
        long::run(py, move |progress| {
            Ok(PyGroup {
                group: chosen.domain()?.group(modulo(ignores_infinitesimals), progress)?.into(),
            })
        })
    }

    fn summary(&self) -> PyResult<Columns> {
        Columns::of(&Table::new("", vec![self.group.summary()]), UNWATCHED).map_err(raised)
    }

    /// Each generator with its order, if that is finite.
    fn generators(&self, py: Python<'_>) -> PyResult<Vec<(PyValue, Option<u64>)>> {
        let group = self.group.clone();
        let generators = long::run(py, move |_| Ok(group.generators()?))?;
        Ok(generators
            .into_iter()
            .map(|generator| (generator.value.into(), generator.order))
            .collect())
    }

    fn coordinates(
        &self,
        py: Python<'_>,
        value: &PyValue,
    ) -> PyResult<Option<Vec<(usize, BigInt)>>> {
        let group = self.group.clone();
        let value = value.value.clone();
        long::run_alone(py, move || group.coordinates(&value))
    }

    fn relations(&self, py: Python<'_>) -> PyResult<Columns> {
        let group = self.group.clone();
        long::run(py, move |progress| {
            let relations = Table::new("", group.relations(Spelling::Ascii, progress)?);
            Ok(Columns::of(&relations, progress)?)
        })
    }

    fn tables(&self, py: Python<'_>) -> PyResult<Tables> {
        let group = self.group.clone();
        long::run(py, move |_| Ok(Tables::of(group.tables(Spelling::Ascii)?)))
    }
}

/// The fields of the class `Decomposition`.
#[derive(IntoPyObject)]
pub struct DecompositionFields {
    sum: String,
    terms: Vec<(u64, PyValue)>,
}

/// The decomposer that was used last, with what it was made from. A loop is likely to need it again.
static LATEST: Mutex<Option<Latest>> = Mutex::new(None);

#[derive(Clone)]
struct Latest {
    day: Option<u32>,
    terms: Vec<Value>,
    decomposer: Arc<Decomposer>,
}

/// A decomposer remembers all its sums, so it is made afresh once it has grown to so many bytes.
const LARGEST_KEPT: u64 = 1 << 27;

fn decomposer(
    day: Option<u32>,
    terms: Vec<Value>,
    progress: Progress<'_>,
) -> daybook::Result<Arc<Decomposer>> {
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if let Some(latest) = latest
        && latest.day == day
        && latest.terms == terms
        && latest.decomposer.bytes() < LARGEST_KEPT
    {
        return Ok(latest.decomposer);
    }
    let decomposer = Arc::new(Decomposer::new(day, &terms, progress)?);
    let latest = Latest { day, terms, decomposer: decomposer.clone() };
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(latest);
    Ok(decomposer)
}

#[pyfunction]
pub fn decompose(
    py: Python<'_>,
    value: &PyValue,
    day: Option<u32>,
    into: Vec<Py<PyValue>>,
    with_rest: bool,
) -> PyResult<Option<DecompositionFields>> {
    let value = value.value.clone();
    let terms = unwrapped(&into);
    let found = long::run(py, move |progress| {
        let find = if with_rest { Decomposer::simpler_sum } else { Decomposer::sum };
        Ok(find(&*decomposer(day, terms, progress)?, &value, Spelling::Ascii)?)
    })?;
    Ok(found.map(|found| DecompositionFields {
        sum: found.name.to_string(),
        terms: found.terms.into_iter().map(|(copies, term)| (copies, term.into())).collect(),
    }))
}
