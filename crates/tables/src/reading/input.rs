//! The one reader of every file that a user brings.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, Read, Seek};
use std::path::Path;

use super::error::{LARGEST_INPUT, ReadError};
use super::text::{text_of, trim_marks};

/// A stream cannot be read twice, so it is copied: so many bytes to memory, and more to a nameless file.
const HELD_BYTES: usize = 4 << 20;

/// The text of a file of up to 256 MiB, in any usual encoding, read as it is needed.
pub struct Input {
    text: Box<dyn BufRead>,
    /// Whether the file's name says that it is CSV.
    pub(super) is_csv: bool,
}

impl Input {
    /// Opens the file at `path`.
    pub fn open(path: &Path) -> Result<Input, ReadError> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let mut input = if metadata.is_file() {
            Input::of_bytes(file, metadata.len())?
        } else {
            Input::of_stream(file)?
        };
        input.is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        Ok(input)
    }

    /// Takes all that a pipe or another stream gives.
    pub fn of_stream(stream: impl Read) -> Result<Input, ReadError> {
        let mut copy = tempfile::spooled_tempfile(HELD_BYTES);
        let size = io::copy(&mut stream.take(LARGEST_INPUT + 1), &mut copy)?;
        copy.rewind()?;
        Input::of_bytes(copy, size)
    }

    fn of_bytes(bytes: impl Read + Seek + 'static, size: u64) -> Result<Input, ReadError> {
        if size > LARGEST_INPUT {
            return Err(ReadError::TooLarge);
        }
        Ok(Input { text: Box::new(text_of(bytes)??), is_csv: false })
    }

    /// The whole text.
    pub fn into_text(self) -> Result<String, ReadError> {
        Ok(trim_marks(&io::read_to_string(self.text)?).to_owned())
    }

    /// Adds the next line to `text`, with `\n` for any kind of line end. Returns how many bytes it has
    /// added, which is 0 only at the end of the file.
    pub(super) fn read_line(&mut self, text: &mut Vec<u8>) -> io::Result<usize> {
        let length_before = text.len();
        loop {
            let waiting = self.text.fill_buf()?;
            if waiting.is_empty() {
                break;
            }
            let line_end = waiting.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = line_end.unwrap_or(waiting.len());
            text.extend_from_slice(&waiting[..length]);
            self.text.consume(length);
            if line_end.is_some() {
                // The line ends in `\r`, in `\n` or in both.
                self.skip_if_next(b'\r')?;
                self.skip_if_next(b'\n')?;
                text.push(b'\n');
                break;
            }
        }
        Ok(text.len() - length_before)
    }

    fn skip_if_next(&mut self, byte: u8) -> io::Result<()> {
        if self.text.fill_buf()?.first() == Some(&byte) {
            self.text.consume(1);
        }
        Ok(())
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("is_csv", &self.is_csv).finish_non_exhaustive()
    }
}
