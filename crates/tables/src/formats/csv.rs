//! A table as CSV.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use csv::{QuoteStyle, WriterBuilder};
use itertools::Itertools;
use rayon::prelude::*;
use serde::ser::{Serialize, SerializeSeq, Serializer};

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
        let headings = self.columns().iter().map(|column| text_field(column.name())).collect_vec();
        let mut bytes = Vec::new();
        write_records(&mut bytes, [headings]);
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
        write_records(&mut chunk.bytes, rows.map(|index| CsvRow { table: self, index, long }));
    }
}

fn write_chunks(chunks: &[Chunk], sink: Sink<'_>) -> io::Result<()> {
    chunks.iter().try_for_each(|chunk| sink(&chunk.bytes, chunk.rows))
}

/// Adds `records` to `bytes`. Their fields must be [`quoted`] already.
fn write_records(bytes: &mut Vec<u8>, records: impl IntoIterator<Item: Serialize>) {
    let mut writer = WriterBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quote_style(QuoteStyle::Never)
        .buffer_capacity(1 << 10)
        .from_writer(bytes);
    for record in records {
        writer.serialize(record).expect("memory takes any row of plain cells");
    }
}

/// Puts `text` in quotation marks if a reader could split it. Spreadsheets offer to split on semicolons
/// and tabs as well as commas, and the `csv` crate has no setting to quote those.
fn quoted(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n')) {
        return text.into();
    }
    let inside: Cow<'_, str> =
        if text.contains('"') { text.replace('"', "\"\"").into() } else { text.into() };
    ["\"", &inside, "\""].concat().into()
}

/// The field for any `text`. An apostrophe in front keeps a spreadsheet from misreading it.
fn text_field(text: &str) -> Cow<'_, str> {
    if is_misread(text) { quoted(&format!("'{text}")).into_owned().into() } else { quoted(text) }
}

/// The field for a cell that holds a number.
fn number_field(cell: &Cell<'_>, long: LongNumbers) -> String {
    let numeral = cell.numeral().unwrap_or_default();
    if long == LongNumbers::Plain || fits_sheet(&numeral) {
        numeral
    } else {
        long_numeral_as_text(&numeral)
    }
}

/// One row of a table, as the `csv` crate takes it.
struct CsvRow<'t> {
    table: &'t Table<'t>,
    index: usize,
    long: LongNumbers,
}

impl Serialize for CsvRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_seq(None)?;
        // A visitor cannot stop the row, so the first error waits here.
        let mut written = Ok(());
        self.table.visit(self.index, &mut |cell| {
            if written.is_ok() {
                written = record.serialize_element(&CsvCell { cell, long: self.long });
            }
        });
        written?;
        record.end()
    }
}

/// One cell of a table, as the `csv` crate takes it.
struct CsvCell<'c> {
    cell: Cell<'c>,
    long: LongNumbers,
}

impl Serialize for CsvCell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.cell {
            Cell::Empty => serializer.serialize_none(),
            Cell::Bool(truth) => serializer.serialize_bool(*truth),
            Cell::Infinite => serializer.serialize_str("inf"),
            // A spreadsheet would take `-inf` for a formula.
            Cell::NegativeInfinite => serializer.serialize_str("'-inf"),
            Cell::Natural(number @ ..LEAST_LONG_COUNT) => serializer.serialize_u64(*number),
            Cell::Name(name) => serializer.serialize_str(&quoted(name.in_csv())),
            Cell::Text(text) => serializer.serialize_str(&text_field(text)),
            number => serializer.serialize_str(&number_field(number, self.long)),
        }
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
