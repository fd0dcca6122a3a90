//! The rows of a table on a sheet.

use std::io;

use rust_xlsxwriter::{Format, IgnoreError, TableColumn, TableStyle, Worksheet, XlsxError};

use crate::cell::Cell;
use crate::prose::display_width;
use crate::sheet::fits_sheet;
use crate::table::{Part, Table};

/// Is told how many more rows are done. An error from it stops the work.
pub(crate) type Advance<'a> = &'a (dyn Fn(usize) -> io::Result<()> + Sync);

/// The look of the heading of a column, on every sheet.
pub(super) fn heading_format() -> Format {
    Format::new().set_bold().set_background_color("DDE5F0")
}

/// Puts one `part` of `table` on `sheet`, as an Excel table under a frozen header.
pub(super) fn fill(
    sheet: &mut Worksheet,
    table: &Table<'_>,
    part: Part,
    advance: Advance<'_>,
) -> Result<(), XlsxError> {
    const ROWS_PER_REPORT: u32 = 4_096;
    sheet.set_name(&part.name)?;
    sheet.set_freeze_panes(1, 0)?;
    // An Excel table has at least one row, which may be blank.
    let last_line = part.rows.len().max(1) as u32;
    let last_place = table.columns().len() as u16 - 1;
    sheet.add_table(0, 0, last_line, last_place, &excel_table(&part.name, table))?;
    // Names such as `-1`, and long counts, are text on purpose.
    sheet.ignore_error_range(1, 0, last_line, last_place, IgnoreError::NumberStoredAsText)?;

    let mut writer = SheetWriter::new(sheet, table);
    for (line, index) in (1..).zip(part.rows) {
        writer.write_row(line, table, index)?;
        if line % ROWS_PER_REPORT == 0 {
            advance(ROWS_PER_REPORT as usize)?;
        }
    }
    writer.fit_columns()
}

/// The Excel table `name`, which has the header of `table`.
fn excel_table(name: &str, table: &Table<'_>) -> rust_xlsxwriter::Table {
    let columns: Vec<TableColumn> = (table.columns().iter())
        .map(|column| {
            TableColumn::new()
                .set_header(column.name())
                .set_header_format(heading_format().set_indent(1))
        })
        .collect();
    rust_xlsxwriter::Table::new().set_name(name).set_style(TableStyle::Light1).set_columns(&columns)
}

/// Writes typed cells on a sheet, and notes how wide each column has to be.
struct SheetWriter<'s> {
    sheet: &'s mut Worksheet,
    /// The widest content of each column so far, in characters.
    widths: Vec<usize>,
    /// Without this format a long integer shows in scientific notation.
    integer: Format,
    /// Without this format a name turns into a date once it is edited, and touches the id to its left.
    text: Format,
    /// Without this format LibreOffice shows some truth values as 1 and 0.
    truth: Format,
}

impl<'s> SheetWriter<'s> {
    /// The writer for the rows of `table`, whose columns are so far as wide as their headings.
    fn new(sheet: &'s mut Worksheet, table: &Table<'_>) -> Self {
        const FILTER_BUTTON_WIDTH: usize = 3;
        let headings = table.columns().iter().map(|column| display_width(column.name()));
        let widths = headings.map(|width| width + FILTER_BUTTON_WIDTH).collect();
        let integer = Format::new().set_num_format("0");
        let text = Format::new().set_num_format("@").set_indent(1);
        let truth = Format::new().set_num_format(r#""TRUE";"TRUE";"FALSE""#);
        SheetWriter { sheet, widths, integer, text, truth }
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
            Cell::Bool(truth) => {
                self.sheet.write_boolean_with_format(line, place, truth, &self.truth).map(drop)
            }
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
            self.sheet.set_column_width(place, (width + 3).clamp(9, 110) as f64)?;
        }
        Ok(())
    }
}
