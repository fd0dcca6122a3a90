//! The class `Value`.

use std::cmp::Ordering;

use daybook::{Dyadic, Field, Player, Relation, Spelling, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyCFunction, PyDict, PyString, PyTuple};

use crate::error::{Error, raised};
use crate::numbers::fraction;
use crate::operand::{all_required, operand, required};
use crate::pickle::{StoredFollower, stored};
use crate::{answer, long};

type Object<'py> = Bound<'py, PyAny>;
/// The temperature and the stop at each corner of a thermograph's wall.
type Wall<'py> = Vec<(Object<'py>, Object<'py>)>;

/// A value hashes as its name does, if that has at most so many bytes.
const HASHED_NAME_BYTES: usize = 200;

/// The value of a short game under normal play.
///
/// `Value("{2|0} + ^")` reads any expression of the calculator. An int, a Fraction or such a str
/// also stands for a value wherever one is expected. `+` and `-` add and subtract, and `3 * g` adds
/// copies. The order is partial: `not g < h` does not mean `g >= h`, and `max` is
/// meaningless where values are confused, as it is for sets. Use `daybook.maximal`.
#[pyclass(frozen, name = "Value", module = "daybook")]
#[derive(Debug)]
pub struct PyValue {
    pub value: Value,
}

impl From<Value> for PyValue {
    fn from(value: Value) -> PyValue {
        PyValue { value }
    }
}

/// The values inside some Python objects.
pub fn unwrapped(objects: &[Py<PyValue>]) -> Vec<Value> {
    objects.iter().map(|object| object.get().value.clone()).collect()
}

fn not_implemented(py: Python<'_>) -> PyResult<Object<'_>> {
    Ok(py.NotImplemented().into_bound(py))
}

impl PyValue {
    fn spelled(&self, spelling: Spelling) -> PyResult<String> {
        self.value.name(spelling).map_err(raised)
    }

    /// What `combine` makes of this value and `other`, if that stands for a value.
    fn combined<'py>(
        &self,
        other: &Object<'py>,
        combine: fn(&Value, &Value) -> daybook::Result<Value>,
    ) -> PyResult<Object<'py>> {
        let py = other.py();
        let Some(other) = operand(other)? else { return not_implemented(py) };
        self.transformed(py, move |own| combine(own, &other))?.into_bound_py_any(py)
    }

    fn relation(&self, py: Python<'_>, other: Value) -> PyResult<Relation> {
        let own = self.value.clone();
        long::calculate(py, move || own.compare(&other))
    }

    /// What `make` makes of this value.
    fn transformed(
        &self,
        py: Python<'_>,
        make: impl Fn(&Value) -> daybook::Result<Value> + Send + 'static,
    ) -> PyResult<PyValue> {
        let own = self.value.clone();
        long::calculate(py, move || make(&own)).map(PyValue::from)
    }

    fn wall<'py>(&self, py: Python<'py>, side: Player) -> PyResult<Wall<'py>> {
        let own = self.value.clone();
        let corners = long::calculate(py, move || own.wall(side))?.into_iter();
        corners
            .map(|corner| Ok((fraction(py, corner.temperature)?, fraction(py, corner.stop)?)))
            .collect()
    }
}

#[pymethods]
impl PyValue {
    #[new]
    #[pyo3(signature = (value, /))]
    fn new(value: &Object<'_>) -> PyResult<PyValue> {
        required(value).map(PyValue::from)
    }

    /// The value of the game in which Left can move to each of `left`, and Right to each of `right`.
    #[staticmethod]
    fn of(py: Python<'_>, left: &Object<'_>, right: &Object<'_>) -> PyResult<PyValue> {
        let left = all_required(left)?;
        let right = all_required(right)?;
        long::calculate(py, move || Value::of(&left, &right)).map(PyValue::from)
    }

    fn __add__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        self.combined(other, Value::checked_add)
    }

    fn __radd__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        self.combined(other, Value::checked_add)
    }

    fn __sub__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        self.combined(other, Value::checked_sub)
    }

    fn __rsub__<'py>(&self, other: &Object<'py>) -> PyResult<Object<'py>> {
        self.combined(other, |own, other| other.checked_sub(own))
    }

    fn __mul__<'py>(&self, count: &Object<'py>) -> PyResult<Object<'py>> {
        let py = count.py();
        let Ok(copies) = count.extract::<daybook::BigInt>() else { return not_implemented(py) };
        let copies =
            i64::try_from(copies).map_err(|_| raised(daybook::causes::ValueError::Overflow))?;
        self.transformed(py, move |own| own.checked_mul(copies))?.into_bound_py_any(py)
    }

    fn __rmul__<'py>(&self, count: &Object<'py>) -> PyResult<Object<'py>> {
        self.__mul__(count)
    }

    fn __neg__(&self, py: Python<'_>) -> PyResult<PyValue> {
        self.transformed(py, Value::checked_neg)
    }

    fn __pos__(slf: Bound<'_, PyValue>) -> Bound<'_, PyValue> {
        slf
    }

    fn __richcmp__<'py>(&self, other: &Object<'py>, test: CompareOp) -> PyResult<Object<'py>> {
        let py = other.py();
        let is_equality = matches!(test, CompareOp::Eq | CompareOp::Ne);
        // A number that is no value equals none, but text that is none is a slip.
        let may_be_no_value = is_equality && !other.is_instance_of::<PyString>();
        let other = match operand(other) {
            Ok(Some(other)) => other,
            Ok(None) => return not_implemented(py),
            Err(error) if may_be_no_value && error.is_instance_of::<Error>(py) => {
                return not_implemented(py);
            }
            Err(error) => return Err(error),
        };
        let holds = match test {
            CompareOp::Eq => self.value == other,
            CompareOp::Ne => self.value != other,
            _ => match self.relation(py, other)? {
                Relation::Less => test.matches(Ordering::Less),
                Relation::Equal => test.matches(Ordering::Equal),
                Relation::Greater => test.matches(Ordering::Greater),
                Relation::Confused => false,
            },
        };
        holds.into_bound_py_any(py)
    }

    /// Whether it is neither greater than `other`, less nor equal.
    fn is_confused_with(&self, other: &Object<'_>) -> PyResult<bool> {
        Ok(self.relation(other.py(), required(other)?)? == Relation::Confused)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        if let Some(number) = self.value.as_number() {
            return fraction(py, number)?.hash();
        }
        match self.value.name_within(Spelling::Ascii, HASHED_NAME_BYTES) {
            Some(name) => PyString::new(py, &name).hash(),
            None => Ok(self.value.digest() as isize),
        }
    }

    fn __bool__(&self) -> bool {
        self.value.birthday() > 0
    }

    fn __str__(&self) -> PyResult<String> {
        self.spelled(Spelling::Ascii)
    }

    fn __repr__(&self) -> String {
        self.value
            .name(Spelling::Ascii)
            .map_or_else(|_| self.value.to_string(), |name| format!("Value('{name}')"))
    }

    /// `f"{g:unicode}"` and `f"{g:latex}"` choose a spelling. Any other format is that of a str.
    #[pyo3(signature = (format_spec, /))]
    fn __format__<'py>(&self, py: Python<'py>, format_spec: &str) -> PyResult<Object<'py>> {
        match format_spec {
            "unicode" => self.spelled(Spelling::Unicode)?.into_bound_py_any(py),
            "latex" => self.spelled(Spelling::Latex)?.into_bound_py_any(py),
            _ => self.__str__()?.into_bound_py_any(py)?.call_method1("__format__", (format_spec,)),
        }
    }

    fn _repr_latex_(&self) -> Option<String> {
        self.spelled(Spelling::Latex).ok().map(|name| format!("${name}$"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<StoredFollower>,))> {
        Ok((py.import("daybook._native")?.getattr("unpickle")?, (stored(&self.value)?,)))
    }

    /// Its thermograph, as a picture.
    fn thermograph<'py>(slf: &Bound<'py, PyValue>) -> PyResult<Object<'py>> {
        slf.py().import("daybook")?.call_method1("thermographs", ([slf],))
    }

    /// The game tree of its canonical form, as a picture.
    fn tree<'py>(slf: &Bound<'py, PyValue>) -> PyResult<Object<'py>> {
        slf.py().import("daybook")?.call_method1("trees", ([slf],))
    }

    /// The corners of Left's wall of its thermograph, and of Right's, each as (temperature, stop).
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<(Wall<'py>, Wall<'py>)> {
        Ok((self.wall(py, Player::Left)?, self.wall(py, Player::Right)?))
    }

    /// This game, cooled by the number `t`, which is above -1.
    fn cool(&self, py: Python<'_>, t: &Object<'_>) -> PyResult<PyValue> {
        let t = number(t, "cool")?;
        self.transformed(py, move |own| own.cool(t))
    }

    /// This game, cooled by its own temperature.
    fn freeze(&self, py: Python<'_>) -> PyResult<PyValue> {
        self.transformed(py, Value::freeze)
    }

    /// This game, heated by the value `by`.
    fn heat(&self, py: Python<'_>, by: &Object<'_>) -> PyResult<PyValue> {
        let by = required(by)?;
        self.transformed(py, move |own| own.heat(&by))
    }

    /// This game, heated by `by` down to the integers, which become multiples of `unit`.
    fn overheat(&self, py: Python<'_>, unit: &Object<'_>, by: &Object<'_>) -> PyResult<PyValue> {
        let unit = required(unit)?;
        let by = required(by)?;
        self.transformed(py, move |own| own.overheat(&unit, &by))
    }

    /// The game in which a move in this one does away with `branch`.
    fn ordinal_sum(&self, py: Python<'_>, branch: &Object<'_>) -> PyResult<PyValue> {
        let branch = required(branch)?;
        self.transformed(py, move |own| own.ordinal_sum(&branch))
    }

    /// Norton's multiple of `unit`.
    fn norton_product(&self, py: Python<'_>, unit: &Object<'_>) -> PyResult<PyValue> {
        let unit = required(unit)?;
        self.transformed(py, move |own| own.norton_product(&unit))
    }

    /// The product that multiplies numbers and nimbers.
    fn conway_product(&self, py: Python<'_>, other: &Object<'_>) -> PyResult<PyValue> {
        let other = required(other)?;
        self.transformed(py, move |own| own.conway_product(&other))
    }

    /// A power, like those of up, of a game `{0|H}`.
    fn pow(&self, py: Python<'_>, exponent: &Object<'_>) -> PyResult<PyValue> {
        let exponent = number(exponent, "pow")?;
        self.transformed(py, move |own| own.pow(exponent))
    }

    /// The sum of this game's powers up to `exponent`.
    fn pow_to(&self, py: Python<'_>, exponent: &Object<'_>) -> PyResult<PyValue> {
        let exponent = number(exponent, "pow_to")?;
        self.transformed(py, move |own| own.pow_to(exponent))
    }
}

/// The number that `given` stands for, as an argument of `method`.
fn number(given: &Object<'_>, method: &str) -> PyResult<Dyadic> {
    let number = required(given)?.as_number();
    number.ok_or_else(|| Error::new_err(format!("`{method}` takes a game and a number")))
}

/// Makes each field a property of the class.
pub fn add_fields(py: Python<'_>) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for &field in Field::ALL {
        let get = PyCFunction::new_closure(py, None, None, move |arguments, _| {
            get_field(field, arguments)
        })?;
        let arguments = (get, py.None(), py.None(), field.meaning());
        py.get_type::<PyValue>().setattr(field.name(), property.call1(arguments)?)?;
    }
    Ok(())
}

/// The getter of a property, whose one argument is the value.
fn get_field(field: Field, arguments: &Bound<'_, PyTuple>) -> PyResult<Py<PyAny>> {
    let py = arguments.py();
    let own = required(&arguments.get_item(0)?)?;
    let result = long::calculate(py, move || own.get(field))?;
    answer::object(py, result, PyValue::from).map(Bound::unbind)
}

/// What the calculator makes of `expression`, in which the keywords are variables.
///
/// `evaluate("join(G, H, 2)", G=0, H="*")` is a Value, and `evaluate("G > 0", G="^")` is True.
#[pyfunction]
#[pyo3(signature = (expression, /, **variables))]
pub fn evaluate<'py>(
    py: Python<'py>,
    expression: String,
    variables: Option<&Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    let mut named = Vec::new();
    for (name, value) in variables.into_iter().flatten() {
        named.push((name.to_string(), required(&value)?));
    }
    let result = long::run_alone(py, move || {
        let variables: Vec<_> = named.iter().map(|(name, value)| (name.as_str(), value)).collect();
        daybook::evaluate(&expression, &variables)
    })?;
    answer::object(py, result, PyValue::from)
}
