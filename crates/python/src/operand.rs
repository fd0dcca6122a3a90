//! What Python gives for a value, and computing with it.

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyString};
use pyo3::{IntoPyObjectExt, intern};
use query::Library;
use value_core::{Datum, Handle, Spelling, Store};

use crate::error::{Failure, raised};
use crate::long;
use crate::numbers::{fraction, fractions};
use crate::value::PyValue;
use daybook::shelf;

pub type Operand<'py> = Bound<'py, PyValue>;

/// A text of at most so many bytes, with no operator that multiplies, is read at once.
const SHORT_TEXT: usize = 256;

/// The value that `object` stands for; `None` if it is of a type that stands for none.
pub fn operand<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Operand<'py>>> {
    if let Ok(value) = object.cast::<PyValue>() {
        return Ok(Some(value.clone()));
    }
    let py = object.py();
    let text = if object.is_instance_of::<PyString>() || object.is_instance(fractions(py)?)? {
        object.str()?
    } else if let Ok(real) = object.cast::<PyFloat>() {
        spelled(real)?
    } else if object.hasattr(intern!(py, "__index__"))? {
        let Ok(integer) = object.call_method0(intern!(py, "__index__")) else { return Ok(None) };
        integer.str()?
    } else {
        return Ok(None);
    };
    let text = text.to_string_lossy().into_owned();
    let multiplies = |c: char| ":·⋅×".contains(c) || c.is_alphabetic() && c != 'v';
    let is_plain = text.len() <= SHORT_TEXT && !text.contains(multiplies);
    let read = move |store: &Store, _: &[Handle]| Ok(Library::new(store).scope().value(&text)?);
    made(py, &[], if is_plain { Cost::None } else { Cost::Any }, read).map(Some)
}

/// A float is exact. But one that uses nearly all its bits has been rounded, as 0.1 has, so it is taken
/// as it prints, and that is refused unless it is dyadic.
fn spelled<'py>(real: &Bound<'py, PyFloat>) -> PyResult<Bound<'py, PyString>> {
    const SPARE_BITS: u32 = 8;
    let number = real.value();
    let is_meant = number.fract() == 0.0 || number.to_bits().trailing_zeros() >= SPARE_BITS;
    match is_meant && number.is_finite() {
        true => fractions(real.py())?.call1((number,))?.str(),
        false => PyFloat::new(real.py(), number).str(),
    }
}

pub fn required<'py>(object: &Bound<'py, PyAny>) -> PyResult<Operand<'py>> {
    let refusal = || -> PyResult<_> {
        let given = object.get_type().name()?;
        Err(PyTypeError::new_err(format!(
            "a value is a Value, an int, a Fraction or a str, not {given}"
        )))
    };
    operand(object)?.map_or_else(refusal, Ok)
}

/// The members of any iterable but a text, whose letters are no values.
pub fn all_required<'py>(objects: &Bound<'py, PyAny>) -> PyResult<Vec<Operand<'py>>> {
    if objects.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("give a list of values, not one str"));
    }
    objects.try_iter()?.map(|object| required(&object?)).collect()
}

/// How the time of an operation grows with its operands.
#[derive(Clone, Copy)]
pub enum Cost {
    None,
    /// With the pairs of their followers, as that of a comparison.
    Pairs,
    /// As that of a sum, whose followers are new.
    Sums,
    Any,
}

impl Cost {
    /// Whether the operation is over long before anybody could press Ctrl-C. Any other takes a
    /// thread, which costs many times a quick one.
    fn is_slight(self, store: &Store, values: &[Handle]) -> bool {
        let depth = |&value: &Handle| store.as_number(value).map_or(store.birthday(value), |_| 0);
        let mut depths = values.iter().map(depth);
        match self {
            Cost::None => true,
            Cost::Pairs => values.len() <= 256 && depths.all(|depth| depth <= 32),
            Cost::Sums => depths.fold(0, u64::saturating_add) <= 7,
            Cost::Any => false,
        }
    }
}

/// What `work` makes of the handles of `operands`, with the store that they are of.
pub fn computed<T: Send + 'static>(
    py: Python<'_>,
    operands: &[Operand<'_>],
    cost: Cost,
    work: impl FnOnce(&Store, &[Handle]) -> Result<T, Failure> + Send + 'static,
) -> PyResult<(Arc<Store>, T)> {
    let (store, values) =
        shelf::taken(operands.iter().map(|operand| &operand.get().0)).map_err(raised)?;
    let shared = store.clone();
    let result = match cost.is_slight(&store, &values) {
        true => work(&store, &values).map_err(raised),
        false => long::run_on(py, 1, move |_| work(&shared, &values)),
    };
    Ok((store, result?))
}

/// The value that `work` makes.
pub fn made<'py>(
    py: Python<'py>,
    operands: &[Operand<'_>],
    cost: Cost,
    work: impl FnOnce(&Store, &[Handle]) -> Result<Handle, Failure> + Send + 'static,
) -> PyResult<Operand<'py>> {
    let (store, value) = computed(py, operands, cost, work)?;
    wrapped(py, &store, value)
}

pub fn wrapped<'py>(py: Python<'py>, store: &Store, value: Handle) -> PyResult<Operand<'py>> {
    Bound::new(py, PyValue(shelf::keep(store, value).map_err(raised)?))
}

fn all_wrapped<'py>(
    py: Python<'py>,
    store: &Store,
    values: Vec<Handle>,
) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, shelf::kept(store, values).map_err(raised)?.into_iter().map(PyValue))
}

/// A field or the result of an expression, as Python has it.
pub fn of_datum<'py>(
    py: Python<'py>,
    store: &Store,
    datum: Option<Datum>,
) -> PyResult<Bound<'py, PyAny>> {
    match datum {
        Some(Datum::Truth(truth)) => truth.into_bound_py_any(py),
        Some(Datum::Count(count)) => count.into_bound_py_any(py),
        Some(Datum::Infinite) => f64::INFINITY.into_bound_py_any(py),
        Some(Datum::Uptimal(sum)) => sum.to_string().into_bound_py_any(py),
        Some(Datum::Sum(sum)) => {
            sum.name(store, Spelling::Ascii).map_err(raised)?.into_bound_py_any(py)
        }
        Some(Datum::Number(number)) => fraction(py, number),
        Some(Datum::Outcome(outcome)) => outcome.letter().into_bound_py_any(py),
        Some(Datum::Value(value)) => wrapped(py, store, value).map(Bound::into_any),
        Some(Datum::Values(values)) => all_wrapped(py, store, values).map(Bound::into_any),
        Some(Datum::Text(text)) => text.into_bound_py_any(py),
        Some(Datum::Name(value)) => {
            store.name(value, Spelling::Ascii).map_err(raised)?.into_bound_py_any(py)
        }
        _ => Ok(py.None().into_bound(py)),
    }
}
