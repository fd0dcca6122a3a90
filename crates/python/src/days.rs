//! Days, their order and their tables.

use std::sync::Arc;

use daybook::{Domain, Draws, MaxOptions, Review, Spelling};
use posets::{Id, Structure};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::{Failure, raised};
use crate::long;
use crate::table::Tables;
use crate::value::PyValue;

/// Which values are meant. A pickled `Day` holds this.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Range {
    day: Option<u32>,
    universe: String,
    max_options: Option<[u32; 2]>,
    /// How many draws, their seed, and whether they are self-negative.
    #[pyo3(default)]
    sample: Option<(usize, u64, bool)>,
    #[pyo3(default)]
    misere: bool,
    /// One's own list.
    #[pyo3(default)]
    values: Option<Vec<Py<PyValue>>>,
    #[pyo3(default)]
    of: Option<String>,
}

impl Range {
    pub fn domain(&self) -> Result<Domain, Failure> {
        let list = self
            .values
            .as_ref()
            .map(|list| list.iter().map(|value| value.get().0.clone()).collect());
        Ok(Domain { range: self.read()?, list, from: self.of.clone() })
    }

    pub fn read(&self) -> Result<daybook::Range, Failure> {
        Ok(daybook::Range {
            day: self.day,
            universe: self.universe.parse()?,
            is_misere: self.misere,
            max_options: self.max_options.map(|[left, right]| MaxOptions { left, right }),
            sample: self.sample.map(|(count, seed, are_self_negative)| Draws {
                count,
                seed,
                are_self_negative,
            }),
        })
    }
}

/// The order of a day whose pairs are all compared. Values go by their ids.
#[pyclass(frozen, module = "daybook._native")]
pub struct Order(Arc<census::Day>);

#[pymethods]
impl Order {
    /// The join and the meet.
    fn bounds(&self, a: usize, b: usize) -> PyResult<[Option<usize>; 2]> {
        let order = self.0.order().map_err(raised)?;
        if a.max(b) >= order.len() {
            return Err(raised("the day has no such id"));
        }
        let [a, b] = [a, b].map(Id::new);
        Ok([order.join(a, b), order.meet(a, b)].map(|id| id.map(Id::index)))
    }

    fn covers(&self, py: Python<'_>) -> PyResult<Vec<(usize, usize)>> {
        let day = self.0.clone();
        long::run(py, move |_| {
            let structure = Structure::of(day.order()?);
            Ok(structure
                .covers()
                .iter()
                .map(|(lower, upper)| (lower.index(), upper.index()))
                .collect())
        })
    }
}

#[pyfunction]
pub fn listed(py: Python<'_>, range: Range) -> PyResult<(Bound<'_, PyList>, Option<Order>)> {
    let (values, order) = long::run(py, move |progress| {
        let (values, day) = range.read()?.list(progress)?.into_parts();
        Ok((values, day.filter(|day| day.order().is_ok()).map(Order)))
    })?;
    Ok((PyList::new(py, values.into_iter().map(PyValue))?, order))
}

#[pyfunction]
pub fn census_tables(py: Python<'_>, range: Range, names: bool) -> PyResult<Tables> {
    long::run(py, move |progress| {
        let census = range.read()?.census(Spelling::Ascii, progress)?;
        Ok(Tables::new(move |visit| visit(&census.tables(names))))
    })
}

#[pyfunction]
pub fn essays(
    py: Python<'_>,
    essay: Option<u32>,
    published_only: bool,
    recompute: bool,
) -> PyResult<Tables> {
    long::run(py, move |progress| {
        let extent = daybook::extent(published_only, recompute)?;
        let tables = Review::run(essay, extent, Spelling::Ascii, progress)?.tables;
        Ok(Tables::new(move |visit| visit(&tables)))
    })
}
