//! The top of a file that declares neither its header nor its delimiter.

use std::io::{self, BufRead, Read};

use csv::StringRecord;
use itertools::Itertools;

use super::input::Input;
use super::shapes::{filled_cells, is_comment_row, places_of_heading};

/// The delimiters of a table, in the order in which they are tried.
pub(super) const DELIMITERS: [u8; 3] = *b"\t;,";

/// How far down a header may stand, in rows that are not empty.
const ROWS_ABOVE_HEADER: usize = 100;

/// A quoted cell of several lines is taken to be never closed once it has so many bytes.
const LONGEST_CELL: usize = 1 << 13;

/// An input whose first lines have been read, so that the header can be looked for in them.
pub(super) struct Preview {
    top: String,
    rest: Input,
}

/// One row near the top of a file, as one delimiter splits it.
#[derive(Clone)]
pub(super) struct TopRow<'t> {
    pub delimiter: u8,
    /// The byte of the file at which the row starts.
    pub start: usize,
    /// The row's first line, undivided.
    pub line: &'t str,
    pub cells: StringRecord,
}

/// One line of a file, undivided.
pub(super) struct NumberedLine {
    /// It counts from 1.
    pub number: usize,
    pub text: String,
}

impl TopRow<'_> {
    /// The cells that are not blank.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        filled_cells(&self.cells)
    }

    pub fn is_comment(&self) -> bool {
        is_comment_row(&self.cells)
    }

    /// The places of the cells that are the heading `name`.
    pub fn places(&self, name: &str) -> impl Iterator<Item = usize> {
        places_of_heading(&self.cells, name)
    }

    pub fn has_heading(&self, name: &str) -> bool {
        self.places(name).next().is_some()
    }
}

/// A reader of rows of any lengths, which gives a header as it gives any row.
pub(super) fn csv_reader<R: Read>(text: R, delimiter: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text)
}

impl Preview {
    pub fn new(mut input: Input) -> io::Result<Preview> {
        let mut top = Vec::new();
        let mut filled_lines = 0;
        // A cell may run over several lines, and a header needs rows under it to show itself.
        while filled_lines < 2 * ROWS_ABOVE_HEADER {
            match input.read_line(&mut top)? {
                0 => break,
                1 => {} // Only a line end was read.
                _ => filled_lines += 1,
            }
        }
        Ok(Preview { top: String::from_utf8(top).map_err(io::Error::other)?, rest: input })
    }

    /// The rows at the top that hold something, as `delimiter` splits them.
    pub fn rows(&self, delimiter: u8) -> Vec<TopRow<'_>> {
        // The text is valid UTF-8 and rows may be ragged, so nothing is left to go wrong.
        let records = csv_reader(self.top.as_bytes(), delimiter).into_records();
        records
            .map_while(Result::ok)
            .take(ROWS_ABOVE_HEADER)
            .map(|cells| self.row_of(cells, delimiter))
            .filter(|row| row.filled().next().is_some())
            .collect()
    }

    fn row_of(&self, cells: StringRecord, delimiter: u8) -> TopRow<'_> {
        // The reader counts the blank lines above a row as a part of that row.
        let position = cells.position().map_or(0, |position| position.byte() as usize);
        let from_row_on = self.top[position..].trim_start_matches('\n');
        TopRow {
            delimiter,
            start: self.top.len() - from_row_on.len(),
            line: from_row_on.lines().next().unwrap_or_default(),
            cells,
        }
    }

    /// The number of the line that holds the byte `start` of the top.
    pub fn line_at(&self, start: usize) -> usize {
        1 + self.top[..start].matches('\n').count()
    }

    /// The lines before the byte `start` of the top.
    pub fn lines_above(&self, start: usize) -> impl Iterator<Item = NumberedLine> {
        let lines = self.top[..start].lines().zip(1..);
        lines.map(|(text, number)| NumberedLine { number, text: text.to_owned() })
    }

    /// Each line from the byte `start` on. In a CSV file a quoted cell may run over several lines, which
    /// then count as one.
    pub fn into_lines(self, start: usize) -> impl Iterator<Item = io::Result<NumberedLine>> {
        let first_number = self.line_at(start);
        let is_csv = self.rest.is_csv;
        let lines = io::BufReader::new(self.into_text(start)).lines();
        let numbered = lines
            .zip(first_number..)
            .map(|(text, number)| Ok(NumberedLine { number, text: text? }));
        // `coalesce` takes `Ok` for two items made into one, and `Err` for two that stay apart.
        numbered.coalesce(move |line, next| match (line, next) {
            (Ok(mut line), Ok(next)) if is_csv && is_open_cell(&line.text) => {
                line.text.push('\n');
                line.text.push_str(&next.text);
                Ok(Ok(line))
            }
            apart => Err(apart),
        })
    }

    /// The text of the file from the byte `start` on, with `\n` for every line end.
    pub fn into_text(self, start: usize) -> Remainder {
        Remainder { waiting: self.top.into_bytes(), handed_out: start, rest: self.rest }
    }
}

/// Whether `text` opens a quoted cell that it does not close.
fn is_open_cell(text: &str) -> bool {
    text.len() < LONGEST_CELL && text.starts_with('"') && text.matches('"').count() % 2 == 1
}

/// What is left of a [`Preview`]: a part of its top, and then the rest of its input.
pub(super) struct Remainder {
    /// At first the top, and later one line at a time.
    waiting: Vec<u8>,
    /// How many bytes of `waiting` have been read.
    handed_out: usize,
    rest: Input,
}

impl Read for Remainder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.handed_out == self.waiting.len() {
            self.waiting.clear();
            self.handed_out = 0;
            self.rest.read_line(&mut self.waiting)?;
        }
        let mut unread = &self.waiting[self.handed_out..];
        let length = unread.read(buffer)?;
        self.handed_out += length;
        Ok(length)
    }
}
