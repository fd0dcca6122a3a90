//! Days as lists of values.

use std::sync::Arc;

use daybook::{Cover, Day, Value};
use pyo3::prelude::*;

use crate::error::raised;
use crate::long;
use crate::range::Chosen;
use crate::value::PyValue;

/// The values of a day, a corner or a sample.
#[pyclass(frozen, module = "daybook._native")]
#[derive(Debug)]
pub struct Listing {
    day: Arc<Day>,
}

/// [`Day::join`] or [`Day::meet`].
type Bound = for<'d> fn(&'d Day, &Value, &Value) -> daybook::Result<Option<&'d Value>>;

impl Listing {
    fn bound(
        &self,
        py: Python<'_>,
        bound: Bound,
        a: &PyValue,
        b: &PyValue,
    ) -> PyResult<Option<PyValue>> {
        // It takes a look-up, or at most one pass over a corner.
        let found = py.detach(|| bound(&self.day, &a.value, &b.value).map(|found| found.cloned()));
        Ok(found.map_err(raised)?.map(PyValue::from))
    }
}

#[pymethods]
impl Listing {
    #[new]
    fn new(py: Python<'_>, chosen: Chosen) -> PyResult<Listing> {
        long::run(py, move |progress| Ok(Listing { day: chosen.range()?.list(progress)?.into() }))
    }

    fn values(&self) -> Vec<PyValue> {
        self.day.iter().cloned().map(PyValue::from).collect()
    }

    fn join(&self, py: Python<'_>, a: &PyValue, b: &PyValue) -> PyResult<Option<PyValue>> {
        self.bound(py, Day::join, a, b)
    }

    fn meet(&self, py: Python<'_>, a: &PyValue, b: &PyValue) -> PyResult<Option<PyValue>> {
        self.bound(py, Day::meet, a, b)
    }

    /// The id of the lower and of the upper value of each cover.
    fn covers(&self, py: Python<'_>) -> PyResult<Vec<(usize, usize)>> {
        let day = self.day.clone();
        long::run(py, move |_| {
            Ok(day.covers()?.into_iter().map(|Cover { lower, upper }| (lower, upper)).collect())
        })
    }
}
