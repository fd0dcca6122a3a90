//! Telling a table of expressions from a list, and finding its header.
//!
//! The top of the file is split by each delimiter in turn. A row with the wanted heading is the header.
//! Failing that, the comment right above the data may be one. Failing that too, a file that looks like
//! a table is refused, and any other file is a list.

use std::cmp::Reverse;

use itertools::Itertools;

use super::error::ColumnError;
use super::header::EXPRESSION_HEADINGS;
use super::preview::{DELIMITERS, Preview, TopRow};
use super::shapes::{is_expression, outside_brackets};

/// A header, and the heading in it of the column to read.
pub(super) struct FoundHeader<'t, 'n> {
    pub row: TopRow<'t>,
    pub heading: &'n str,
}

/// How good a row is as the header. The least is the best, and an earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A lone word may be only a title.
    is_lone_word: bool,
    /// The place of the row's heading among those that are wanted.
    heading: usize,
    /// The right delimiter splits a header into the most cells, and a title has few.
    filled_cells: Reverse<usize>,
    cells: Reverse<usize>,
    /// Of equal rows the first is the header, and the others repeat it.
    start: usize,
}

/// A comment that stands where a header would, as NumPy writes it.
struct CommentedHeader<'r, 't> {
    row: &'r TopRow<'t>,
    /// Whether the rows below can only be those of a table. A row such as `7,1|0` is an expression too.
    is_sure: bool,
}

/// The header of the column `column`, or of a column with a usual heading. A plain list has none.
pub(super) fn find<'t, 'n>(
    preview: &'t Preview,
    column: Option<&'n str>,
) -> Result<Option<FoundHeader<'t, 'n>>, ColumnError> {
    let wanted = column.map_or(EXPRESSION_HEADINGS.to_vec(), |name| vec![name]);
    let readings = DELIMITERS.map(|delimiter| preview.rows(delimiter));
    let table_head =
        readings.iter().filter_map(|rows| table_head(rows)).min_by_key(|row| row.start);

    let plain_rows = readings.iter().flatten().filter(|row| !row.is_comment()).collect_vec();
    if let Some(found) = best_header(plain_rows.iter().copied(), &wanted, table_head) {
        return Ok(Some(found));
    }

    let comments = readings.iter().filter_map(|rows| commented_header(rows)).collect_vec();
    let sure_comments =
        comments.iter().filter(|comment| comment.is_sure).map(|comment| comment.row).collect_vec();
    if let Some(found) =
        best_header(comments.iter().map(|comment| comment.row), &wanted, table_head)
    {
        let is_sure = sure_comments.iter().any(|row| row.delimiter == found.row.delimiter);
        return if is_sure || column.is_some() {
            Ok(Some(found))
        } else if found.row.cells.len() == 1 {
            // A table of one column reads just as a list does.
            Ok(None)
        } else {
            Err(ColumnError::Ambiguous(preview.line_at(found.row.start)))
        };
    }

    let other_header = table_head.or(sure_comments.first().copied());
    match (column, other_header) {
        (None, None) => Ok(None),
        (None, Some(row)) => Err(ColumnError::Unnamed(headings(row))),
        (Some(name), _) => {
            let row = other_header.or_else(|| first_labels(&plain_rows));
            let headings = row.map(headings).unwrap_or_default();
            Err(ColumnError::Missing { name: name.to_owned(), headings })
        }
    }
}

/// The best of the `rows` that have one of the `wanted` headings. `table_head` is the first row that
/// heads a table of any kind.
fn best_header<'r, 't: 'r, 'n>(
    rows: impl Iterator<Item = &'r TopRow<'t>>,
    wanted: &[&'n str],
    table_head: Option<&TopRow<'_>>,
) -> Option<FoundHeader<'t, 'n>> {
    let mut candidates = Vec::new();
    for row in rows {
        let Some(heading) = wanted.iter().position(|name| row.has_heading(name)) else { continue };
        let filled_cells = row.filled().count();
        let is_lone_word = filled_cells == 1;
        // A lone word above a table is its title, whatever it says.
        let is_title = is_lone_word && table_head.is_some_and(|head| row.start < head.start);
        if is_title || row.filled().all(is_expression) {
            continue;
        }
        let rank = Rank {
            is_lone_word,
            heading,
            filled_cells: Reverse(filled_cells),
            cells: Reverse(row.cells.len()),
            start: row.start,
        };
        candidates.push((rank, row));
    }
    let (rank, row) = candidates.into_iter().min_by(|(rank, _), (other, _)| rank.cmp(other))?;
    Some(FoundHeader { row: row.clone(), heading: wanted[rank.heading] })
}

/// The first of `rows` that heads a table, whatever its headings.
fn table_head<'r, 't>(rows: &'r [TopRow<'t>]) -> Option<&'r TopRow<'t>> {
    let mut neighbours = rows.iter().filter(|row| !row.is_comment()).tuple_windows();
    neighbours.find(|(head, below)| heads_a_table(head, below)).map(|(head, _)| head)
}

/// A table shows itself by a row of labels above as many cells of data.
fn heads_a_table(head: &TopRow<'_>, below: &TopRow<'_>) -> bool {
    head.cells.len() == below.cells.len()
        && below.filled().count() > 1
        && is_labels(head)
        && has_data(below)
        && !is_one_expression(below)
}

/// The comment right above the first row of data, if it has as many cells as the rows have.
fn commented_header<'r, 't>(rows: &'r [TopRow<'t>]) -> Option<CommentedHeader<'r, 't>> {
    let first_data = rows.iter().position(|row| !row.is_comment())?;
    let comment = rows[..first_data].last()?;
    let width = comment.cells.len();
    if width == 1 {
        return Some(CommentedHeader { row: comment, is_sure: false });
    }
    let data = rows[first_data..].iter().filter(|row| !row.is_comment()).collect_vec();
    let is_sure = !data.iter().all(|row| could_be_in_list(row));
    // In what is surely a table, a later row of another width is only a bad row.
    let must_fit = if is_sure { &data[..1] } else { &data[..] };
    let fits = must_fit.iter().all(|row| row.cells.len() == width && !is_one_expression(row));
    fits.then_some(CommentedHeader { row: comment, is_sure })
}

/// Whether the whole line of `row` could be one entry of a list.
fn could_be_in_list(row: &TopRow<'_>) -> bool {
    let is_form_without_braces = row.delimiter == b','
        && is_expression(row.line)
        && outside_brackets(row.line).contains(&'|')
        && !row.line.contains('"');
    row.cells.len() == 1 || is_one_expression(row) || is_form_without_braces
}

/// Whether the row is one expression, whose delimiters all lie within its brackets.
fn is_one_expression(row: &TopRow<'_>) -> bool {
    let line = row.line.trim_end_matches([',', ';', '\t', ' ']);
    is_expression(line) && !outside_brackets(line).contains(&char::from(row.delimiter))
}

fn has_data(row: &TopRow<'_>) -> bool {
    row.filled().any(is_expression)
}

fn is_labels(row: &TopRow<'_>) -> bool {
    !has_data(row) && !is_one_expression(row)
}

/// The first row of labels, as commas split it.
fn first_labels<'r, 't>(rows: &[&'r TopRow<'t>]) -> Option<&'r TopRow<'t>> {
    rows.iter().copied().find(|row| row.delimiter == b',' && is_labels(row))
}

/// The headings of `row`, for a message.
fn headings(row: &TopRow<'_>) -> Vec<String> {
    let mut headings = row.filled().map(str::to_owned).collect_vec();
    if row.is_comment() {
        headings[0] = headings[0].trim_start_matches(['#', ' ']).to_owned();
    }
    headings
}
