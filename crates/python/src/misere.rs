//! Values of misère play. Each universe has one store, which lasts as long as the process.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use expressions::MisereReader;
use itertools::Itertools;
use misere::{Answer, Handle, Store};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use value_core::Spelling;

use crate::error::raised;

static READER: LazyLock<MisereReader> =
    LazyLock::new(|| rulesets::with_misere_calls(MisereReader::default()));

/// A canonical form modulo some universe.
#[pyclass(frozen, module = "daybook._native")]
pub struct Form(Arc<Store>, Handle);

#[pymethods]
impl Form {
    /// The same for two forms of one universe exactly when they are equal.
    fn key(&self) -> u32 {
        self.1.to_bits()
    }

    fn name(&self, spelling: &str) -> PyResult<String> {
        let spelling = match spelling {
            "unicode" => Spelling::Unicode,
            "latex" => Spelling::Latex,
            _ => Spelling::Ascii,
        };
        self.0.name(self.1, spelling).map_err(raised)
    }
}

fn store(universe: &str) -> PyResult<Arc<Store>> {
    static STORES: Mutex<Vec<(census::Universe, Arc<Store>)>> = Mutex::new(Vec::new());
    let universe: census::Universe = universe.parse().map_err(raised::<String>)?;
    let mut stores = STORES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, store)) = stores.iter().find(|known| known.0 == universe) {
        return Ok(store.clone());
    }
    let store = Arc::new(census::misere::store(universe).map_err(raised)?);
    stores.push((universe, store.clone()));
    Ok(store)
}

fn handles(store: &Arc<Store>, forms: &[Py<Form>]) -> PyResult<Vec<Handle>> {
    let handle = |form: &Py<Form>| Arc::ptr_eq(store, &form.get().0).then_some(form.get().1);
    forms
        .iter()
        .map(handle)
        .collect::<Option<_>>()
        .ok_or_else(|| raised("these misère values are of different universes"))
}

/// What `expression` comes to, with the `operands` for G and H.
#[pyfunction]
pub fn misere_evaluate<'py>(
    py: Python<'py>,
    universe: &str,
    expression: &str,
    operands: Vec<Py<Form>>,
) -> PyResult<Bound<'py, PyAny>> {
    let store = store(universe)?;
    let values = handles(&store, &operands)?;
    let answer = py.detach(|| {
        let expression = READER.scope(&["G", "H"][..values.len().min(2)]).read(expression)?;
        READER.evaluate(&store, &expression, &values, &|_, _| Ok(None))
    });
    let form = |value| Form(store.clone(), value);
    match answer.map_err(raised)? {
        Some(Answer::Truth(truth)) => truth.into_bound_py_any(py),
        Some(Answer::Integer(integer)) => integer.into_bound_py_any(py),
        Some(Answer::Outcome(outcome)) => outcome.letter().into_bound_py_any(py),
        Some(Answer::Value(value)) => form(value).into_bound_py_any(py),
        Some(Answer::Values(values)) => {
            values.into_iter().map(form).collect_vec().into_bound_py_any(py)
        }
        Some(Answer::Text(text)) => text.into_bound_py_any(py),
        _ => Ok(py.None().into_bound(py)),
    }
}

#[pyfunction]
pub fn misere_of(
    py: Python<'_>,
    universe: &str,
    left: Vec<Py<Form>>,
    right: Vec<Py<Form>>,
) -> PyResult<Form> {
    let store = store(universe)?;
    let (left, right) = (handles(&store, &left)?, handles(&store, &right)?);
    let value = py.detach(|| store.canonical(&left, &right)).map_err(raised)?;
    Ok(Form(store, value))
}
