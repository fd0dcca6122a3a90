//! Positions of real games, from a list or from a column of a CSV file.
//!
//! Unlike an expression, a position may start with `#`, which is a hole in a board, and may have commas
//! outside all brackets.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io;

use itertools::Itertools;

use super::error::{ColumnError, ReadError};
use super::input::Input;
use super::rows::{Content, Header, Line, Sheet, Split};
use super::shapes::{is_board, is_comment, is_heading, marked_as_text, unpadded};

const USUAL_HEADINGS: [&str; 2] = ["position", "positions"];
const RULESET: &str = "ruleset";

/// One position of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedPosition {
    /// The position as it is typed.
    pub position: String,
    /// Its ruleset, if the file has a column headed `ruleset`.
    pub ruleset: Option<String>,
}

/// Positions, read from their file one by one.
pub type Positions = Box<dyn Iterator<Item = io::Result<Line<ListedPosition>>>>;

/// The positions of a list with one on each line, or of a table: those in the column headed `column`,
/// or else `position`.
pub fn read_positions(input: Input, column: Option<&str>) -> Result<Positions, ReadError> {
    let sheet = Sheet::new(input)?;
    let rows = b"\t;,".iter().flat_map(|&delimiter| sheet.splits(delimiter)).collect_vec();
    let names = column.map_or(USUAL_HEADINGS.to_vec(), |name| vec![name]);
    // A lone word above a table is its title.
    let headed = (rows.iter().cartesian_product(names))
        .filter(|(row, name)| row.places(name).next().is_some())
        .min_by_key(|(row, _)| (row.is_comment(), Reverse(row.filled().count()), row.start));
    let Some((row, name)) = headed else {
        return match column {
            Some(name) => {
                Err(ColumnError::Missing { name: name.to_owned(), headings: headings(&rows) }
                    .into())
            }
            None => Ok(Box::new(list(sheet, 0))),
        };
    };
    let header_line = sheet.line_at(row.start);
    // Only the ruleset could tell a title from a position.
    let stray = |(number, line): (usize, &str)| {
        let note = format!(
            "`{}` stands above the header on line {header_line}, so it is skipped",
            entry(line).filter(|text| text != "#")?.escape_debug()
        );
        Some(Ok(Line { number, content: Content::Note(note) }))
    };
    let strays = (1..).zip(sheet.top[..row.start].lines()).filter_map(stray).collect_vec();
    let has_rulesets = row.places(RULESET).next().is_some();
    let header = Header::new(row, header_line, &[name, RULESET][..1 + usize::from(has_rulesets)])?;
    let below: Positions = if row.filled().count() == 1 && row.places(name).next() == Some(0) {
        let name = name.to_owned();
        Box::new(list(sheet, header.start).filter_ok(move |line| {
            !matches!(&line.content, Content::Data(row) if is_heading(&row.position, &name))
        }))
    } else {
        Box::new(sheet.rows(header).map_ok(|Line { number, content }| Line {
            number,
            content: content.and_then(|cells| listed(&cells[0], cells.get(1).cloned())),
        }))
    };
    Ok(Box::new(strays.into_iter().chain(below)))
}

/// The cells of the first row, by the delimiter that gives it most.
fn headings(rows: &[Split<'_>]) -> Vec<String> {
    let first = rows.iter().min_by_key(|row| (row.start, Reverse(row.cells.len())));
    first.map(|row| row.filled().map(str::to_owned).collect()).unwrap_or_default()
}

fn listed(cell: &str, ruleset: Option<String>) -> Content<ListedPosition> {
    let position = marked_as_text(cell).unwrap_or(cell).to_owned();
    Content::Data(ListedPosition { position, ruleset })
}

/// One position a line, from the byte `start` on.
fn list(sheet: Sheet, start: usize) -> impl Iterator<Item = io::Result<Line<ListedPosition>>> {
    let line = |(number, line): (usize, String)| {
        Some(Line {
            number,
            content: match &*entry(&line)? {
                "#" => {
                    Content::Note("a lone `#` is skipped as a comment; `[#]` is that board".into())
                }
                text => listed(text, None),
            },
        })
    };
    sheet.lines(start).filter_map_ok(line)
}

/// A mistyped board is no comment, so that its fault is named.
fn entry(line: &str) -> Option<Cow<'_, str>> {
    let text = unpadded(line);
    let is_position = is_board(&text) || text.contains('|') && !text.starts_with("# ");
    let is_skipped = ["", "sep="].contains(&&*text) || is_comment(&text) && !is_position;
    (!is_skipped).then_some(text)
}
