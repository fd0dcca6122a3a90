//! The one reader of every file that a user brings.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek};
use std::path::Path;

use super::error::{LARGEST_INPUT, ReadError};
use super::text::{text_of, trim_marks};

/// Of what cannot be read twice, this much waits in memory and the rest in a nameless file.
const HELD_BYTES: usize = 4 << 20;

/// The text of a file of up to 256 MiB, in any usual encoding, read as it is needed.
pub struct Input {
    text: Box<dyn BufRead>,
    /// Whether its name says that it is CSV.
    pub(super) is_csv: bool,
}

impl Input {
    /// Opens the file at `path`.
    pub fn open(path: &Path) -> Result<Input, ReadError> {
        let file = File::open(path)?;
        let input = match file.metadata()? {
            metadata if metadata.is_file() => Input::of(file, metadata.len()),
            _ => Input::of_stream(file),
        }?;
        Ok(Input {
            is_csv: path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")),
            ..input
        })
    }

    /// Takes all that a pipe or another stream gives.
    pub fn of_stream(stream: impl Read) -> Result<Input, ReadError> {
        let mut copy = tempfile::spooled_tempfile(HELD_BYTES);
        let size = io::copy(&mut stream.take(LARGEST_INPUT + 1), &mut copy)?;
        copy.rewind()?;
        Input::of(copy, size)
    }

    fn of(bytes: impl Read + Seek + 'static, size: u64) -> Result<Input, ReadError> {
        if size > LARGEST_INPUT {
            return Err(ReadError::TooLarge);
        }
        Ok(Input { text: Box::new(text_of(bytes)??), is_csv: false })
    }

    /// The whole text.
    pub fn into_text(self) -> Result<String, ReadError> {
        Ok(trim_marks(&io::read_to_string(self.text)?).to_owned())
    }

    /// Adds the next line to `text`, with `\n` for any kind of line end. False at the end.
    pub(super) fn read_line(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let before = text.len();
        loop {
            let waiting = self.text.fill_buf()?;
            let Some(end) = waiting.iter().position(|byte| b"\r\n".contains(byte)) else {
                if waiting.is_empty() {
                    return Ok(text.len() > before);
                }
                text.extend_from_slice(waiting);
                let length = waiting.len();
                self.text.consume(length);
                continue;
            };
            let may_have_two_bytes = waiting[end] == b'\r';
            text.extend_from_slice(&waiting[..end]);
            text.push(b'\n');
            self.text.consume(end + 1);
            if may_have_two_bytes && self.text.fill_buf()?.starts_with(b"\n") {
                self.text.consume(1);
            }
            return Ok(true);
        }
    }
}
