//! The rows below a header, each with the number of its line.

use std::borrow::Cow;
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

/// The lines on which a row stands.
struct RowSpan {
    first_line: usize,
    last_line: usize,
    /// Whether the row has more than one line only because a quotation mark is never closed.
    has_run_on: bool,
}

impl Rows {
    pub fn new(preview: Preview, header: Header) -> io::Result<Rows> {
        let recorder =
            Recorder { text: preview.into_text(header.start), recorded: Vec::new(), taken: 0 };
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

    /// Reads the next row into `self.cells`, and tells where it stands. At the end there is no row.
    fn read_record(&mut self) -> io::Result<Option<RowSpan>> {
        let start = self.reader.position().byte();
        if !self.reader.read_record(&mut self.cells)? {
            return Ok(None);
        }
        let length = (self.reader.position().byte() - start) as usize;
        // This text has the blank lines above the row, and the row's own line end.
        let text = self.reader.get_mut().take_recorded(length);
        let blank_lines_above = text.len() - text.trim_start_matches('\n').len();
        let row = text.trim_matches('\n');
        let first_line = self.next_line + blank_lines_above;
        let last_line = first_line + row.matches('\n').count();
        self.next_line = last_line + 1;
        let has_run_on = last_line > first_line && !is_well_quoted(row, self.header.delimiter);
        Ok(Some(RowSpan { first_line, last_line, has_run_on }))
    }

    /// The next row that holds something.
    fn next_row(&mut self) -> io::Result<Option<Line<Vec<String>>>> {
        while let Some(RowSpan { first_line, last_line, has_run_on }) = self.read_record()? {
            let content = if has_run_on {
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
    recorded: Vec<u8>,
    /// How many bytes of `recorded` have been asked for, and are no longer needed.
    taken: usize,
}

impl Recorder {
    /// The next `length` bytes of the copy.
    fn take_recorded(&mut self, length: usize) -> Cow<'_, str> {
        let start = self.taken;
        self.taken += length;
        String::from_utf8_lossy(&self.recorded[start..self.taken])
    }
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.recorded.drain(..self.taken);
        self.taken = 0;
        let length = self.text.read(buffer)?;
        self.recorded.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}
