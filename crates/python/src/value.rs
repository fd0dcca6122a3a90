//! The class `Value`.

use itertools::Itertools;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyCFunction, PyDict, PyString, PyTuple};
use query::Library;
use value_core::{Datum, Field, Handle, Player, Relation, Spelling, Store};

use crate::error::{Error, raised};
use crate::numbers::fraction;
use crate::operand::{Cost, Operand, all_required, computed, made, of_datum, operand, required};

type Object<'py> = Bound<'py, PyAny>;
type Wall<'py> = Vec<(Object<'py>, Object<'py>)>;

/// A value hashes as its name does, if that has at most so many bytes.
const HASHED_NAME_BYTES: usize = 200;

/// The most variables of an expression.
const VARIABLES: usize = 32;

/// The value of a short game under normal play.
///
/// `Value("{2|0} + ^")` reads any expression of the calculator. An int, a Fraction or such a str
/// also stands for a value wherever one is expected. `+` and `-` add and subtract, and `3 * g` adds
/// copies. The order is partial: `not g < h` does not mean `g >= h`.
#[pyclass(frozen, name = "Value", module = "daybook")]
pub struct PyValue(pub daybook::Value);

impl PyValue {
    fn spelled(&self, spelling: Spelling) -> PyResult<String> {
        self.0.name(spelling).map_err(raised)
    }
}

fn not_implemented(py: Python<'_>) -> PyResult<Object<'_>> {
    Ok(py.NotImplemented().into_bound(py))
}

fn added<'py>(
    own: &Operand<'py>,
    other: &Object<'py>,
    add: fn(&Store, Handle, Handle) -> Result<Handle, value_core::Error>,
) -> PyResult<Object<'py>> {
    let Some(other) = operand(other)? else { return not_implemented(own.py()) };
    let work = move |store: &Store, pair: &[Handle]| Ok(add(store, pair[0], pair[1])?);
    made(own.py(), &[own.clone(), other], Cost::Sums, work).map(Bound::into_any)
}

fn relation(pair: [Operand<'_>; 2]) -> PyResult<Relation> {
    let compare = |store: &Store, pair: &[Handle]| Ok(store.compare(pair[0], pair[1])?);
    Ok(computed(pair[0].py(), &pair, Cost::Pairs, compare)?.1)
}

/// The operator `name` of the calculator.
fn applied<'py>(name: &str, own: &Operand<'py>, others: &[&Object<'py>]) -> PyResult<Object<'py>> {
    let (variables, names) = (PyDict::new(own.py()), &["G", "H", "K"][..=others.len()]);
    for (name, value) in names.iter().zip([own.as_any()].into_iter().chain(others.iter().copied()))
    {
        variables.set_item(name, value)?;
    }
    evaluate(own.py(), format!("{name}({})", names.join(",")), Some(&variables))
}

#[pymethods]
impl PyValue {
    #[new]
    #[pyo3(signature = (value, /))]
    fn new(value: &Object<'_>) -> PyResult<PyValue> {
        Ok(PyValue(required(value)?.get().0.clone()))
    }

    /// The value of the game in which Left can move to each of `left`, and Right to each of `right`.
    #[staticmethod]
    fn of<'py>(left: &Object<'py>, right: &Object<'py>) -> PyResult<Operand<'py>> {
        let mut options = all_required(left)?;
        let lefts = options.len();
        options.extend(all_required(right)?);
        made(left.py(), &options, Cost::Pairs, move |store, options| {
            Ok(store.canonical(&options[..lefts], &options[lefts..])?)
        })
    }

    fn __add__<'py>(slf: &Operand<'py>, other: &Object<'py>) -> PyResult<Object<'py>> {
        added(slf, other, Store::sum)
    }

    fn __radd__<'py>(slf: &Operand<'py>, other: &Object<'py>) -> PyResult<Object<'py>> {
        added(slf, other, Store::sum)
    }

    fn __sub__<'py>(slf: &Operand<'py>, other: &Object<'py>) -> PyResult<Object<'py>> {
        added(slf, other, Store::difference)
    }

    fn __rsub__<'py>(slf: &Operand<'py>, other: &Object<'py>) -> PyResult<Object<'py>> {
        added(slf, other, |store, own, other| store.difference(other, own))
    }

    fn __mul__<'py>(slf: &Operand<'py>, count: &Object<'py>) -> PyResult<Object<'py>> {
        if !count.hasattr("__index__")? {
            return not_implemented(slf.py());
        }
        applied("times", &required(count)?, &[slf.as_any()])
    }

    fn __rmul__<'py>(slf: &Operand<'py>, count: &Object<'py>) -> PyResult<Object<'py>> {
        Self::__mul__(slf, count)
    }

    fn __neg__<'py>(slf: &Operand<'py>) -> PyResult<Operand<'py>> {
        made(slf.py(), std::slice::from_ref(slf), Cost::Pairs, |store, own| {
            Ok(store.negative(own[0])?)
        })
    }

    fn __pos__(slf: Operand<'_>) -> Operand<'_> {
        slf
    }

    fn __richcmp__<'py>(
        slf: &Operand<'py>,
        other: &Object<'py>,
        test: CompareOp,
    ) -> PyResult<Object<'py>> {
        let (py, is_equality) = (slf.py(), matches!(test, CompareOp::Eq | CompareOp::Ne));
        // A number that is no value equals none, but text that is none is a slip.
        let may_differ = is_equality && !other.is_instance_of::<PyString>();
        let other = match operand(other) {
            Ok(Some(other)) => other,
            Err(error) if !(may_differ && error.is_instance_of::<Error>(py)) => {
                return Err(error);
            }
            _ => return not_implemented(py),
        };
        let relation = relation([slf.clone(), other])?;
        if relation == Relation::Confused && matches!(test, CompareOp::Lt | CompareOp::Gt) {
            static REFUSE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
            REFUSE.import(py, "daybook._order", "refuse_if_sorting")?.call0()?;
        }
        let holds = match relation {
            Relation::Less => test.matches(std::cmp::Ordering::Less),
            Relation::Equal => test.matches(std::cmp::Ordering::Equal),
            Relation::Greater => test.matches(std::cmp::Ordering::Greater),
            Relation::Confused => matches!(test, CompareOp::Ne),
        };
        holds.into_bound_py_any(py)
    }

    /// Whether it is neither greater than `other`, less nor equal.
    fn is_confused_with(slf: &Operand<'_>, other: &Object<'_>) -> PyResult<bool> {
        Ok(relation([slf.clone(), required(other)?])? == Relation::Confused)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        if let Some(number) = self.0.as_number() {
            return fraction(py, number)?.hash();
        }
        let (store, own) = self.0.handle();
        match store.name_within(own, Spelling::Ascii, HASHED_NAME_BYTES) {
            Some(name) => PyString::new(py, &name).hash(),
            None => Ok(self.0.digest() as isize),
        }
    }

    fn __bool__(&self) -> bool {
        self.0.birthday() > 0
    }

    fn __str__(&self) -> PyResult<String> {
        self.spelled(Spelling::Ascii)
    }

    fn __repr__(&self) -> String {
        self.0
            .name(Spelling::Ascii)
            .map_or_else(|_| self.0.to_string(), |name| format!("Value('{name}')"))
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<Follower>,))> {
        let stored = |follower| match follower {
            daybook::Follower::Named(name) => Follower::Named(name),
            daybook::Follower::Options(left, right) => Follower::Options(left, right),
        };
        let followers = self.0.followers().map_err(raised)?.into_iter().map(stored).collect();
        Ok((py.import("daybook._native")?.getattr("unpickle")?, (followers,)))
    }

    /// Its thermograph, as a picture.
    fn thermograph<'py>(slf: &Operand<'py>) -> PyResult<Object<'py>> {
        slf.py().import("daybook")?.call_method1("thermographs", ([slf],))
    }

    /// The game tree of its canonical form, as a picture.
    fn tree<'py>(slf: &Operand<'py>) -> PyResult<Object<'py>> {
        slf.py().import("daybook")?.call_method1("trees", ([slf],))
    }

    /// The corners of Left's wall of its thermograph, and of Right's, each as (temperature, stop).
    #[getter]
    fn walls<'py>(slf: &Operand<'py>) -> PyResult<(Wall<'py>, Wall<'py>)> {
        let py = slf.py();
        let (_, thermograph) =
            computed(py, std::slice::from_ref(slf), Cost::Pairs, |store, own| {
                Ok(store.thermograph(own[0])?)
            })?;
        let wall = |side| {
            thermograph
                .wall(side)
                .into_iter()
                .map(|(t, stop)| Ok((fraction(py, t)?, fraction(py, stop)?)))
                .collect::<PyResult<_>>()
        };
        Ok((wall(Player::Left)?, wall(Player::Right)?))
    }

    /// It, cooled by the number `t`, which is above -1.
    fn cool<'py>(slf: &Operand<'py>, t: &Object<'py>) -> PyResult<Object<'py>> {
        applied("cool", slf, &[t])
    }

    /// It, cooled by its own temperature.
    fn freeze<'py>(slf: &Operand<'py>) -> PyResult<Object<'py>> {
        applied("freeze", slf, &[])
    }

    /// It, heated by the value `by`.
    fn heat<'py>(slf: &Operand<'py>, by: &Object<'py>) -> PyResult<Object<'py>> {
        applied("heat", slf, &[by])
    }

    /// It, heated by `by` down to the integers, which become multiples of `unit`.
    fn overheat<'py>(
        slf: &Operand<'py>,
        unit: &Object<'py>,
        by: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        applied("overheat", slf, &[unit, by])
    }

    /// The game in which a move in this one does away with `branch`.
    fn ordinal_sum<'py>(slf: &Operand<'py>, branch: &Object<'py>) -> PyResult<Object<'py>> {
        applied("ordinal_sum", slf, &[branch])
    }

    /// Norton's multiple of `unit`.
    fn norton_product<'py>(slf: &Operand<'py>, unit: &Object<'py>) -> PyResult<Object<'py>> {
        applied("norton_product", slf, &[unit])
    }

    /// The product that multiplies numbers and nimbers.
    fn conway_product<'py>(slf: &Operand<'py>, other: &Object<'py>) -> PyResult<Object<'py>> {
        applied("conway_product", slf, &[other])
    }

    /// A power, like those of up, of a game `{0|H}`.
    fn pow<'py>(slf: &Operand<'py>, exponent: &Object<'py>) -> PyResult<Object<'py>> {
        applied("pow", slf, &[exponent])
    }

    /// The sum of its powers up to `exponent`.
    fn pow_to<'py>(slf: &Operand<'py>, exponent: &Object<'py>) -> PyResult<Object<'py>> {
        applied("pow_to", slf, &[exponent])
    }
}

/// Makes each field a property of the class.
pub fn add_fields(py: Python<'_>) -> PyResult<()> {
    let property = py.import("builtins")?.getattr("property")?;
    for &field in Field::ALL {
        let get = move |arguments: &Bound<'_, PyTuple>, _: Option<&Bound<'_, PyDict>>| {
            let (py, own) = (arguments.py(), required(&arguments.get_item(0)?)?);
            let (store, datum) =
                computed(py, &[own], Cost::Sums, move |store, own| Ok(field.of(store, own[0])?))?;
            of_datum(py, &store, datum).map(Bound::unbind)
        };
        let get = PyCFunction::new_closure(py, None, None, get)?;
        let arguments = (get, py.None(), py.None(), field.meaning());
        py.get_type::<PyValue>().setattr(field.name(), property.call1(arguments)?)?;
    }
    Ok(())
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
    let named = |(name, value): (Object<'py>, Object<'py>)| {
        PyResult::Ok((name.to_string(), required(&value)?))
    };
    let named: Vec<_> = variables.into_iter().flatten().map(named).try_collect()?;
    let (names, operands): (Vec<_>, Vec<_>) = named.into_iter().unzip();
    if names.len() > VARIABLES {
        return Err(PyTypeError::new_err(format!(
            "an expression has at most {VARIABLES} variables"
        )));
    }
    let (store, datum) = computed(py, &operands, Cost::Any, move |store, values| {
        let (names, library) =
            (names.iter().map(String::as_str).collect_vec(), Library::new(store));
        let values = values.iter().map(|&value| Some(Datum::Value(value))).collect_vec();
        let expression = library.scope().with_variables(&names).read(&expression)?;
        if let Some(unused) =
            (0..names.len()).find(|place| expression.root().variables() >> place & 1 == 0)
        {
            return Err(format!("`{}` does not occur in the expression: every keyword is a variable, and there are no options", names[unused]).into());
        }
        Ok(expression.evaluate(&values)?)
    })?;
    of_datum(py, &store, datum)
}

/// A pickle lists the followers of a value, since its name may be exponentially longer. Each is a
/// name, or the places of its options earlier in the list.
#[derive(FromPyObject, IntoPyObject)]
pub enum Follower {
    Named(String),
    Options(Vec<usize>, Vec<usize>),
}

#[pyfunction]
pub fn unpickle(py: Python<'_>, followers: Vec<Follower>) -> PyResult<PyValue> {
    let cost = if followers.len() < 1_000 { Cost::None } else { Cost::Any };
    let read = |follower| match follower {
        Follower::Named(name) => daybook::Follower::Named(name),
        Follower::Options(left, right) => daybook::Follower::Options(left, right),
    };
    let followers = followers.into_iter().map(read).collect_vec();
    Ok(PyValue(
        computed(py, &[], cost, move |_, _| Ok(daybook::Value::of_followers(&followers)?))?.1,
    ))
}
