//! Which values are meant, as Python says it.

use daybook::{Domain, Draws, MaxOptions, OwnColumn, PlayKind, Range};
use pyo3::prelude::*;

use crate::error::Failure;
use crate::value::{PyValue, unwrapped};

/// The dict that the package's functions make of their keywords. A pickled `Day` holds one, so a key
/// that is added needs a default.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Chosen {
    day: Option<u32>,
    universe: String,
    max_options: Option<[u32; 2]>,
    /// How many draws, their seed, and whether they are self-negative.
    #[pyo3(default)]
    sample: Option<(usize, u64, bool)>,
    #[pyo3(default)]
    misere: bool,
    #[pyo3(default)]
    forms: Option<String>,
    /// One's own list.
    #[pyo3(default)]
    values: Option<Vec<Py<PyValue>>>,
    /// The heading and the cells of each further column of that list.
    #[pyo3(default)]
    columns: Vec<(String, Vec<String>)>,
    #[pyo3(default)]
    of: Option<String>,
}

impl Chosen {
    pub fn domain(&self) -> Result<Domain, Failure> {
        let columns = self.columns.iter().cloned().map(|(name, cells)| OwnColumn { name, cells });
        Ok(Domain {
            range: self.range()?,
            forms: self.forms.as_deref().map(str::parse).transpose()?,
            list: self.values.as_deref().map(unwrapped),
            columns: columns.collect(),
            from: self.of.clone(),
        })
    }

    pub fn range(&self) -> Result<Range, Failure> {
        Ok(Range {
            day: self.day,
            universe: self.universe.parse()?,
            play: if self.misere { PlayKind::Misere } else { PlayKind::Normal },
            max_options: self.max_options.map(|[left, right]| MaxOptions { left, right }),
            sample: self.sample.map(|(count, seed, are_self_negative)| Draws {
                count,
                seed,
                are_self_negative,
            }),
        })
    }
}
