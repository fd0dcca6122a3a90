//! The rows below a header, each with the number of its line.

use std::collections::VecDeque;
use std::io::{self, Read};

use csv::StringRecord;
use itertools::Itertools;

use super::header::Header;
use super::line::{Content, Line};
use super::preview::{Preview, Remainder, csv_reader};

/// For each row below a header, its cells in the columns that are read.
pub(super) struct Rows {
    reader: csv::Reader<Recorder>,
    header: Header,
    /// The cells of the row that was read last.
    cells: StringRecord,
    /// The number of the first line that has not been read.
    next_line: usize,
}

/// A row as it stands in the file.
struct RawRow {
    first_line: usize,
    text: String,
}

impl Rows {
    pub fn new(preview: Preview, header: Header) -> io::Result<Rows> {
        let recorder =
            Recorder { text: preview.into_text(header.start), recorded: VecDeque::new() };
        let mut rows = Rows {
            reader: csv_reader(recorder, header.delimiter),
            cells: StringRecord::new(),
            next_line: header.line,
            header,
        };
        // The first row is the header itself.
        rows.read_record()?;
        Ok(rows)
    }

    /// Reads the next row into `self.cells`, and returns its text. At the end there is none.
    fn read_record(&mut self) -> io::Result<Option<RawRow>> {
        let start = self.reader.position().byte();
        if !self.reader.read_record(&mut self.cells)? {
            return Ok(None);
        }
        let length = (self.reader.position().byte() - start) as usize;
        let bytes = self.reader.get_mut().recorded.drain(..length).collect();
        let mut text = String::from_utf8(bytes).map_err(io::Error::other)?;
        let blank_lines_above = text.len() - text.trim_start_matches('\n').len();
        let first_line = self.next_line + blank_lines_above;
        self.next_line += text.matches('\n').count();
        text.drain(..blank_lines_above);
        text.truncate(text.trim_end_matches('\n').len());
        Ok(Some(RawRow { first_line, text }))
    }

    /// The next row that holds something.
    fn next_row(&mut self) -> io::Result<Option<Line<Vec<String>>>> {
        while let Some(RawRow { first_line, text }) = self.read_record()? {
            let content = if text.contains('\n') && !is_well_quoted(&text, self.header.delimiter) {
                let last_line = first_line + text.matches('\n').count();
                Some(Content::Fault(format!(
                    "a quotation mark is never closed, so nothing up to line {last_line} is read"
                )))
            } else {
                self.header.read_row(&self.cells)
            };
            if let Some(content) = content {
                return Ok(Some(Line { number: first_line, content }));
            }
        }
        Ok(None)
    }
}

impl Iterator for Rows {
    type Item = io::Result<Line<Vec<String>>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

/// Whether every quoted cell of a row ends at a delimiter. The CSV reader lets a stray quotation
/// mark run on to the next one, swallowing the rows between.
fn is_well_quoted(row: &str, delimiter: u8) -> bool {
    let pieces = row.split('"').collect_vec();
    let are_marks_paired = pieces.len() % 2 == 1;
    let mut after_closing_marks = pieces.iter().skip(2).step_by(2);
    // An empty piece is the end of the row, or lies within a doubled mark.
    are_marks_paired
        && after_closing_marks
            .all(|piece| piece.is_empty() || piece.starts_with([char::from(delimiter), '\n']))
}

/// Keeps a copy of the text that the CSV reader takes, which gives back only the cells.
struct Recorder {
    text: Remainder,
    /// The text of the rows that have not been handed out yet.
    recorded: VecDeque<u8>,
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        self.recorded.extend(&buffer[..length]);
        Ok(length)
    }
}
