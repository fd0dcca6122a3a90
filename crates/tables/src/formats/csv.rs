//! A table as CSV.

use std::io::{self, Write};
use std::ops::Range;

use csv::{QuoteStyle, WriterBuilder};
use serde::ser::{Serialize, SerializeSeq, Serializer};
use work::parallel;

use crate::cell::Cell;
use crate::sheet::{SHEET_DIGITS, fits_sheet, is_misread, long_numeral_as_text};
use crate::table::{Column, Table};

/// How CSV spells a number that has more digits than a spreadsheet keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LongNumbers {
    /// For the programs that read a stream.
    Plain,
    /// For the spreadsheets that open a file.
    AsText,
}

/// Threads format chunks of rows side by side, a batch of chunks at a time.
const CHUNK_ROWS: usize = 2_048;
const BATCH_CHUNKS: usize = 16;

/// Receives CSV in pieces, each with its number of rows.
pub(crate) type Sink<'s> = &'s mut (dyn FnMut(&[u8], usize) -> io::Result<()> + Send);

impl Table<'_> {
    /// Writes CSV after RFC 4180, with a header, LF line ends, and every number in plain digits.
    pub fn write_csv(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        out.write_all(&self.csv_header())?;
        self.csv_rows(0..self.len(), LongNumbers::Plain, &mut |bytes, _| out.write_all(bytes))
    }

    /// The same, with long counts spelled as in a result folder.
    pub fn write_csv_file(&self, out: &mut (dyn Write + Send)) -> io::Result<()> {
        out.write_all(&self.csv_header())?;
        self.csv_rows(0..self.len(), LongNumbers::AsText, &mut |bytes, _| out.write_all(bytes))
    }

    pub(crate) fn csv_header(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        // A heading may be an expression that a user has typed.
        let heading = |column: &Column| {
            format!("{}{}", if is_misread(column.name()) { "'" } else { "" }, column.name())
        };
        write_records(&mut bytes, [self.columns().iter().map(heading).collect::<Vec<_>>()]);
        bytes
    }

    pub(crate) fn csv_rows(
        &self,
        rows: Range<usize>,
        long: LongNumbers,
        sink: Sink<'_>,
    ) -> io::Result<()> {
        if (1..=CHUNK_ROWS).contains(&rows.len()) {
            let (mut bytes, count) = (Vec::new(), rows.len());
            self.format_csv(rows, long, &mut bytes);
            return sink(&bytes, count);
        }
        let mut chunks = rows.clone().step_by(CHUNK_ROWS).map(|i| i..rows.end.min(i + CHUNK_ROWS));
        // One batch is written while the next is formatted, and then they trade buffers.
        let [mut ready, mut next] = [(); 2].map(|()| vec![(Vec::new(), 0); BATCH_CHUNKS]);
        loop {
            let batch: Vec<Range<usize>> = chunks.by_ref().take(BATCH_CHUNKS).collect();
            let mut write = || {
                ready
                    .iter_mut()
                    .filter(|(_, count)| *count > 0)
                    .try_for_each(|(bytes, count)| sink(bytes, std::mem::take(count)))
            };
            if batch.is_empty() {
                return write();
            }
            let format = |at: usize, (bytes, count): &mut (Vec<u8>, usize)| {
                *count = batch[at].len();
                self.format_csv(batch[at].clone(), long, bytes);
            };
            parallel::join(write, || parallel::for_each_mut(&mut next[..batch.len()], &format)).0?;
            std::mem::swap(&mut ready, &mut next);
        }
    }

    fn format_csv(&self, rows: Range<usize>, long: LongNumbers, bytes: &mut Vec<u8>) {
        bytes.clear();
        if !self.id_rows.as_ref().is_some_and(|write| write(rows.clone(), bytes)) {
            write_records(bytes, rows.map(|index| CsvRow { table: self, index, long }));
        }
    }
}

/// Replaces `bytes` by `records`. Semicolons and tabs are quoted too, because spreadsheets offer to
/// split on them: the writer can be told of one such byte, and quotes all text for the other.
fn write_records(bytes: &mut Vec<u8>, records: impl IntoIterator<Item: Serialize> + Clone) {
    for style in [QuoteStyle::Necessary, QuoteStyle::NonNumeric] {
        bytes.clear();
        let mut builder = WriterBuilder::new();
        builder
            .has_headers(false)
            .flexible(true)
            .comment(Some(b';'))
            .quote_style(style)
            .buffer_capacity(1 << 10);
        let mut writer = builder.from_writer(&mut *bytes);
        for record in records.clone() {
            writer.serialize(record).expect("memory takes any row of plain cells");
        }
        drop(writer);
        if !bytes.contains(&b'\t') {
            return;
        }
    }
}

struct CsvRow<'t> {
    table: &'t Table<'t>,
    index: usize,
    long: LongNumbers,
}

impl Serialize for CsvRow<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (mut record, mut written) = (to.serialize_seq(None)?, Ok(()));
        self.table.visit(self.index, &mut |cell| {
            if written.is_ok() {
                written = record.serialize_element(&CsvCell(cell, self.long));
            }
        });
        written.and_then(|()| record.end())
    }
}

struct CsvCell<'c>(Cell<'c>, LongNumbers);

impl Serialize for CsvCell<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        const LONG: u64 = 10_u64.pow(SHEET_DIGITS as u32);
        match &self.0 {
            Cell::Empty => to.serialize_none(),
            Cell::Bool(flag) => to.serialize_bool(*flag),
            Cell::Infinite => to.serialize_str("inf"),
            Cell::Natural(number @ ..LONG) => to.serialize_u64(*number),
            Cell::Name(name) => to.serialize_str(name.in_csv()),
            Cell::Text(text) if is_misread(text) => to.serialize_str(&format!("'{text}")),
            Cell::Text(text) => to.serialize_str(text),
            cell => match cell.numeral().unwrap_or_default() {
                numeral if self.1 == LongNumbers::Plain || fits_sheet(&numeral) => {
                    to.serialize_str(&numeral)
                }
                numeral => to.serialize_str(&long_numeral_as_text(&numeral)),
            },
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
        let mut bytes = table.csv_header();
        let mut sink = |piece: &[u8], _| bytes.write_all(piece);
        table.csv_rows(0..table.len(), LongNumbers::AsText, &mut sink).unwrap();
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

    #[test]
    fn rows_of_ids_are_what_the_csv_crate_writes() {
        let row = |i: usize| Pair { a: i % 13_000, b: (i != 20_000).then_some(i * i % 10_000) };
        let quick = Table::from_fn("pairs", 40_000, row);
        let plain = Table::new("pairs", (0..40_000).map(row).collect());
        assert!(quick.id_rows.as_ref().unwrap()(0..10_000, &mut Vec::new()));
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
        let row =
            |id| Sample { count: BigUint::from(999_999_999_999_999_u64) + id, id, text: None };
        let table = Table::from_fn("sample", 2, row);
        assert_eq!(
            csv_file(&table),
            b"count,id,text\n999999999999999,0,\n1_000_000_000_000_000,1,\n"
        );
        let (mut csv, mut json) = (Vec::new(), Vec::new());
        table.write_csv(&mut csv).unwrap();
        assert!(csv.ends_with(b"\n1000000000000000,1,\n"));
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
