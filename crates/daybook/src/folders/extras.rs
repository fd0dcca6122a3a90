//! What a folder of a census, or of a batch, gets beside its tables.

use tables::{FileEntry, Overwrite};

/// What a census's folder gets beside its tables. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// Whether each id has its value in a column beside it.
    pub names: bool,
    /// Whether the tables are written as the workbook `census.xlsx` too.
    pub xlsx: bool,
    /// Whether there is the page `report.html`, with its figures.
    pub report: bool,
    /// Whether files that have been edited since they were written are replaced.
    pub force: bool,
}

impl Extras {
    pub(crate) fn overwrite(&self) -> Overwrite {
        if self.force { Overwrite::Anything } else { Overwrite::OnlyOurs }
    }

    /// The extras that would write these `files`, some of which may be kept from an earlier run.
    pub(crate) fn for_files(&self, files: &[FileEntry]) -> Extras {
        let others = files.iter().filter(|file| file.rows.is_none());
        let (workbooks, of_page): (Vec<_>, Vec<_>) =
            others.partition(|file| file.name.ends_with(".xlsx"));
        Extras { xlsx: !workbooks.is_empty(), report: !of_page.is_empty(), ..*self }
    }
}
