//! Values of misère play, which the class `Misere` wraps.

use daybook::{MisereValue, Spelling, Universe};
use pyo3::prelude::*;

use crate::answer;
use crate::error::raised;

/// A canonical form modulo some universe.
#[derive(PartialEq, Eq, Hash)]
#[pyclass(frozen, eq, hash, module = "daybook._native")]
#[derive(Debug)]
pub struct Form {
    value: MisereValue,
}

impl From<MisereValue> for Form {
    fn from(value: MisereValue) -> Form {
        Form { value }
    }
}

fn universe(name: &str) -> PyResult<Universe> {
    name.parse().map_err(raised::<String>)
}

fn values(forms: &[Py<Form>]) -> Vec<MisereValue> {
    forms.iter().map(|form| form.get().value.clone()).collect()
}

#[pymethods]
impl Form {
    #[staticmethod]
    fn of_integer(py: Python<'_>, integer: i64, universe_name: &str) -> PyResult<Form> {
        let universe = universe(universe_name)?;
        py.detach(|| MisereValue::of_integer(integer, universe)).map(Form::from).map_err(raised)
    }

    #[staticmethod]
    fn of_options(
        py: Python<'_>,
        left: Vec<Py<Form>>,
        right: Vec<Py<Form>>,
        universe_name: &str,
    ) -> PyResult<Form> {
        let universe = universe(universe_name)?;
        py.detach(|| MisereValue::of(&values(&left), &values(&right), universe))
            .map(Form::from)
            .map_err(raised)
    }

    /// What `expression` comes to, with the `operands` for G and H.
    #[staticmethod]
    fn evaluate<'py>(
        py: Python<'py>,
        expression: &str,
        operands: Vec<Py<Form>>,
        universe_name: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let universe = universe(universe_name)?;
        let answer = py.detach(|| MisereValue::evaluate(expression, &values(&operands), universe));
        answer::object(py, answer.map_err(raised)?, Form::from)
    }

    fn times(&self, py: Python<'_>, copies: i64) -> PyResult<Form> {
        py.detach(|| self.value.checked_mul(copies)).map(Form::from).map_err(raised)
    }

    fn universe(&self) -> String {
        self.value.universe().to_string()
    }

    fn name(&self, spelling: &str) -> PyResult<String> {
        let spelling = match spelling {
            "unicode" => Spelling::Unicode,
            "latex" => Spelling::Latex,
            _ => Spelling::Ascii,
        };
        self.value.name(spelling).map_err(raised)
    }
}
