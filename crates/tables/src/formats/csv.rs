//! A table as CSV.

use std::io::{self, Write};
use std::ops::Range;

use csv::{ByteRecord, QuoteStyle, Writer, WriterBuilder};
use itertools::Itertools;
use rayon::prelude::*;

use crate::cell::Cell;
use crate::sheet::{LEAST_LONG_COUNT, fits_sheet, is_misread, long_numeral_as_text};
use crate::table::{Table, runs};

/// How CSV spells a number that has more digits than a spreadsheet keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LongNumbers {
    /// In plain digits, for the programs that read a stream.
    Plain,
    /// As text, for the spreadsheets that open a file.
    AsText,
}

/// The rows that one thread formats at a time.
const CHUNK_ROWS: usize = 2_048;

/// The chunks that are formatted side by side before any of them is written.
const BATCH_CHUNKS: usize = 16;

/// Receives CSV in pieces, each with its number of rows.
pub(crate) type Sink<'s> = &'s mut (dyn FnMut(&[u8], usize) -> io::Result<()> + Send);

/// Some consecutive rows as CSV.
#[derive(Default)]
struct Chunk {
    bytes: Vec<u8>,
    rows: usize,
}

impl Table<'_> {
    /// Writes CSV after RFC 4180, with a header, LF line ends, and every number in plain digits.
    pub fn write_csv(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        out.write_all(&self.csv_header())?;
        self.csv_rows(0..self.len(), LongNumbers::Plain, &mut |bytes, _| out.write_all(bytes))
    }

    /// Writes CSV as [`Table::write_csv`] does, but with long counts spelled as in a result folder.
    pub fn write_csv_file(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        out.write_all(&self.csv_header())?;
        self.csv_rows(0..self.len(), LongNumbers::AsText, &mut |bytes, _| out.write_all(bytes))
    }

    /// The line of headings.
    pub(crate) fn csv_header(&self) -> Vec<u8> {
        // A heading may be an expression that a user has typed, so it is guarded like any text.
        let mut bytes = Vec::new();
        let mut lines = Lines::new(&mut bytes, LongNumbers::Plain);
        for column in self.columns() {
            lines.push_text(column.name());
        }
        lines.end_line();
        drop(lines);
        bytes
    }

    /// Formats `rows` on all threads, and hands them to `sink` in order.
    pub(crate) fn csv_rows(
        &self,
        rows: Range<usize>,
        long: LongNumbers,
        sink: Sink<'_>,
    ) -> io::Result<()> {
        // A stream may print its rows one by one, and a single chunk is not worth waking a thread.
        if rows.len() <= CHUNK_ROWS {
            let mut chunk = Chunk::default();
            self.format_chunk(rows, long, &mut chunk);
            return sink(&chunk.bytes, chunk.rows);
        }
        let chunk_rows = runs(rows, CHUNK_ROWS).collect_vec();
        // One batch is written while the next is formatted, and then the two trade their buffers.
        let mut formatted = Vec::new();
        let mut next = Vec::new();
        for batch in chunk_rows.chunks(BATCH_CHUNKS) {
            let (written, ()) = rayon::join(
                || write_chunks(&formatted, sink),
                || self.format_batch(batch, long, &mut next),
            );
            written?;
            std::mem::swap(&mut formatted, &mut next);
        }
        write_chunks(&formatted, sink)
    }

    /// Fills `chunks` with one chunk for each range of rows in `batch`.
    fn format_batch(&self, batch: &[Range<usize>], long: LongNumbers, chunks: &mut Vec<Chunk>) {
        chunks.resize_with(batch.len(), Chunk::default);
        chunks
            .par_iter_mut()
            .zip(batch)
            .with_max_len(1)
            .for_each(|(chunk, rows)| self.format_chunk(rows.clone(), long, chunk));
    }

    /// Replaces the content of `chunk` by `rows`.
    fn format_chunk(&self, rows: Range<usize>, long: LongNumbers, chunk: &mut Chunk) {
        chunk.rows = rows.len();
        chunk.bytes.clear();
        if let Some(write_ids) = &self.id_rows
            && write_ids(rows.clone(), &mut chunk.bytes).is_ok()
        {
            return;
        }
        chunk.bytes.clear();
        let mut lines = Lines::new(&mut chunk.bytes, long);
        for index in rows {
            self.visit(index, &mut |cell| lines.push(&cell));
            lines.end_line();
        }
    }
}

fn write_chunks(chunks: &[Chunk], sink: Sink<'_>) -> io::Result<()> {
    chunks.iter().try_for_each(|chunk| sink(&chunk.bytes, chunk.rows))
}

/// Lines of CSV in the making. They have all reached their buffer once this is dropped.
struct Lines<'b> {
    writer: Writer<&'b mut Vec<u8>>,
    /// The fields of the present line.
    record: ByteRecord,
    /// Room for a field that needs an apostrophe or quotation marks.
    scratch: String,
    long: LongNumbers,
}

impl<'b> Lines<'b> {
    fn new(bytes: &'b mut Vec<u8>, long: LongNumbers) -> Lines<'b> {
        // Spreadsheets offer to split on semicolons and tabs as well as commas. The `csv` crate has no
        // setting to quote those, so the fields come to it quoted.
        let writer =
            WriterBuilder::new().flexible(true).quote_style(QuoteStyle::Never).from_writer(bytes);
        Lines { writer, record: ByteRecord::new(), scratch: String::new(), long }
    }

    fn push(&mut self, cell: &Cell<'_>) {
        match cell {
            Cell::Empty => self.record.push_field(b""),
            Cell::Bool(true) => self.record.push_field(b"true"),
            Cell::Bool(false) => self.record.push_field(b"false"),
            Cell::Infinite => self.record.push_field(b"inf"),
            // A spreadsheet would take `-inf` for a formula.
            Cell::NegativeInfinite => self.record.push_field(b"'-inf"),
            Cell::Natural(number @ ..LEAST_LONG_COUNT) => {
                self.record.push_field(itoa::Buffer::new().format(*number).as_bytes());
            }
            Cell::Name(name) => self.push_quoted("", name.in_csv()),
            Cell::Text(text) => self.push_text(text),
            number => self.push_number(number),
        }
    }

    /// Adds any `text`. An apostrophe in front keeps a spreadsheet from misreading it.
    fn push_text(&mut self, text: &str) {
        self.push_quoted(if is_misread(text) { "'" } else { "" }, text);
    }

    /// Adds `prefix` and `text` as one field, in quotation marks if a reader could split it.
    fn push_quoted(&mut self, prefix: &str, text: &str) {
        let could_split =
            text.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n'));
        let mark = if could_split { "\"" } else { "" };
        self.scratch.clear();
        if text.contains('"') {
            self.scratch.extend([mark, prefix, &text.replace('"', "\"\""), mark]);
        } else {
            self.scratch.extend([mark, prefix, text, mark]);
        }
        self.record.push_field(self.scratch.as_bytes());
    }

    fn push_number(&mut self, cell: &Cell<'_>) {
        let numeral = cell.numeral().unwrap_or_default();
        if self.long == LongNumbers::Plain || fits_sheet(&numeral) {
            self.record.push_field(numeral.as_bytes());
        } else {
            self.record.push_field(long_numeral_as_text(&numeral).as_bytes());
        }
    }

    fn end_line(&mut self) {
        self.writer.write_byte_record(&self.record).expect("memory takes any line");
        self.record.clear();
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    crate::row! {
        struct Sample {
            /// A count.
            count: BigUint,
            /// An id.
            id: usize,
            /// Some text.
            text: Option<&'static str>,
        }
    }

    fn csv_file(table: &Table<'_>) -> Vec<u8> {
        let mut bytes = Vec::new();
        table.write_csv_file(&mut bytes).unwrap();
        bytes
    }

    crate::row! {
        struct Pair {
            /// An id.
            a: usize,
            /// Another, or none.
            b: Option<usize>,
        }
    }

    /// Rows of short ids, but for some long ids and one empty cell.
    fn pair(index: usize) -> Pair {
        Pair { a: index % 13_000, b: (index != 20_000).then_some(index * index % 10_000) }
    }

    #[test]
    fn rows_of_ids_are_what_the_csv_crate_writes() {
        let quick = Table::from_fn("pairs", 40_000, pair);
        let plain = Table::new("pairs", (0..40_000).map(pair).collect());
        assert!(quick.id_rows.as_ref().unwrap()(0..10_000, &mut Vec::new()).is_ok());
        assert!(plain.id_rows.is_none() && csv_file(&quick) == csv_file(&plain));
    }

    #[test]
    fn text_is_quoted_wherever_a_spreadsheet_could_split_it() {
        for (text, cell) in [
            ("plain ↑", "plain ↑"),
            ("a,b", r#""a,b""#),
            ("a; b", r#""a; b""#),
            ("a\tb", "\"a\tb\""),
            ("say \"x\"", r#""say ""x""""#),
        ] {
            let row = Sample { count: BigUint::ZERO, id: 1, text: Some(text) };
            let csv = String::from_utf8(csv_file(&Table::new("", vec![row]))).unwrap();
            assert_eq!(csv, format!("count,id,text\n0,1,{cell}\n"));
        }
    }

    #[test]
    fn a_long_count_is_text_in_a_file_and_in_json_but_digits_in_a_stream() {
        let table = Table::from_fn("sample", 2, |id| Sample {
            count: BigUint::from(999_999_999_999_999_u64) + id,
            id,
            text: None,
        });
        assert_eq!(
            csv_file(&table),
            b"count,id,text\n999999999999999,0,\n1_000_000_000_000_000,1,\n"
        );
        let mut csv = Vec::new();
        table.write_csv(&mut csv).unwrap();
        assert!(csv.ends_with(b"\n1000000000000000,1,\n"));
        let mut json = Vec::new();
        table.write_json(&mut json).unwrap();
        assert_eq!(
            serde_json::from_slice::<serde_json::Value>(&json).unwrap(),
            serde_json::json!([
                {"count": 999_999_999_999_999_u64, "id": 0, "text": null},
                {"count": "1000000000000000", "id": 1, "text": null},
            ])
        );
    }
}
