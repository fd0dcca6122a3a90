//! What a workbook holds.

use super::chart::Chart;
use crate::table::Table;

/// The name of the sheet that explains the columns.
pub(super) const GLOSSARY: &str = "columns";

/// An Excel workbook. It opens on an overview, with headline figures, charts and links to its sheets.
/// After those come a sheet that explains their columns, and one with the numbers of the charts.
#[derive(Debug)]
pub struct Workbook<'a> {
    /// The heading of the overview.
    pub title: String,
    /// The line below that heading.
    pub note: String,
    /// The few figures that the overview shows. Counts of over 15 digits are rounded there.
    pub headlines: Table<'a>,
    /// The charts beside them.
    pub charts: Vec<Chart>,
    /// The sheets after the overview.
    pub sheets: Vec<Sheet<'a>>,
}

/// One sheet of a [`Workbook`].
#[derive(Debug)]
pub enum Sheet<'a> {
    /// The rows of a table. They go on several sheets if one cannot hold them.
    Rows {
        /// The table, whose name the sheet takes.
        table: Table<'a>,
        /// What the table holds, in a sentence.
        about: &'static str,
    },
    /// Formulas that give the relation, the join and the meet of any two values of a distributive lattice.
    Joins {
        /// The name of the sheet.
        name: &'static str,
        /// Every value of the lattice.
        elements: Vec<LatticeElement>,
    },
}

/// One value of a distributive lattice.
#[derive(Clone, Debug)]
pub struct LatticeElement {
    /// Its name.
    pub name: String,
    /// A bit for each join-irreducible that is at most this value. A sheet computes with up to 48 bits.
    pub mask: u64,
}

impl<'a> Workbook<'a> {
    /// The tables whose rows it holds.
    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table<'a>> {
        self.sheets.iter().filter_map(|sheet| match sheet {
            Sheet::Rows { table, .. } => Some(table),
            Sheet::Joins { .. } => None,
        })
    }
}
