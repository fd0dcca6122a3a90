//! Expressions from a list, or from a column of a CSV file.

use std::io;

use itertools::Itertools;

use super::error::ReadError;
use super::input::Input;
use super::rows::{Content, Header, Line, Sheet};
use super::shapes::{is_comment, is_expression, is_heading, marked_as_text, unpadded};
use super::{damage, header};

/// Expressions, read from their file one by one.
pub type Expressions = Box<dyn Iterator<Item = io::Result<Line<String>>>>;

/// The expressions of a list with one on each line, or of a table: those in the column headed
/// `column`, or else `expression` or `value`.
pub fn read_expressions(input: Input, column: Option<&str>) -> Result<Expressions, ReadError> {
    let sheet = Sheet::new(input)?;
    let Some((row, name)) = header::find(&sheet, column)? else {
        return Ok(Box::new(list(sheet, 0)));
    };
    let header_line = sheet.line_at(row.start);
    // A title is dropped without a word, but not something that could be an expression.
    let stray = |(number, line): (usize, &str)| match list_entry(line)? {
        Content::Data(text) if is_expression(&text) => {
            let fault = format!("`{text}` stands above the header on line {header_line}");
            Some(Ok(Line { number, content: Content::Fault(fault) }))
        }
        _ => None,
    };
    let strays = (1..).zip(sheet.top[..row.start].lines()).filter_map(stray).collect_vec();
    let header = Header::new(&row, header_line, &[name])?;
    let rows: Expressions = if header.width == 1 {
        // With one column there is no telling the delimiter, and no need to.
        let name = name.to_owned();
        Box::new(list(sheet, header.start).filter_ok(
            move |line| !matches!(&line.content, Content::Data(text) if is_heading(text, &name)),
        ))
    } else {
        let has_semicolons = header.delimiter == b';';
        Box::new(sheet.rows(header).map_ok(move |Line { number, content }| Line {
            number,
            content: content.and_then(|cells| expression(&cells[0], has_semicolons)),
        }))
    };
    Ok(Box::new(strays.into_iter().chain(rows)))
}

/// For each row of a CSV file, the expressions in the two columns headed `names`.
pub fn read_pairs(
    input: Input,
    names: [&str; 2],
) -> Result<impl Iterator<Item = io::Result<Line<[String; 2]>>> + use<>, ReadError> {
    let (sheet, header) = input.headed(&names)?;
    let has_semicolons = header.delimiter == b';';
    let pair = move |cells: Vec<String>| {
        let second = expression(&cells[1], has_semicolons);
        expression(&cells[0], has_semicolons)
            .and_then(|first| second.and_then(|second| Content::Data([first, second])))
    };
    Ok(sheet
        .rows(header)
        .map_ok(move |Line { number, content }| Line { number, content: content.and_then(pair) }))
}

/// One expression a line, from the byte `start` on.
fn list(sheet: Sheet, start: usize) -> impl Iterator<Item = io::Result<Line<String>>> {
    sheet
        .lines(start)
        .filter_map_ok(|(number, line)| Some(Line { number, content: list_entry(&line)? }))
}

fn list_entry(line: &str) -> Option<Content<String>> {
    let text = &*unpadded(line);
    let is_skipped = ["", "#", "sep="].contains(&text) || is_comment(text);
    (!is_skipped).then(|| expression(text, line.trim_end().ends_with(';')))
}

fn expression(cell: &str, has_semicolons: bool) -> Content<String> {
    if let Some(text) = marked_as_text(cell) {
        return Content::Data(text.to_owned());
    }
    match damage::diagnose(cell, has_semicolons) {
        Some(cause) => Content::Fault(format!("`{}` {cause}", cell.escape_debug())),
        None => Content::Data(cell.to_owned()),
    }
}
