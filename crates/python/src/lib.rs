//! `daybook._native`: the libraries, as the Python package `daybook` calls them.
//!
//! Only `Value` and `Error` are for users. The package's own modules wrap the rest.

mod days;
mod error;
mod games;
mod groups;
mod long;
mod misere;
mod numbers;
mod operand;
mod pictures;
mod questions;
mod table;
mod value;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// Runs the command `daybook`, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| daybook_cli::main(arguments.into_iter()));
    _ = std::io::stdout().flush();
    status
}

/// Frees the values that nothing refers to any more, and all remembered sums and comparisons.
///
/// This happens by itself whenever they have grown by a gibibyte.
#[pyfunction]
fn collect() -> PyResult<()> {
    daybook::shelf::collect().map_err(error::raised)
}

/// Roughly how many bytes the values and what is remembered of them take.
#[pyfunction]
fn memory() -> u64 {
    daybook::shelf::memory()
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        collect,
        days::{Order, census_tables, essays, listed},
        games::{catalogue, find, line, play, sweep},
        groups::{Group, decompose, known_group},
        main, memory,
        misere::{Form, misere_evaluate, misere_of},
        pictures::picture,
        questions::{check, count, explain, select},
        table::Tables,
        value::{PyValue, evaluate, unpickle},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("Error", module.py().get_type::<crate::error::Error>())?;
        crate::value::add_fields(module.py())
    }
}
