//! What Python may give for a value.

use daybook::{BigInt, Value};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};

use crate::error::raised;
use crate::long;
use crate::numbers::fractions;
use crate::value::PyValue;

/// A float that leaves fewer of its last bits unused than this has been rounded, as 0.1 has.
const SPARE_BITS: u32 = 8;

/// The value that `object` stands for; `None` if it is of a type that stands for none.
pub fn operand(object: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    let py = object.py();
    if let Ok(own) = object.cast::<PyValue>() {
        Ok(Some(own.get().value.clone()))
    } else if let Ok(text) = object.cast::<PyString>() {
        of_text(py, text.to_string_lossy().into_owned()).map(Some)
    } else if let Ok(real) = object.cast::<PyFloat>() {
        of_float(real).map(Some)
    } else if let Ok(integer) = object.extract::<BigInt>() {
        Value::of_fraction(&integer, &BigInt::from(1)).map(Some).map_err(raised)
    } else if object.is_instance(fractions(py)?)? {
        of_ratio(object).map(Some)
    } else {
        Ok(None)
    }
}

fn of_text(py: Python<'_>, text: String) -> PyResult<Value> {
    // A function may list a day or solve a position, on many threads. The only letter of a plain name
    // is the `v` of down.
    let may_call = text.contains(|c: char| c.is_alphabetic() && c != 'v');
    if may_call {
        long::run_alone(py, move || text.parse())
    } else {
        long::calculate(py, move || text.parse())
    }
}

/// A float is exact. But one that has been rounded is taken as it prints, so 0.1 is refused as one tenth.
fn of_float(real: &Bound<'_, PyFloat>) -> PyResult<Value> {
    let number = real.value();
    if !number.is_finite() {
        return Err(raised(format!("{number} is not a short game")));
    }
    let is_exact = number.fract() == 0.0 || number.to_bits().trailing_zeros() >= SPARE_BITS;
    let plain = PyFloat::new(real.py(), number);
    if is_exact { of_ratio(&plain) } else { of_text(real.py(), plain.str()?.to_string()) }
}

/// The value of a `float` or a `Fraction`.
fn of_ratio(number: &Bound<'_, PyAny>) -> PyResult<Value> {
    let ratio = number.call_method0(intern!(number.py(), "as_integer_ratio"))?;
    let (numerator, denominator): (BigInt, BigInt) = ratio.extract()?;
    Value::of_fraction(&numerator, &denominator).map_err(raised)
}

/// The value that `object` stands for, or a `TypeError`.
pub fn required(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    match operand(object)? {
        Some(value) => Ok(value),
        None => {
            let given = object.get_type().name()?;
            let message = format!("a value is a Value, an int, a Fraction or a str, not {given}");
            Err(PyTypeError::new_err(message))
        }
    }
}

/// The members of any iterable but a text, whose letters are no values.
pub fn all_required(objects: &Bound<'_, PyAny>) -> PyResult<Vec<Value>> {
    if objects.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("give a list of values, not one str"));
    }
    objects.try_iter()?.map(|object| required(&object?)).collect()
}
