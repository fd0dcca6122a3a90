//! Censuses, batches of them, and the review of the essays.

use std::path::PathBuf;
use std::sync::Arc;

use daybook::review::Extent;
use daybook::{Batch, Census, Extras, IdColumns, Range, Spelling};
use pyo3::prelude::*;

use crate::error::{Failure, raised};
use crate::long;
use crate::range::Chosen;
use crate::table::Tables;

/// The keywords `names`, `xlsx`, `report` and `force`.
#[derive(Debug, FromPyObject)]
#[pyo3(from_item_all)]
pub struct ExtraKeywords {
    names: bool,
    xlsx: bool,
    report: bool,
    force: bool,
}

impl From<ExtraKeywords> for Extras {
    fn from(ExtraKeywords { names, xlsx, report, force }: ExtraKeywords) -> Extras {
        Extras { names, xlsx, report, force }
    }
}

/// A census that has been made.
#[pyclass(frozen, name = "Census", module = "daybook._native")]
#[derive(Debug)]
pub struct PyCensus {
    census: Arc<Census>,
}

#[pymethods]
impl PyCensus {
    #[new]
    fn new(py: Python<'_>, chosen: Chosen) -> PyResult<PyCensus> {
        long::run(py, move |progress| {
            Ok(PyCensus { census: chosen.range()?.census(Spelling::Ascii, progress)?.into() })
        })
    }

    fn tables(&self, names: bool) -> Tables {
        let census = self.census.clone();
        let ids = if names { IdColumns::WithNames } else { IdColumns::Alone };
        Tables::new(move |visit| visit(&census.tables(ids)))
    }

    /// Gives a sentence for each change to the files of an earlier run.
    fn write(
        &self,
        py: Python<'_>,
        folder: PathBuf,
        extras: ExtraKeywords,
    ) -> PyResult<Vec<String>> {
        let census = self.census.clone();
        long::run_to_its_end(py, move |progress| {
            Ok(census.write_with_progress(&folder, &extras.into(), progress)?.changes(&folder))
        })
    }
}

/// The table of a batch, which is written to `folder` if there is one, and the changes to earlier files.
/// Its censuses are those of the `plan` if there is one, and else those that are `chosen`.
#[pyfunction]
pub fn batch(
    py: Python<'_>,
    chosen: Vec<Chosen>,
    plan: Option<PathBuf>,
    folder: Option<PathBuf>,
    extras: ExtraKeywords,
) -> PyResult<(Tables, Vec<String>)> {
    long::run_to_its_end(py, move |progress| {
        let ranges: Vec<Range> = match plan {
            Some(path) => Batch::plan(path)?,
            None => chosen.iter().map(Chosen::range).collect::<Result<_, Failure>>()?,
        };
        let batch = Batch::new(&ranges, Spelling::Ascii, progress)?;
        let comparison = match folder {
            Some(folder) => batch.write_with_progress(folder, &extras.into(), progress)?,
            None => batch.compare(progress)?,
        };
        let changes =
            comparison.written().flat_map(|(folder, written)| written.changes(folder)).collect();
        Ok((Tables::of(vec![comparison.table()]), changes))
    })
}

#[pyfunction]
pub fn essays(
    py: Python<'_>,
    essay: Option<u32>,
    published_only: bool,
    recompute: bool,
) -> PyResult<Tables> {
    let extent = match (published_only, recompute) {
        (true, true) => return Err(raised("the published figures are always computed afresh")),
        (true, false) => Extent::Published,
        (false, true) => Extent::Full,
        (false, false) => Extent::Recorded,
    };
    long::run(py, move |progress| {
        let review = daybook::review(essay, extent, Spelling::Ascii, progress)?;
        Ok(Tables::new(move |visit| visit(review.tables())))
    })
}
