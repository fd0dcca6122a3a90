//! `daybook._native`: the library `daybook`, as the Python package `daybook` calls them.
//!
//! Only `Value` and `Error` are for users. The package's own modules wrap the rest.

mod answer;
mod censuses;
mod days;
mod error;
mod games;
mod groups;
mod long;
mod misere;
mod numbers;
mod operand;
mod pickle;
mod pictures;
mod questions;
mod range;
mod solver;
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
    daybook::collect().map_err(error::raised)
}

/// Roughly how many bytes the values and what is remembered of them take.
#[pyfunction]
fn memory() -> u64 {
    daybook::memory()
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        censuses::{PyCensus, batch, essays},
        collect,
        days::Listing,
        games::{catalogue, find, line, play, sweep},
        groups::{PyGroup, decompose, known_group},
        main, memory,
        misere::Form,
        pickle::unpickle,
        pictures::{picture, save_picture},
        questions::{check, count, explain, select},
        solver::solve,
        table::Tables,
        value::{PyValue, evaluate},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("Error", module.py().get_type::<crate::error::Error>())?;
        crate::value::add_fields(module.py())
    }
}
