//! A field, or the result of an expression, as Python has it.

use daybook::Answer;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::numbers::fraction;

/// `wrap` gives each game in `answer` its Python class.
pub fn object<'py, Game, Class: IntoPyObject<'py>>(
    py: Python<'py>,
    answer: Option<Answer<Game>>,
    wrap: fn(Game) -> Class,
) -> PyResult<Bound<'py, PyAny>> {
    match answer {
        None => Ok(py.None().into_bound(py)),
        Some(Answer::Truth(truth)) => truth.into_bound_py_any(py),
        Some(Answer::Integer(integer)) => integer.into_bound_py_any(py),
        Some(Answer::Infinite) => f64::INFINITY.into_bound_py_any(py),
        Some(Answer::NegativeInfinite) => f64::NEG_INFINITY.into_bound_py_any(py),
        Some(Answer::Number(number)) => fraction(py, number),
        Some(Answer::Outcome(outcome)) => outcome.letter().into_bound_py_any(py),
        Some(Answer::Value(game)) => wrap(game).into_bound_py_any(py),
        Some(Answer::Values(games)) => {
            games.into_iter().map(wrap).collect::<Vec<_>>().into_bound_py_any(py)
        }
        Some(Answer::Text(text)) => text.into_bound_py_any(py),
    }
}
