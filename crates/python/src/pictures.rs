//! Pictures of values.

use std::path::PathBuf;

use daybook::{Medium, Overwrite, Picture};
use pyo3::prelude::*;

use crate::error::raised;
use crate::long;
use crate::value::{PyValue, unwrapped};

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
    let values = unwrapped(&values);
    long::run_alone(py, move || picture.of(&values, Medium::of_path(&path)?))
}

#[pyfunction]
pub fn save_picture(path: PathBuf, text: &str, force: bool) -> PyResult<()> {
    let overwrite = if force { Overwrite::Anything } else { Overwrite::OnlyOurs };
    daybook::save_picture(path, text, overwrite).map_err(raised)
}
