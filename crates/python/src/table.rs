//! Tables, column by column.

use std::sync::Arc;

use daybook::tables::Named;
use daybook::{Cancelled, Cell, Column, Progress, Table};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::long;

/// Progress is reported, and Ctrl-C heard, once in so many rows.
const ROWS_AT_A_TIME: usize = 1 << 12;

/// The cells of a table, column by column.
pub struct Columns {
    columns: Vec<FilledColumn>,
}

struct FilledColumn {
    heading: Column,
    cells: Vec<Cell<'static>>,
}

impl Columns {
    pub fn of(table: &Table<'_>, progress: Progress<'_>) -> Result<Columns, Cancelled> {
        let headings = table.columns().iter().cloned();
        let mut columns: Vec<_> =
            headings.map(|heading| FilledColumn { heading, cells: Vec::new() }).collect();
        for row in 0..table.len() {
            if row % ROWS_AT_A_TIME == 0 {
                progress("filling the table", row as u64, table.len() as u64)?;
            }
            let mut in_turn = columns.iter_mut();
            table.visit(row, &mut |cell| {
                let column = in_turn.next().expect("a row has a cell for each column");
                column.cells.push(cell.into_owned());
            });
        }
        Ok(Columns { columns })
    }
}

/// What Python calls the type of a cell that is not empty.
fn kind(cell: &Cell<'_>) -> &'static str {
    match cell {
        Cell::Bool(_) => "bool",
        Cell::Natural(_)
        | Cell::Integer(_)
        | Cell::Count(_)
        | Cell::Infinite
        | Cell::NegativeInfinite => "int",
        Cell::Dyadic(_) => "fraction",
        Cell::Real(..) => "float",
        Cell::Name(name) if name.named() == Named::List => "names",
        Cell::Name(name) if name.named() == Named::Value => "name",
        _ => "str",
    }
}

/// A fraction and a name go as text, which Python reads when they are wanted.
fn object<'py>(py: Python<'py>, cell: &Cell<'_>) -> PyResult<Bound<'py, PyAny>> {
    match cell {
        Cell::Empty => Ok(py.None().into_bound(py)),
        Cell::Infinite => f64::INFINITY.into_bound_py_any(py),
        Cell::NegativeInfinite => f64::NEG_INFINITY.into_bound_py_any(py),
        Cell::Bool(truth) => truth.into_bound_py_any(py),
        Cell::Natural(count) => count.into_bound_py_any(py),
        Cell::Integer(integer) => integer.into_bound_py_any(py),
        Cell::Count(count) => (&**count).into_bound_py_any(py),
        Cell::Real(real, _) => cell.to_string().parse().unwrap_or(*real).into_bound_py_any(py),
        _ => cell.to_string().into_bound_py_any(py),
    }
}

impl<'py> IntoPyObject<'py> for Columns {
    type Target = PyList;
    type Output = Bound<'py, PyList>;
    type Error = PyErr;

    /// Each column is its name, its meaning, the kind of its cells or `mixed`, and its cells.
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let columns = PyList::empty(py);
        for FilledColumn { heading, cells } in self.columns {
            let mut kinds = cells.iter().filter(|cell| **cell != Cell::Empty).map(kind);
            let first = kinds.next().unwrap_or("empty");
            let kind = if kinds.all(|kind| kind == first) { first } else { "mixed" };
            let objects = PyList::empty(py);
            for rows in cells.chunks(ROWS_AT_A_TIME) {
                py.check_signals()?;
                rows.iter().try_for_each(|cell| objects.append(object(py, cell)?))?;
            }
            columns.append((heading.name(), heading.meaning(), kind, objects))?;
        }
        Ok(columns)
    }
}

type Visit<'v> = &'v mut dyn FnMut(&[Table<'_>]);

/// The tables of one run. Each is filled when it is asked for.
#[pyclass(frozen, module = "daybook._native")]
pub struct Tables {
    /// A table may borrow from its run, so it is lent and not given.
    lend: Arc<dyn Fn(Visit<'_>) + Send + Sync>,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

impl Tables {
    /// `lend` hands the tables to its argument.
    pub fn new(lend: impl Fn(Visit<'_>) + Send + Sync + 'static) -> Tables {
        Tables { lend: Arc::new(lend) }
    }

    pub fn of(tables: Vec<Table<'static>>) -> Tables {
        Tables::new(move |visit| visit(&tables))
    }
}

#[pymethods]
impl Tables {
    fn names(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        let lend = self.lend.clone();
        long::run(py, move |_| {
            let mut names = Vec::new();
            lend(&mut |tables| names.extend(tables.iter().map(|table| table.name().to_owned())));
            Ok(names)
        })
    }

    fn columns(&self, py: Python<'_>, name: String) -> PyResult<Option<Columns>> {
        let lend = self.lend.clone();
        long::run(py, move |progress| {
            let mut columns = None;
            lend(&mut |tables| {
                let named = tables.iter().find(|table| table.name() == name);
                columns = named.map(|table| Columns::of(table, progress));
            });
            Ok(columns.transpose()?)
        })
    }
}
