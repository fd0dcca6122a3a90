//! The library's errors as Python's.

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pyo3::create_exception!(
    daybook,
    Error,
    PyValueError,
    "Input that cannot be read, or a computation that passes a limit."
);

/// An error of the library, or the refusal of a name that Python gave.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

pub fn raised<F: Into<Failure>>(failure: F) -> PyErr {
    Error::new_err(failure.into().to_string())
}
