//! The header of a table, and what it makes of each row above it and below it.

use csv::StringRecord;
use expressions::Parse;
use itertools::Itertools;
use value_core::Store;

use super::damage::is_date;
use super::error::ReadError;
use super::line::{Content, Line};
use super::preview::{Preview, TopRow};
use super::shapes::{
    filled_cells, is_comment_row, is_expression, is_heading, marked_as_text, places_of_heading,
    tidy, unpadded,
};

/// The headings of a column of expressions when none is asked for, the likelier first.
pub(super) const EXPRESSION_HEADINGS: [&str; 3] = ["expression", "expressions", "value"];

/// A header, and the columns that are read under it.
pub(super) struct Header {
    pub delimiter: u8,
    /// The byte of the file at which the header starts.
    pub start: usize,
    /// The number of the line on which it stands.
    pub line: usize,
    /// How many cells it has.
    pub width: usize,
    columns: Vec<ReadColumn>,
    /// Whether a cell of those columns may be empty.
    pub allows_empty_cells: bool,
    /// The columns whose cells follow those of `columns` in a row, whatever they hold.
    further_columns: Vec<ReadColumn>,
    /// Every heading that is not that of a column in `columns`.
    pub other_headings: Vec<String>,
}

/// A column whose cells are asked for.
#[derive(PartialEq)]
struct ReadColumn {
    place: usize,
    heading: String,
}

impl ReadColumn {
    /// The column's cell in a row. It is empty if the row is too short.
    fn cell<'c>(&self, cells: &'c StringRecord) -> &'c str {
        cells.get(self.place).map_or("", tidy)
    }
}

impl Header {
    /// The header of the columns `names`. The row `best` has all of them, but a file may hold several
    /// tables, one below another, and then the header of the first table is taken.
    pub fn new(preview: &Preview, best: &TopRow<'_>, names: &[&str]) -> Result<Header, ReadError> {
        let rows = preview.rows(best.delimiter);
        let earlier = rows.iter().tuple_windows().find(|(row, below)| {
            row.start < best.start && below.start < best.start && heads_rows(row, below, names)
        });
        let row = earlier.map_or(best, |(row, _)| row);
        let line = preview.line_at(row.start);
        let columns = find_columns(&row.cells, names.iter().copied()).map_err(|name| {
            ReadError::Layout(format!("more than one column on line {line} is headed `{name}`"))
        })?;
        let others = row.cells.iter().enumerate().filter(|(place, heading)| {
            !tidy(heading).is_empty() && columns.iter().all(|column| column.place != *place)
        });
        let other_headings = others.map(|(_, heading)| tidy(heading).to_owned()).unique().collect();
        Ok(Header {
            delimiter: row.delimiter,
            start: row.start,
            line,
            width: row.cells.len(),
            columns,
            allows_empty_cells: false,
            further_columns: Vec::new(),
            other_headings,
        })
    }

    /// Adds to each row its cells under the [`other_headings`](Self::other_headings).
    pub fn read_other_columns(&mut self, preview: &Preview) {
        let rows = preview.rows(self.delimiter);
        if let Some(row) = rows.iter().find(|row| row.start == self.start) {
            self.further_columns = self.other_columns_in(&row.cells);
        }
    }

    /// Where a header with these `cells` has the other headings. A heading that it lacks gets a place
    /// that no row has, so that its cells are empty.
    fn other_columns_in(&self, cells: &StringRecord) -> Vec<ReadColumn> {
        let columns = self.other_headings.iter().map(|heading| ReadColumn {
            place: cells.iter().position(|cell| tidy(cell) == heading).unwrap_or(usize::MAX),
            heading: heading.clone(),
        });
        columns.collect()
    }

    /// Goes on under the header of another table.
    fn follow(&mut self, cells: &StringRecord) {
        self.width = cells.len();
        if !self.further_columns.is_empty() {
            self.further_columns = self.other_columns_in(cells);
        }
    }

    /// Whether the file's delimiter is the semicolon, which goes with the decimal comma.
    pub fn has_semicolons(&self) -> bool {
        self.delimiter == b';'
    }

    /// A fault for each row above the header that could be input. Any other row there is a title.
    pub fn faults_above<T>(&self, preview: &Preview) -> Vec<Line<T>> {
        let rows = preview.rows(self.delimiter);
        let mut faults = Vec::new();
        // A table with another heading may stand above, with its values in any column.
        let mut is_in_other_table = false;
        for row in rows.iter().filter(|row| row.start < self.start && !row.is_comment()) {
            let text = unpadded(row.line);
            let is_input = could_be_value(&text)
                || self.could_be_row(&row.cells)
                || is_in_other_table && row.filled().any(could_be_value);
            if is_input {
                let fault = format!("`{text}` stands above the header on line {}", self.line);
                let number = preview.line_at(row.start);
                faults.push(Line { number, content: Content::Fault(fault) });
            }
            is_in_other_table |= row.filled().count() > 1
                && EXPRESSION_HEADINGS.iter().any(|name| row.has_heading(name));
        }
        faults
    }

    /// Whether `cells` fill every column that is read, and at least one of those with a value.
    fn could_be_row(&self, cells: &StringRecord) -> bool {
        let read_cells = self.columns.iter().map(|column| column.cell(cells)).collect_vec();
        !read_cells.contains(&"") && read_cells.into_iter().any(could_be_value)
    }

    /// What a row below the header holds. A blank row, a repeated header and a plain comment hold nothing.
    pub fn read_row(&mut self, cells: &StringRecord) -> Option<Content<Vec<String>>> {
        if cells.iter().all(|cell| tidy(cell).is_empty()) {
            return None;
        }
        if self.columns.iter().all(|column| is_heading(column.cell(cells), &column.heading)) {
            // The header of another table may have more columns or fewer. A lone word is only a title.
            if filled_cells(cells).count() > 1 && !is_comment_row(cells) {
                self.follow(cells);
            }
            return None;
        }
        if is_comment_row(cells) && !self.could_be_labelled(cells) {
            let note = "the row starts with `#`, so it is skipped as a comment";
            return (cells.len() == self.width).then(|| Content::Note(note.to_owned()));
        }
        if let Some(columns) = self.moved_columns(cells) {
            self.columns = columns;
            self.follow(cells);
            let note = "the row is taken for a new header, with its columns in another order";
            return Some(Content::Note(note.to_owned()));
        }
        Some(self.data(cells))
    }

    /// Whether a row that starts like `#first` has all its cells, and so may only have an odd label.
    fn could_be_labelled(&self, cells: &StringRecord) -> bool {
        cells.len() == self.width
            && !cells[0].starts_with("# ")
            && self.columns.iter().all(|column| column.place > 0 && !column.cell(cells).is_empty())
    }

    /// The new places of the columns, if `cells` are the header of another table that has them all.
    fn moved_columns(&self, cells: &StringRecord) -> Option<Vec<ReadColumn>> {
        let names = self.columns.iter().map(|column| column.heading.as_str());
        let columns = find_columns(cells, names).ok()?;
        // A row of data may have a remark that happens to be the word `value`.
        let is_header = filled_cells(cells).count() > 1 && !filled_cells(cells).any(could_be_value);
        is_header.then_some(columns)
    }

    /// The cells of the columns that are read, or the reason why the row is bad.
    fn data(&self, cells: &StringRecord) -> Content<Vec<String>> {
        if cells.iter().skip(self.width).any(|cell| !tidy(cell).is_empty()) {
            return Content::Fault(format!(
                "the row has {} cells and the header {}; a cell with `{}` in it needs quotation marks",
                cells.len(),
                self.width,
                char::from(self.delimiter).escape_default()
            ));
        }
        if !self.allows_empty_cells
            && let Some(column) = self.columns.iter().find(|column| column.cell(cells).is_empty())
        {
            return Content::Fault(format!("the cell in the column `{}` is empty", column.heading));
        }
        let columns = self.columns.iter().chain(&self.further_columns);
        Content::Data(columns.map(|column| column.cell(cells).to_owned()).collect())
    }
}

/// The column of each of `names` in a header. The error is a name that heads no column, or several.
fn find_columns<'n>(
    cells: &StringRecord,
    names: impl Iterator<Item = &'n str>,
) -> Result<Vec<ReadColumn>, &'n str> {
    let mut columns = Vec::new();
    for name in names {
        let place = places_of_heading(cells, name).exactly_one().map_err(|_| name)?;
        columns.push(ReadColumn { place, heading: name.to_owned() });
    }
    Ok(columns)
}

/// Whether `row` is a header of the columns `names`, and `below` a row of its table. A title that happens
/// to have one of those words has no such row under it.
fn heads_rows(row: &TopRow<'_>, below: &TopRow<'_>, names: &[&str]) -> bool {
    let Ok(columns) = find_columns(&row.cells, names.iter().copied()) else { return false };
    row.filled().count() > 1
        && !row.is_comment()
        && below.cells.len() == row.cells.len()
        && columns.iter().all(|column| !column.cell(&below.cells).is_empty())
}

/// Whether `cell` could have been meant as a value. The date in a title is not.
fn could_be_value(cell: &str) -> bool {
    let text = marked_as_text(cell).unwrap_or(cell);
    if is_expression(text) {
        return !is_date(text);
    }
    // Only the parser knows words such as `up`. With no digit in it, the text is quick to work out.
    !text.contains(char::is_numeric) && Store::new().parse(text).is_ok()
}
