//! Several named columns of a CSV file.

use std::io;

use super::error::ReadError;
use super::header::Header;
use super::input::Input;
use super::line::Line;
use super::preview::{Preview, TopRow};
use super::rows::Rows;

impl Input {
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
