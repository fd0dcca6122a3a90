//! Expressions from a list, or from a column of a CSV file.

use std::io;

use itertools::Itertools;

use super::columns::{all_rows, find_header};
use super::error::ReadError;
use super::header::Header;
use super::input::Input;
use super::line::{Content, Line};
use super::preview::{NumberedLine, Preview};
use super::shapes::{is_comment, is_heading, marked_as_text, unpadded};
use super::{damage, expression_header};

/// Expressions, read from their file one by one.
pub type Expressions = Box<dyn Iterator<Item = io::Result<Line<String>>>>;

/// An expression, with the other cells of its row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExpressionRow {
    /// The expression.
    pub expression: String,
    /// One for each of [`ExpressionRows::headings`].
    pub cells: Vec<String>,
}

/// The rows of a file of expressions, read one by one.
#[non_exhaustive]
pub struct ExpressionRows {
    /// The headings of the file's other columns. A plain list has none.
    pub headings: Vec<String>,
    /// The rows.
    pub rows: Box<dyn Iterator<Item = io::Result<Line<ExpressionRow>>>>,
}

impl std::fmt::Debug for ExpressionRows {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ExpressionRows").field("headings", &self.headings).finish_non_exhaustive()
    }
}

/// Whether the other columns of a table are read.
#[derive(PartialEq)]
enum OtherColumns {
    Skipped,
    Read,
}

/// The expressions of a list with one on each line, or of a table: those in the column headed
/// `column`, or else `expression` or `value`.
pub fn read_expressions(input: Input, column: Option<&str>) -> Result<Expressions, ReadError> {
    let rows = read(input, column, OtherColumns::Skipped)?.rows;
    Ok(Box::new(rows.map_ok(|line| line.and_then(|row| Content::Data(row.expression)))))
}

/// The same, each with the other cells of its row.
pub fn read_expression_rows(
    input: Input,
    column: Option<&str>,
) -> Result<ExpressionRows, ReadError> {
    read(input, column, OtherColumns::Read)
}

fn read(
    input: Input,
    column: Option<&str>,
    others: OtherColumns,
) -> Result<ExpressionRows, ReadError> {
    let preview = Preview::new(input)?;
    let Some(found) = expression_header::find(&preview, column)? else {
        return Ok(of_list(Box::new(preview.into_lines(0).filter_map_ok(list_entry))));
    };
    let heading = found.heading;
    let mut header = Header::new(&preview, &found.row, &[heading])?;
    if header.width == 1 {
        return Ok(of_list(headed_list(preview, &header, heading.to_owned())));
    }
    let mut headings = Vec::new();
    if others == OtherColumns::Read {
        header.read_other_columns(&preview);
        headings = header.other_headings.clone();
    }
    let point = damage::Point::in_file(header.has_semicolons());
    let rows =
        all_rows(preview, header)?.map_ok(move |line| line.and_then(|cells| row(&cells, point)));
    Ok(ExpressionRows { headings, rows: Box::new(rows) })
}

fn of_list(expressions: Expressions) -> ExpressionRows {
    let rows = expressions.map_ok(|line| {
        line.and_then(|expression| Content::Data(ExpressionRow { expression, cells: Vec::new() }))
    });
    ExpressionRows { headings: Vec::new(), rows: Box::new(rows) }
}

/// The row whose first cell is its expression.
fn row(cells: &[String], point: damage::Point) -> Content<ExpressionRow> {
    let others = cells[1..].iter().map(|cell| marked_as_text(cell).unwrap_or(cell).to_owned());
    expression(&cells[0], point)
        .and_then(|expression| Content::Data(ExpressionRow { expression, cells: others.collect() }))
}

/// For each row of a CSV file, the expressions in the two columns headed `names`.
pub fn read_pairs(
    input: Input,
    names: [&str; 2],
) -> Result<impl Iterator<Item = io::Result<Line<[String; 2]>>> + use<>, ReadError> {
    let preview = Preview::new(input)?;
    let header = find_header(&preview, &names)?;
    let point = damage::Point::in_file(header.has_semicolons());
    let rows = all_rows(preview, header)?;
    Ok(rows.map_ok(move |line| line.and_then(|cells| pair(&cells, point))))
}

/// The expressions under a header of one cell. Such a file does not show its delimiter, so it is read
/// as a list.
fn headed_list(preview: Preview, header: &Header, heading: String) -> Expressions {
    let above = header.faults_above(&preview);
    let entries = preview.into_lines(header.start).filter_map_ok(list_entry);
    let below = entries.filter_ok(move |line| match &line.content {
        Content::Data(text) => !is_heading(text, &heading),
        _ => true,
    });
    Box::new(above.into_iter().map(Ok).chain(below))
}

/// The expression on one line of a list. A blank line, a comment and Excel's `sep=;` have none.
fn list_entry(line: NumberedLine) -> Option<Line<String>> {
    let text = &*unpadded(&line.text);
    if ["", "#", "sep="].contains(&text) || is_comment(text) {
        return None;
    }
    let point = damage::Point::in_file(line.text.trim_end().ends_with(';'));
    Some(Line { number: line.number, content: expression(text, point) })
}

/// The expressions in two cells, or the fault of the first cell that has one.
fn pair(cells: &[String], point: damage::Point) -> Content<[String; 2]> {
    expression(&cells[0], point).and_then(|first| {
        expression(&cells[1], point).and_then(|second| Content::Data([first, second]))
    })
}

/// The expression in `cell`, unless a spreadsheet has damaged it.
fn expression(cell: &str, point: damage::Point) -> Content<String> {
    if let Some(text) = marked_as_text(cell) {
        return Content::Data(text.to_owned());
    }
    if let Some(decimal) = damage::scientific_as_decimal(cell) {
        return Content::Data(decimal);
    }
    match damage::diagnose(cell, point) {
        Some(damage) => Content::Fault(format!("`{}` {damage}", cell.escape_debug())),
        None => Content::Data(cell.to_owned()),
    }
}
