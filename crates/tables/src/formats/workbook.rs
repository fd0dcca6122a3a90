//! Tables as the sheets of an Excel workbook.
//!
//! Memory stays constant: each finished row goes to a nameless scratch file, and the files of all
//! sheets are compressed at the end.

use std::io::{self, Seek, Write};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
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

pub(crate) fn rows(tables: &[Table<'_>]) -> u64 {
    tables.iter().map(|table| table.len() as u64).sum()
}

/// Refuses a workbook that has too many cells, or whose sheets cannot fit in the folder `scratch`.
pub(crate) fn check_room(tables: &[Table<'_>], scratch: &Path) -> io::Result<()> {
    let cells: u64 = tables.iter().map(|table| (table.len() * table.columns().len()) as u64).sum();
    if cells > WORKBOOK_CELLS {
        let [cells, limit] = [cells, WORKBOOK_CELLS].map(grouped);
        return Err(io::Error::other(format!("it has {cells} cells, and the limit is {limit}")));
    }
    let sheets = tables.iter().flat_map(|table| {
        table.parts().into_iter().map(move |(_, rows)| scratch_bytes(table, rows))
    });
    let sheets: Vec<u64> = sheets.collect();
    let (free, largest_file) = room(scratch);
    let (all, largest) = (sheets.iter().sum(), sheets.into_iter().max().unwrap_or(0));
    for (what, needed, limit, cause) in [
        ("its sheets need", all, free, "the disk has"),
        ("its largest sheet needs", largest, largest_file, "the limit on a file's size is"),
    ] {
        if needed > limit {
            let [needed, limit] = [needed, limit].map(|bytes| grouped(bytes >> 10));
            let complaint =
                format!("{what} about {needed} KiB while it is made, and {cause} {limit} KiB");
            return Err(io::Error::other(complaint));
        }
    }
    Ok(())
}

/// The size of a sheet before it is compressed, estimated from a few of its rows.
fn scratch_bytes(table: &Table<'_>, rows: Range<usize>) -> u64 {
    const SAMPLED_ROWS: usize = 64;
    const MARKUP_BYTES: usize = 30;
    let step = rows.len().div_ceil(SAMPLED_ROWS).max(1);
    let bytes = |cell: Cell<'_>| {
        if cell == Cell::Empty { 0 } else { MARKUP_BYTES + cell.to_string().len() }
    };
    let sampled: usize = rows.step_by(step).flat_map(|index| table.map_row(index, bytes)).sum();
    (sampled * step) as u64
}

/// The free bytes of the disk that holds `folder`, and the most that this process may put in a file.
#[cfg(unix)]
fn room(folder: &Path) -> (u64, u64) {
    use rustix::process::{Resource, getrlimit};
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0);
    let free = disk.map_or(u64::MAX, |disk| disk.f_bavail.saturating_mul(disk.f_frsize));
    (free, getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX))
}

#[cfg(not(unix))]
fn room(_: &Path) -> (u64, u64) {
    (u64::MAX, u64::MAX)
}

/// Told how many more rows are done. An error stops the work.
type Advance<'a> = &'a mut dyn FnMut(usize) -> io::Result<()>;

/// Writes a sheet for each table, and a last that explains the columns, to `out`, with its scratch files in the folder `scratch`.
pub(crate) fn write(
    tables: &[Table<'_>],
    scratch: &Path,
    out: impl Write + Seek + Send,
    advance: Advance<'_>,
) -> io::Result<()> {
    // The library has no error for a scratch file that cannot be written, and panics.
    match catch_unwind(AssertUnwindSafe(|| build(tables, scratch, out, advance))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(XlsxError::IoError(error))) => Err(error),
        Ok(Err(error)) => Err(io::Error::other(error)),
        Err(panic) => Err(io::Error::other(
            panic
                .downcast::<String>()
                .map_or_else(|_| "a scratch file cannot be written".to_owned(), |text| *text),
        )),
    }
}

fn build(
    tables: &[Table<'_>],
    scratch: &Path,
    out: impl Write + Seek + Send,
    advance: Advance<'_>,
) -> Result<(), XlsxError> {
    let glossary = tables.iter().flat_map(|table| {
        table.columns().iter().map(|column| ColumnRow {
            sheet: table.name().to_owned(),
            column: column.name().to_owned(),
            meaning: column.meaning().replace('`', ""),
        })
    });
    let glossary = Table::new("columns", glossary.collect());
    let mut workbook = Workbook::new();
    workbook.set_tempdir(scratch)?;
    // A fixed date keeps the bytes the same on every run.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook
        .set_properties(&DocProperties::new().set_title("Daybook").set_creation_datetime(&date));
    for table in tables.iter().chain([&glossary]) {
        for (name, rows) in table.parts() {
            let sheet = workbook.add_worksheet_with_constant_memory().set_name(name)?;
            fill(sheet, table, rows, advance)?;
        }
    }
    workbook.save_to_writer(out)
}

fn fill(
    sheet: &mut Worksheet,
    table: &Table<'_>,
    rows: Range<usize>,
    advance: Advance<'_>,
) -> Result<(), XlsxError> {
    const ROWS_PER_REPORT: u32 = 4_096;
    let heading = Format::new().set_bold().set_background_color("DDE5F0");
    // Without these a long integer shows in scientific notation, and an edited name turns to a date.
    let (integer, text) = (Format::new().set_num_format("0"), Format::new().set_num_format("@"));
    // The filter's button takes room beside a heading.
    let mut widths: Vec<usize> =
        table.columns().iter().map(|c| display_width(c.name()) + 3).collect();
    for (place, column) in (0..).zip(table.columns()) {
        sheet.write_string_with_format(0, place, column.name(), &heading)?;
    }
    for (line, index) in (1..).zip(rows.clone()) {
        let (mut place, mut result) = (0, Ok(()));
        table.visit(index, &mut |cell| {
            let mut shown = 0;
            let written = match cell {
                Cell::Empty => Ok(&mut *sheet),
                Cell::Bool(flag) => sheet.write_boolean(line, place, flag),
                Cell::Natural(id @ ..1_000_000) => sheet.write_number(line, place, id as f64),
                _ => {
                    let numeral = cell.numeral();
                    let number =
                        numeral.as_deref().filter(|x| fits_sheet(x)).and_then(|x| x.parse().ok());
                    let spelled = numeral.unwrap_or_else(|| cell.to_string());
                    shown = display_width(&spelled);
                    match number {
                        None => sheet.write_string_with_format(line, place, spelled, &text),
                        Some(x) if spelled.contains(['.', 'e']) => {
                            sheet.write_number(line, place, x)
                        }
                        Some::<f64>(x) => sheet.write_number_with_format(line, place, x, &integer),
                    }
                }
            };
            if let Err(error) = written {
                result = Err(error);
            }
            widths[usize::from(place)] = widths[usize::from(place)].max(shown);
            place += 1;
        });
        result?;
        if line % ROWS_PER_REPORT == 0 {
            advance(ROWS_PER_REPORT as usize)?;
        }
    }
    for (place, &width) in (0..).zip(&widths) {
        sheet.set_column_width(place, (width + 2).clamp(9, 110) as f64)?;
    }
    sheet.set_freeze_panes(1, 0)?.autofilter(0, 0, rows.len() as u32, widths.len() as u16 - 1)?;
    Ok(())
}
