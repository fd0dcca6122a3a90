//! Positions of real games, from a list or from a column of a CSV file.
//!
//! Unlike an expression, a position may start with `#`, which is a hole in a board, and may have commas
//! outside all brackets.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io;

use itertools::Itertools;

use super::error::{ColumnError, ReadError};
use super::header::Header;
use super::input::Input;
use super::line::{Content, Line};
use super::preview::{DELIMITERS, NumberedLine, Preview, TopRow};
use super::rows::Rows;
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

/// How good a row is as the header. The least is the best, and an earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A comment is the header only if no other row can be.
    is_comment: bool,
    /// The right delimiter splits a header into the most cells, and a title has few.
    filled_cells: Reverse<usize>,
    /// Of equal rows the first is the header, and the others repeat it.
    start: usize,
}

impl Rank {
    fn of(row: &TopRow<'_>) -> Rank {
        let filled_cells = Reverse(row.filled().count());
        Rank { is_comment: row.is_comment(), filled_cells, start: row.start }
    }
}

/// The positions of a list with one on each line, or of a table: those in the column headed `column`,
/// or else `position`.
pub fn read_positions(input: Input, column: Option<&str>) -> Result<Positions, ReadError> {
    let preview = Preview::new(input)?;
    let rows = DELIMITERS.iter().flat_map(|&delimiter| preview.rows(delimiter)).collect_vec();
    let wanted = column.map_or(USUAL_HEADINGS.to_vec(), |name| vec![name]);
    let best = (rows.iter().cartesian_product(wanted))
        .filter(|(row, heading)| row.has_heading(heading))
        .min_by_key(|(row, _)| Rank::of(row));
    let Some((row, heading)) = best else {
        if let Some(name) = column {
            let headings = first_headings(&rows);
            return Err(ColumnError::Missing { name: name.to_owned(), headings }.into());
        }
        return Ok(Box::new(preview.into_lines(0).filter_map_ok(list_entry)));
    };

    let mut names = vec![heading];
    if row.has_heading(RULESET) {
        names.push(RULESET);
    }
    let header = Header::new(&preview, row, &names)?;
    let above = notes_above(&preview, &header);
    let is_one_column = row.filled().count() == 1 && row.places(heading).next() == Some(0);
    let below: Positions = if is_one_column {
        headed_list(preview, &header, heading.to_owned())
    } else {
        let rows = Rows::new(preview, header)?;
        Box::new(
            rows.map_ok(|line| line.and_then(|cells| listed(&cells[0], cells.get(1).cloned()))),
        )
    };
    Ok(Box::new(above.into_iter().map(Ok).chain(below)))
}

/// A note for each line above `header`. Only the ruleset could tell a title from a position.
fn notes_above(preview: &Preview, header: &Header) -> Vec<Line<ListedPosition>> {
    let mut notes = Vec::new();
    for line in preview.lines_above(header.start) {
        if let Some(text) = entry_text(&line.text)
            && text != "#"
        {
            let note = format!(
                "`{}` stands above the header on line {}, so it is skipped",
                text.escape_debug(),
                header.line
            );
            notes.push(Line { number: line.number, content: Content::Note(note) });
        }
    }
    notes
}

/// The positions under a header of one cell. They are read as a list, so their commas need no quotes.
fn headed_list(preview: Preview, header: &Header, heading: String) -> Positions {
    let entries = preview.into_lines(header.start).filter_map_ok(list_entry);
    Box::new(entries.filter_ok(move |line| match &line.content {
        Content::Data(listed) => !is_heading(&listed.position, &heading),
        _ => true,
    }))
}

/// The cells of the first row, as split by the delimiter that gives the most.
fn first_headings(rows: &[TopRow<'_>]) -> Vec<String> {
    let first = rows.iter().min_by_key(|row| (row.start, Reverse(row.cells.len())));
    first.map(|row| row.filled().map(str::to_owned).collect()).unwrap_or_default()
}

/// The position in `cell`, without the mark that keeps it from a spreadsheet's guesses.
fn listed(cell: &str, ruleset: Option<String>) -> Content<ListedPosition> {
    let position = marked_as_text(cell).unwrap_or(cell).to_owned();
    Content::Data(ListedPosition { position, ruleset })
}

/// The position on one line of a list, if the line has one.
fn list_entry(line: NumberedLine) -> Option<Line<ListedPosition>> {
    let content = match &*entry_text(&line.text)? {
        "#" => Content::Note("a lone `#` is skipped as a comment; `[#]` is that board".into()),
        text => listed(text, None),
    };
    Some(Line { number: line.number, content })
}

/// The text on `line`. A blank line, a comment and Excel's `sep=;` have none.
fn entry_text(line: &str) -> Option<Cow<'_, str>> {
    let text = unpadded(line);
    // A mistyped board such as `#.|.?` is no comment, so that its fault is named.
    let is_position = is_board(&text) || text.contains('|') && !text.starts_with("# ");
    let is_skipped = text.is_empty() || text == "sep=" || is_comment(&text) && !is_position;
    (!is_skipped).then_some(text)
}
