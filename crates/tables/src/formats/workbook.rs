//! Tables as the sheets of an Excel workbook.
//!
//! Memory stays constant: each finished row goes to a nameless scratch file, and the files of all
//! sheets are compressed at the end.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::cell::Cell;
use crate::prose::{display_width, grouped};
use crate::sheet::fits_sheet;
use crate::table::Table;

/// The most cells in a workbook, which is more than the largest census has.
pub const WORKBOOK_CELLS: u64 = 100_000_000;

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

/// Is told how many more rows are done. An error from it stops the work.
pub(crate) type Advance<'a> = &'a (dyn Fn(usize) -> io::Result<()> + Sync);

/// Refuses a workbook that has too many cells, or whose sheets cannot fit in the folder `scratch`.
pub(crate) fn check_room(tables: &[Table<'_>], scratch: &Path) -> io::Result<()> {
    let cells: u64 = tables.iter().map(|table| (table.len() * table.columns().len()) as u64).sum();
    if cells > WORKBOOK_CELLS {
        return Err(io::Error::other(format!(
            "it has {} cells, and the limit is {}",
            grouped(cells),
            grouped(WORKBOOK_CELLS)
        )));
    }
    let mut all_sheets = 0;
    let mut largest_sheet = 0;
    for table in tables {
        for part in table.parts() {
            let bytes = scratch_bytes(table, part.rows);
            all_sheets += bytes;
            largest_sheet = bytes.max(largest_sheet);
        }
    }
    let room = Room::of(scratch);
    if all_sheets > room.free_bytes {
        return Err(io::Error::other(format!(
            "its sheets need about {} while it is made, and the disk has {}",
            in_kib(all_sheets),
            in_kib(room.free_bytes)
        )));
    }
    if largest_sheet > room.largest_file {
        return Err(io::Error::other(format!(
            "its largest sheet needs about {} while it is made, and the limit on a file's size is {}",
            in_kib(largest_sheet),
            in_kib(room.largest_file)
        )));
    }
    Ok(())
}

fn in_kib(bytes: u64) -> String {
    format!("{} KiB", grouped(bytes / 1024))
}

/// The size of a sheet before it is compressed, estimated from a few of its rows.
fn scratch_bytes(table: &Table<'_>, rows: Range<usize>) -> u64 {
    const SAMPLED_ROWS: usize = 64;
    const MARKUP_BYTES: usize = 30;
    let step = rows.len().div_ceil(SAMPLED_ROWS).max(1);
    let mut sampled_bytes = 0;
    for index in rows.step_by(step) {
        table.visit(index, &mut |cell| {
            if cell != Cell::Empty {
                sampled_bytes += MARKUP_BYTES + cell.to_string().len();
            }
        });
    }
    (sampled_bytes * step) as u64
}

/// How much can be written in a folder. A limit that is not known is `u64::MAX`.
struct Room {
    free_bytes: u64,
    /// The most bytes that this process may put in one file.
    largest_file: u64,
}

impl Room {
    #[cfg(unix)]
    fn of(folder: &Path) -> Room {
        use rustix::process::{Resource, getrlimit};
        let free_bytes = match rustix::fs::statvfs(folder) {
            // Some network disks report that they have no blocks at all.
            Ok(disk) if disk.f_blocks > 0 => disk.f_bavail.saturating_mul(disk.f_frsize),
            _ => u64::MAX,
        };
        Room { free_bytes, largest_file: getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX) }
    }

    #[cfg(not(unix))]
    fn of(_: &Path) -> Room {
        Room { free_bytes: u64::MAX, largest_file: u64::MAX }
    }
}

/// Writes a workbook to `out`, with a sheet for each table and a last sheet that explains the columns.
/// Its scratch files go in the folder `scratch`.
pub(crate) fn write(
    tables: &[Table<'_>],
    scratch: &Path,
    out: impl Write + Send,
    advance: Advance<'_>,
) -> io::Result<()> {
    let mut workbook = build(tables, scratch, advance).map_err(into_io_error)?;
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

/// The workbook of `tables`, with its rows in scratch files.
fn build(
    tables: &[Table<'_>],
    scratch: &Path,
    advance: Advance<'_>,
) -> Result<Workbook, XlsxError> {
    let mut workbook = Workbook::new();
    workbook.set_tempdir(scratch)?;
    // A fixed date keeps the bytes the same on every run.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    let properties = DocProperties::new().set_title("Daybook").set_creation_datetime(&date);
    workbook.set_properties(&properties);
    let glossary = glossary(tables);
    for table in tables.iter().chain([&glossary]) {
        for part in table.parts() {
            let sheet = workbook.add_worksheet_with_constant_memory()?.set_name(part.name)?;
            fill(sheet, table, part.rows, advance)?;
        }
    }
    Ok(workbook)
}

/// The table that explains every column of `tables`.
fn glossary(tables: &[Table<'_>]) -> Table<'static> {
    let rows = tables.iter().flat_map(|table| {
        table.columns().iter().map(|column| ColumnRow {
            sheet: table.name().to_owned(),
            column: column.name().to_owned(),
            meaning: column.meaning().replace('`', ""),
        })
    });
    Table::new("columns", rows.collect())
}

/// Puts `rows` of `table` on `sheet`, under a frozen header with filters.
fn fill(
    sheet: &mut Worksheet,
    table: &Table<'_>,
    rows: Range<usize>,
    advance: Advance<'_>,
) -> Result<(), XlsxError> {
    const ROWS_PER_REPORT: u32 = 4_096;
    let last_line = rows.len() as u32;
    let last_place = table.columns().len() as u16 - 1;
    let mut writer = SheetWriter::under_header(sheet, table)?;
    for (line, index) in (1..).zip(rows) {
        writer.write_row(line, table, index)?;
        if line % ROWS_PER_REPORT == 0 {
            advance(ROWS_PER_REPORT as usize)?;
        }
    }
    writer.fit_columns()?;
    sheet.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, last_line, last_place)?;
    Ok(())
}

/// Writes typed cells on a sheet, and notes how wide each column has to be.
struct SheetWriter<'s> {
    sheet: &'s mut Worksheet,
    /// The widest content of each column so far, in characters.
    widths: Vec<usize>,
    /// Without this format a long integer shows in scientific notation.
    integer: Format,
    /// Without this format a name turns into a date once it is edited.
    text: Format,
}

impl<'s> SheetWriter<'s> {
    /// Writes the header of `table`, and returns the writer for the rows.
    fn under_header(sheet: &'s mut Worksheet, table: &Table<'_>) -> Result<Self, XlsxError> {
        const FILTER_BUTTON_WIDTH: usize = 3;
        let heading = Format::new().set_bold().set_background_color("DDE5F0");
        let mut widths = Vec::new();
        for (place, column) in (0..).zip(table.columns()) {
            sheet.write_string_with_format(0, place, column.name(), &heading)?;
            widths.push(display_width(column.name()) + FILTER_BUTTON_WIDTH);
        }
        let integer = Format::new().set_num_format("0");
        let text = Format::new().set_num_format("@");
        Ok(SheetWriter { sheet, widths, integer, text })
    }

    /// Writes the row `index` of `table` on the sheet's `line`.
    fn write_row(&mut self, line: u32, table: &Table<'_>, index: usize) -> Result<(), XlsxError> {
        let mut place = 0;
        // A visitor cannot stop the row, so the first error waits here.
        let mut written = Ok(());
        table.visit(index, &mut |cell| {
            if written.is_ok() {
                written = self.write_cell(line, place, &cell);
            }
            place += 1;
        });
        written
    }

    fn write_cell(&mut self, line: u32, place: u16, cell: &Cell<'_>) -> Result<(), XlsxError> {
        match *cell {
            Cell::Empty => Ok(()),
            Cell::Bool(truth) => self.sheet.write_boolean(line, place, truth).map(drop),
            // Most cells are ids, which need no format and fit in the narrowest column.
            Cell::Natural(id @ ..1_000_000) => {
                self.sheet.write_number(line, place, id as f64).map(drop)
            }
            _ => self.write_measured_cell(line, place, cell),
        }
    }

    /// Writes `cell` as a number if the sheet keeps all its digits, and otherwise as text.
    fn write_measured_cell(
        &mut self,
        line: u32,
        place: u16,
        cell: &Cell<'_>,
    ) -> Result<(), XlsxError> {
        let numeral = cell.numeral();
        let number: Option<f64> = match &numeral {
            Some(numeral) if fits_sheet(numeral) => numeral.parse().ok(),
            _ => None,
        };
        let shown = numeral.unwrap_or_else(|| cell.to_string());
        let width = &mut self.widths[usize::from(place)];
        *width = display_width(&shown).max(*width);
        match number {
            None => self.sheet.write_string_with_format(line, place, shown, &self.text)?,
            Some(real) if shown.contains(['.', 'e']) => {
                self.sheet.write_number(line, place, real)?
            }
            Some(whole) => {
                self.sheet.write_number_with_format(line, place, whole, &self.integer)?
            }
        };
        Ok(())
    }

    /// Makes each column a little wider than its content, within reason.
    fn fit_columns(self) -> Result<(), XlsxError> {
        for (place, width) in (0..).zip(self.widths) {
            self.sheet.set_column_width(place, (width + 2).clamp(9, 110) as f64)?;
        }
        Ok(())
    }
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
        write(&[table], scratch, out, &|_| Ok(()))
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
