//! Pictures of values.

use std::path::PathBuf;

use daybook::{Medium, Picture};
use pyo3::prelude::*;

use crate::long;
use crate::value::PyValue;

/// The text of a file called `path` that shows the `trees`, the `thermographs` or the order of `values`.
#[pyfunction]
pub fn picture(
    py: Python<'_>,
    kind: &str,
    values: Vec<Py<PyValue>>,
    path: PathBuf,
) -> PyResult<String> {
    let picture = match kind {
        "trees" => Picture::Trees,
        "thermographs" => Picture::Thermographs,
        _ => Picture::Hasse,
    };
    let values = Vec::from_iter(values.iter().map(|value| value.get().0.clone()));
    long::run_on(py, 1, move |_| Ok(picture.of(&values, Medium::of_path(&path)?)?))
}
