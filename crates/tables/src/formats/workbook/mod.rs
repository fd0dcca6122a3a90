//! Tables as the sheets of an Excel workbook.
//!
//! Memory stays constant: each finished row goes to a nameless scratch file, and the files of all
//! sheets are compressed at the end.

pub(crate) mod chart;
pub(crate) mod contents;
mod joins;
mod overview;
pub(crate) mod room;
pub(crate) mod rows;

use std::io::{self, Write};
use std::path::Path;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, XlsxError};

use self::contents::{GLOSSARY, Sheet, Workbook};
use self::rows::Advance;
use crate::table::Table;

/// Packing is much of a workbook's time, and the usual level 6 makes the file only a little smaller.
const COMPRESSION_LEVEL: u8 = 2;

crate::row! {
    struct ColumnRow {
        /// The sheet.
        sheet: String,
        /// The heading of the column.
        column: String,
        /// What the column holds.
        meaning: String,
    }
}

/// Writes the workbook of `contents` to `out`. Its scratch files go in the folder `scratch`.
pub(crate) fn write(
    contents: &Workbook<'_>,
    scratch: &Path,
    out: impl Write + Send,
    advance: Advance<'_>,
) -> io::Result<()> {
    let mut workbook = build(contents, scratch, advance).map_err(into_io_error)?;
    let mut out = HeldError { out, error: None };
    let saved = workbook.save_to_writer(&mut out);
    match out.error {
        Some(error) => Err(error),
        None => saved.map_err(into_io_error),
    }
}

/// The system's own error, if that is what `error` holds.
fn into_io_error(error: XlsxError) -> io::Error {
    match error {
        XlsxError::IoError(error) | XlsxError::TempFileError(_, error) => error,
        error => io::Error::other(error),
    }
}

/// A writer that keeps its first error for the caller, and discards all that is written after it.
///
/// The `zip` crate prints on stderr when it cannot finish an archive, and a library must not print.
struct HeldError<W> {
    out: W,
    error: Option<io::Error>,
}

impl<W> HeldError<W> {
    /// Does `action` on the real writer, unless an earlier action has failed.
    fn attempt(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) {
        if self.error.is_none() {
            self.error = action(&mut self.out).err();
        }
    }
}

impl<W: Write> Write for HeldError<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}

/// The workbook of `contents`, with the rows of its tables in scratch files.
fn build(
    contents: &Workbook<'_>,
    scratch: &Path,
    advance: Advance<'_>,
) -> Result<rust_xlsxwriter::Workbook, XlsxError> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.set_tempdir(scratch)?;
    workbook.set_zip_compression_level(COMPRESSION_LEVEL);
    // A fixed date keeps the bytes the same on every run.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    let properties = DocProperties::new().set_title(&contents.title).set_creation_datetime(&date);
    workbook.set_properties(&properties);

    overview::fill(workbook.add_worksheet(), contents)?;
    for sheet in &contents.sheets {
        match sheet {
            Sheet::Rows { table, .. } => add_table(&mut workbook, table, advance)?,
            Sheet::Joins { name, elements } => {
                joins::fill(workbook.add_worksheet(), name, elements)?
            }
        }
    }
    add_table(&mut workbook, &glossary(contents), advance)?;
    chart::fill_data(workbook.add_worksheet(), &contents.charts)?;
    Ok(workbook)
}

/// Adds a sheet for each part of `table`.
fn add_table(
    workbook: &mut rust_xlsxwriter::Workbook,
    table: &Table<'_>,
    advance: Advance<'_>,
) -> Result<(), XlsxError> {
    for part in table.parts() {
        rows::fill(workbook.add_worksheet_with_constant_memory()?, table, part, advance)?;
    }
    Ok(())
}

/// The table that explains every table of `contents`, and every column.
fn glossary(contents: &Workbook<'_>) -> Table<'static> {
    let mut rows = Vec::new();
    for sheet in &contents.sheets {
        let Sheet::Rows { table, about } = sheet else { continue };
        let columns = table.columns().iter().map(|column| (column.name(), column.meaning()));
        for (column, meaning) in [("(the sheet)", *about)].into_iter().chain(columns) {
            rows.push(ColumnRow {
                sheet: table.name().to_owned(),
                column: column.to_owned(),
                meaning: meaning.replace('`', ""),
            });
        }
    }
    Table::new(GLOSSARY, rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::row! {
        struct Square {
            /// A number.
            square: usize,
        }
    }

    fn write_squares(scratch: &Path, out: impl Write + Send) -> io::Result<()> {
        let table = Table::from_fn("squares", 2_000, |index| Square { square: index * index });
        let contents = Workbook {
            title: "Squares".into(),
            note: String::new(),
            headlines: Table::new("", vec![Square { square: 4 }]),
            charts: Vec::new(),
            sheets: vec![Sheet::Rows { table, about: "One row for each square." }],
        };
        write(&contents, scratch, out, &|_| Ok(()))
    }

    #[test]
    fn a_disk_that_fills_at_any_point_gives_its_own_error() {
        let scratch = tempfile::tempdir().unwrap();
        let mut whole = Vec::new();
        write_squares(scratch.path(), &mut whole).unwrap();
        let size = whole.len();
        for room in [0, 100, size / 2, size - 1] {
            let mut disk = vec![0; room];
            let error = write_squares(scratch.path(), &mut disk[..]).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::WriteZero, "{room}");
        }
    }

    #[test]
    fn a_missing_scratch_folder_gives_its_own_error() {
        let parent = tempfile::tempdir().unwrap();
        let written = write_squares(&parent.path().join("missing"), Vec::new());
        assert_eq!(written.unwrap_err().kind(), io::ErrorKind::NotFound);
    }
}
