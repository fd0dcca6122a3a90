//! Telling a table of expressions from a list, and finding its header.

use std::cmp::Reverse;

use itertools::Itertools;

use super::error::ColumnError;
use super::rows::{Sheet, Split};
use super::shapes::{is_expression, outside_brackets};

const DELIMITERS: [u8; 3] = *b"\t;,";
/// The headings that are looked for when none is given, the likelier first.
const USUAL_HEADINGS: [&str; 3] = ["expression", "expressions", "value"];

fn headings(row: &Split<'_>) -> Vec<String> {
    let mut headings = row.filled().map(str::to_owned).collect_vec();
    if row.is_comment() {
        headings[0] = headings[0].trim_start_matches(['#', ' ']).to_owned();
    }
    headings
}

fn has_data(row: &Split<'_>) -> bool {
    row.filled().any(is_expression)
}

/// Whether the row is one expression, whose commas all lie within its brackets.
fn is_one_expression(row: &Split<'_>) -> bool {
    let line = row.line.trim_end_matches([',', ';', '\t', ' ']);
    is_expression(line) && !outside_brackets(line).contains(&char::from(row.delimiter))
}

/// Whatever its headings, a table shows itself by a row of labels above as many cells of data.
fn heads_a_table(head: &Split<'_>, next: &Split<'_>) -> bool {
    head.cells.len() == next.cells.len()
        && next.filled().count() > 1
        && !has_data(head)
        && has_data(next)
        && !is_one_expression(head)
        && !is_one_expression(next)
}

/// The header, and the heading in it of the column to read. Nothing if the sheet is a plain list.
pub(super) fn find<'t, 'n>(
    sheet: &'t Sheet,
    column: Option<&'n str>,
) -> Result<Option<(Split<'t>, &'n str)>, ColumnError> {
    let all = DELIMITERS.map(|delimiter| sheet.splits(delimiter));
    let readings =
        all.each_ref().map(|rows| rows.iter().filter(|row| !row.is_comment()).collect_vec());
    let table = (readings.iter().flat_map(|rows| rows.iter().tuple_windows()))
        .filter(|(head, next)| heads_a_table(head, next))
        .map(|(head, _)| *head)
        .min_by_key(|head| head.start);

    let wanted = column.map_or(USUAL_HEADINGS.to_vec(), |name| vec![name]);
    let named = |rows: Vec<&Split<'t>>| {
        (rows.into_iter().cartesian_product(wanted.iter().enumerate()))
            .filter(|(row, (_, name))| {
                row.places(name).next().is_some() && !row.filled().all(is_expression)
            })
            // A lone word above a table is its title, whatever it says.
            .filter(|(row, _)| {
                row.filled().count() > 1 || table.is_none_or(|head| head.start <= row.start)
            })
            .min_by_key(|(row, (preference, _))| {
                let filled = row.filled().count();
                (filled == 1, *preference, Reverse((filled, row.cells.len())), row.start)
            })
            .map(|(row, (_, name))| (row.clone(), *name))
    };
    if let found @ Some(_) = named(readings.concat()) {
        return Ok(found);
    }

    let commented = all.iter().filter_map(|rows| commented_header(rows)).collect_vec();
    let sure = commented.iter().filter(|(_, is_sure)| *is_sure).map(|(row, _)| *row).collect_vec();
    match (named(commented.iter().map(|(row, _)| *row).collect()), column) {
        (Some((row, _)), None) if !sure.iter().any(|other| other.delimiter == row.delimiter) => {
            return match row.cells.len() {
                1 => Ok(None),
                _ => Err(ColumnError::Ambiguous(sheet.line_at(row.start))),
            };
        }
        (found @ Some(_), _) => return Ok(found),
        (None, _) => {}
    }
    match (column, table.or(sure.first().copied())) {
        (None, None) => Ok(None),
        (None, Some(head)) => Err(ColumnError::Unnamed(headings(head))),
        (Some(name), table) => {
            let first_labels = || {
                readings[2].iter().copied().find(|row| !has_data(row) && !is_one_expression(row))
            };
            let headings = table.or_else(first_labels).map(headings).unwrap_or_default();
            Err(ColumnError::Missing { name: name.to_owned(), headings })
        }
    }
}

/// The comment right above the first row of data, if it has as many cells, as NumPy's header has.
/// With it, whether the rows can only be those of a table: `7,1|0` is an expression as well.
fn commented_header<'r, 't>(rows: &'r [Split<'t>]) -> Option<(&'r Split<'t>, bool)> {
    let first = rows.iter().position(|row| !row.is_comment())?;
    let (head, mut data) =
        (rows[..first].last()?, rows[first..].iter().filter(|row| !row.is_comment()));
    if head.cells.len() == 1 {
        return Some((head, false));
    }
    let is_divided =
        |row: &Split<'_>| row.cells.len() == head.cells.len() && !is_one_expression(row);
    let could_be_listed = |row: &Split<'_>| {
        row.cells.len() == 1
            || is_one_expression(row)
            || row.delimiter == b','
                && is_expression(row.line)
                && outside_brackets(row.line).contains(&'|')
                && !row.line.contains('"')
    };
    let is_sure = !data.clone().all(could_be_listed);
    (is_divided(&rows[first]) && (is_sure || data.all(is_divided))).then_some((head, is_sure))
}
