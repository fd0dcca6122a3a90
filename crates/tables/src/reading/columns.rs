//! Several named columns of a CSV file.

use std::cmp::Reverse;
use std::io;

use itertools::Itertools;

use super::error::ReadError;
use super::header::Header;
use super::input::Input;
use super::line::{Content, Line};
use super::preview::{DELIMITERS, Preview, TopRow};
use super::rows::Rows;
use super::shapes::marked_as_text;

/// The rows of a CSV file in some columns that it need not all have.
#[non_exhaustive]
pub struct OptionalColumns {
    /// The headings that it has beside those that were asked for.
    pub other_headings: Vec<String>,
    /// For each row, one cell for each heading that was asked for. It is empty if the column is missing.
    pub rows: Box<dyn Iterator<Item = io::Result<Line<Vec<String>>>>>,
}

impl std::fmt::Debug for OptionalColumns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("OptionalColumns")
            .field("other_headings", &self.other_headings)
            .finish_non_exhaustive()
    }
}

impl Input {
    /// The cells under `names`, in a CSV file that has at least one of those headings.
    pub fn optional_columns(self, names: &[&str]) -> Result<OptionalColumns, ReadError> {
        let preview = Preview::new(self)?;
        // The right delimiter splits the header into the most of the headings.
        let rows = DELIMITERS.iter().flat_map(|&delimiter| preview.rows(delimiter));
        let best = rows
            .map(|row| {
                (names.iter().copied().filter(|name| row.has_heading(name)).collect_vec(), row)
            })
            .filter(|(present, _)| !present.is_empty())
            .min_by_key(|(present, row)| {
                (row.is_comment(), Reverse(present.len()), Reverse(row.filled().count()))
            });
        let Some((present, row)) = best else {
            let names = names.join(", ");
            return Err(ReadError::Layout(format!(
                "there is no header with any of the columns {names}"
            )));
        };
        let mut header = Header::new(&preview, &row, &present)?;
        header.allows_empty_cells = true;
        let other_headings = header.other_headings.clone();

        let places =
            names.iter().map(|name| present.iter().position(|own| own == name)).collect_vec();
        let rows = all_rows(preview, header)?.map_ok(move |line| {
            line.and_then(|cells| {
                let in_order = places.iter().map(|place| place.map_or("", |place| &cells[place]));
                Content::Data(
                    in_order.map(|cell| marked_as_text(cell).unwrap_or(cell).to_owned()).collect(),
                )
            })
        });
        Ok(OptionalColumns { other_headings, rows: Box::new(rows) })
    }

    /// For each row of a CSV file, its cells in the columns headed `names`.
    pub fn columns(
        self,
        names: &[&str],
    ) -> Result<impl Iterator<Item = io::Result<Line<Vec<String>>>> + use<>, ReadError> {
        let preview = Preview::new(self)?;
        let header = find_header(&preview, names)?;
        Ok(all_rows(preview, header)?)
    }
}

/// The first header that has all of `names`. A comment is taken only if no other row has them.
pub(super) fn find_header(preview: &Preview, names: &[&str]) -> Result<Header, ReadError> {
    let best = b",;\t|"
        .iter()
        .flat_map(|&delimiter| preview.rows(delimiter))
        .filter(|row| names.iter().all(|name| row.has_heading(name)))
        .min_by_key(TopRow::is_comment);
    match best {
        Some(row) => Header::new(preview, &row, names),
        None => {
            let names = names.join(", ");
            Err(ReadError::Layout(format!("there is no header with the columns {names}")))
        }
    }
}

/// The faults of the rows above `header`, and then the rows below it.
pub(super) fn all_rows(
    preview: Preview,
    header: Header,
) -> io::Result<impl Iterator<Item = io::Result<Line<Vec<String>>>>> {
    let above = header.faults_above(&preview);
    let below = Rows::new(preview, header)?;
    Ok(above.into_iter().map(Ok).chain(below))
}
