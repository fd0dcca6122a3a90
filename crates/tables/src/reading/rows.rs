//! The rows of a CSV file that declares neither its header nor its delimiter.

use std::io::{self, Read};

use csv::StringRecord;
use itertools::Itertools;

use super::error::ReadError;
use super::input::Input;
use super::shapes::{is_board, is_comment, is_heading, tidy};

/// How far down a header may stand, in rows that are not empty.
const ROWS_ABOVE_HEADER: usize = 100;

/// A cell of several lines is given up as never closed past so many bytes.
const LONGEST_CELL: usize = 1 << 13;

/// What one row of a file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<T> {
    /// The line on which the row starts, counting from 1.
    pub number: usize,
    /// What the row holds.
    pub content: Content<T>,
}

/// What a row holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content<T> {
    /// What was asked for.
    Data(T),
    /// Something that cannot be used, for this reason.
    Fault(String),
    /// Something that is skipped, though it might have been meant as data.
    Note(String),
}

impl<T> Content<T> {
    pub(super) fn and_then<U>(self, convert: impl FnOnce(T) -> Content<U>) -> Content<U> {
        match self {
            Content::Data(data) => convert(data),
            Content::Fault(reason) => Content::Fault(reason),
            Content::Note(reason) => Content::Note(reason),
        }
    }
}

/// One row near the top of a file, as one delimiter splits it.
#[derive(Clone)]
pub(super) struct Split<'t> {
    pub delimiter: u8,
    /// The byte at which it starts.
    pub start: usize,
    /// Its first line, undivided.
    pub line: &'t str,
    pub cells: StringRecord,
}

impl Split<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        filled(&self.cells)
    }

    pub fn is_comment(&self) -> bool {
        is_comment_row(&self.cells)
    }

    /// The places of the cells headed `name`. NumPy puts `# ` before the first.
    pub fn places(&self, name: &str) -> impl Iterator<Item = usize> {
        let is_named =
            |cell: &str| is_heading(cell, name) || is_heading(cell.trim_start_matches('#'), name);
        self.cells.iter().positions(is_named)
    }
}

fn filled(cells: &StringRecord) -> impl Iterator<Item = &str> {
    cells.iter().map(tidy).filter(|cell| !cell.is_empty())
}

fn is_comment_row(cells: &StringRecord) -> bool {
    is_comment(&cells[0]) && !is_board(&cells[0])
}

fn reader<R: Read>(text: R, delimiter: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text)
}

/// An input whose top has been read, to look for the header in.
pub(super) struct Sheet {
    pub top: String,
    rest: Input,
}

impl Sheet {
    pub fn new(mut rest: Input) -> io::Result<Sheet> {
        let (mut top, mut rows) = (Vec::new(), 0);
        // A cell may run over several lines, and a header needs rows under it to show itself.
        while rows < 2 * ROWS_ABOVE_HEADER {
            let before = top.len();
            if !rest.read_line(&mut top)? {
                break;
            }
            rows += usize::from(top.len() > before + 1);
        }
        Ok(Sheet { top: String::from_utf8(top).map_err(io::Error::other)?, rest })
    }

    /// The rows at the top that hold something.
    pub fn splits(&self, delimiter: u8) -> Vec<Split<'_>> {
        let split = |cells: StringRecord| {
            let start = cells.position().map_or(0, |position| position.byte() as usize);
            let rest = self.top[start..].trim_start_matches('\n');
            let line = rest.lines().next().unwrap_or_default();
            Split { delimiter, start: self.top.len() - rest.len(), line, cells }
        };
        // The text is valid UTF-8 and rows may be ragged, so nothing is left to go wrong.
        let rows = reader(self.top.as_bytes(), delimiter).into_records().map_while(Result::ok);
        rows.take(ROWS_ABOVE_HEADER)
            .map(split)
            .filter(|row| row.filled().next().is_some())
            .collect()
    }

    /// The number of the line that holds the byte `start` of the top.
    pub fn line_at(&self, start: usize) -> usize {
        1 + self.top[..start].matches('\n').count()
    }

    /// Hands over each line from the byte `start` on, with its number. In a CSV file a quoted cell may
    /// run over several.
    pub fn lines(self, start: usize) -> impl Iterator<Item = io::Result<(usize, String)>> {
        let (first, is_csv) = (self.line_at(start), self.rest.is_csv);
        let lines = io::BufRead::lines(io::BufReader::new(self.text_from(start, false)));
        let lines = (first..).zip(lines).map(|(number, line)| Ok((number, line?)));
        let is_open = move |cell: &str| {
            is_csv
                && cell.len() < LONGEST_CELL
                && cell.starts_with('"')
                && cell.matches('"').count() % 2 == 1
        };
        lines.coalesce(move |cell, next| match (cell, next) {
            (Ok((number, cell)), Ok((_, more))) if is_open(&cell) => {
                Ok(Ok((number, cell + "\n" + &more)))
            }
            apart => Err(apart),
        })
    }

    fn text_from(self, start: usize, is_kept: bool) -> Text {
        Text { waiting: self.top.into_bytes(), read: start, start, is_kept, rest: self.rest }
    }

    /// The cells in the columns of `header`, for each row below it.
    pub fn rows(self, header: Header) -> impl Iterator<Item = io::Result<Line<Vec<String>>>> {
        let mut next_line = self.line_at(header.start);
        let mut rows = reader(self.text_from(header.start, true), header.delimiter);
        let (mut cells, mut end) = (StringRecord::new(), 0);
        let mut next_row = move || -> io::Result<Option<Line<Vec<String>>>> {
            while rows.read_record(&mut cells)? {
                let length =
                    rows.position().byte() - std::mem::replace(&mut end, rows.position().byte());
                let raw = rows.get_mut().take_raw(length as usize);
                let number = next_line + raw.len() - raw.trim_start_matches('\n').len();
                next_line += raw.matches('\n').count();
                let is_header = end == length;
                let content = header.content(&cells, raw.trim_matches('\n'), number);
                if let Some(content) = content.filter(|_| !is_header) {
                    return Ok(Some(Line { number, content }));
                }
            }
            Ok(None)
        };
        std::iter::from_fn(move || next_row().transpose())
    }
}

/// The text of a sheet. It can keep what has been read until [`Text::take_raw`] asks for it.
struct Text {
    waiting: Vec<u8>,
    /// In `waiting`: where the text that is kept starts, and where the unread text does.
    start: usize,
    read: usize,
    is_kept: bool,
    rest: Input,
}

impl Text {
    fn take_raw(&mut self, length: usize) -> std::borrow::Cow<'_, str> {
        self.start += length;
        String::from_utf8_lossy(&self.waiting[self.start - length..self.start])
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read == self.waiting.len() {
            self.waiting.drain(..if self.is_kept { self.start } else { self.read });
            (self.start, self.read) = (0, self.waiting.len());
            self.rest.read_line(&mut self.waiting)?;
        }
        let length = (&self.waiting[self.read..]).read(buffer)?;
        self.read += length;
        Ok(length)
    }
}

/// A header, and the columns that are read.
pub(super) struct Header {
    pub delimiter: u8,
    pub start: usize,
    pub width: usize,
    /// The place and the heading of each.
    columns: Vec<(usize, String)>,
}

impl Header {
    /// `row`, which stands on the line `number`, as the header of the columns `names`.
    pub fn new(row: &Split<'_>, number: usize, names: &[&str]) -> Result<Header, ReadError> {
        let column = |&name: &&str| match row.places(name).exactly_one() {
            Ok(place) => Ok((place, name.to_owned())),
            Err(_) => Err(ReadError::Layout(format!(
                "more than one column on line {number} is headed `{name}`"
            ))),
        };
        let columns = names.iter().map(column).try_collect()?;
        Ok(Header { delimiter: row.delimiter, start: row.start, width: row.cells.len(), columns })
    }

    /// Whether a row that starts like `#first` has all its cells, and so may only have an odd label.
    fn could_be_labelled(&self, cells: &StringRecord) -> bool {
        let is_filled =
            |&(place, _): &(usize, String)| place > 0 && !tidy(&cells[place]).is_empty();
        cells.len() == self.width
            && !cells[0].starts_with("# ")
            && self.columns.iter().all(is_filled)
    }

    /// What a row holds, given its cells, its text and its line. Nothing if it is only furniture.
    fn content(
        &self,
        cells: &StringRecord,
        raw: &str,
        line: usize,
    ) -> Option<Content<Vec<String>>> {
        let cell = |place: usize| cells.get(place).map_or("", tidy);
        let is_repeated_header =
            || self.columns.iter().all(|(place, name)| is_heading(cell(*place), name));
        Some(if raw.contains('\n') && !is_well_quoted(raw, self.delimiter) {
            let last = line + raw.matches('\n').count();
            Content::Fault(format!(
                "a quotation mark is never closed, so nothing up to line {last} is read"
            ))
        } else if filled(cells).next().is_none() || is_repeated_header() {
            return None;
        } else if is_comment_row(cells) && !self.could_be_labelled(cells) {
            let note = "the row starts with `#`, so it is skipped as a comment";
            return (cells.len() == self.width).then(|| Content::Note(note.to_owned()));
        } else if (self.width..cells.len()).any(|place| !cell(place).is_empty()) {
            Content::Fault(format!(
                "the row has {} cells and the header {}; a cell with `{}` in it needs quotation marks",
                cells.len(),
                self.width,
                char::from(self.delimiter).escape_default()
            ))
        } else if let Some((_, name)) =
            self.columns.iter().find(|(place, _)| cell(*place).is_empty())
        {
            Content::Fault(format!("the cell in the column `{name}` is empty"))
        } else {
            Content::Data(self.columns.iter().map(|(place, _)| cell(*place).to_owned()).collect())
        })
    }
}

/// Whether every quoted cell of a record ends at a delimiter. The CSV reader lets a stray quotation
/// mark run on to the next one, swallowing the rows between.
fn is_well_quoted(raw: &str, delimiter: u8) -> bool {
    let pieces = raw.split('"').collect_vec();
    let ends_cell =
        |after: &&str| after.bytes().next().is_none_or(|b| b == delimiter || b == b'\n');
    pieces.len() % 2 == 1 && pieces.iter().skip(2).step_by(2).all(ends_cell)
}

impl Input {
    /// For each row of a CSV file, its cells in the columns headed `names`.
    pub fn columns(
        self,
        names: &[&str],
    ) -> Result<impl Iterator<Item = io::Result<Line<Vec<String>>>> + use<>, ReadError> {
        self.headed(names).map(|(sheet, header)| sheet.rows(header))
    }

    pub(super) fn headed(self, names: &[&str]) -> Result<(Sheet, Header), ReadError> {
        let sheet = Sheet::new(self)?;
        let has_all = |row: &Split<'_>| names.iter().all(|name| row.places(name).next().is_some());
        let rows = b",;\t|".iter().flat_map(|&delimiter| sheet.splits(delimiter));
        let Some(row) = rows.filter(has_all).min_by_key(Split::is_comment) else {
            let names = names.join(", ");
            return Err(ReadError::Layout(format!("there is no header with the columns {names}")));
        };
        let header = Header::new(&row, sheet.line_at(row.start), names)?;
        Ok((sheet, header))
    }
}
