//! From bytes to text.

use std::io::{self, BufRead, BufReader, Read, Seek};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a file tells what kind it is.
const HEAD_BYTES: usize = 4_096;

/// Why bytes are not text that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// A workbook or another archive.
    #[error("it is a workbook or an archive, not text; save it as CSV")]
    Archive,
    /// Anything else that is full of control bytes.
    #[error("it is not text; save it as CSV or plain text in UTF-8")]
    Binary,
}

/// The text in `bytes`, without a byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    let reader = text_of(io::Cursor::new(bytes)).expect("memory can be read")?;
    let text = io::read_to_string(reader).expect("the decoder gives UTF-8");
    Ok(trim_marks(&text).to_owned())
}

/// `text` without the marks that editors add: a byte-order mark, and old Windows tools' final Ctrl-Z.
pub(super) fn trim_marks(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')
}

/// A reader that gives `bytes` in UTF-8. They are read twice: here to find their encoding, and again as
/// the text is needed. The outer error is the system's, and the inner error says that they are no text.
pub(super) fn text_of<R: Read + Seek>(
    mut bytes: R,
) -> io::Result<Result<impl BufRead + use<R>, TextError>> {
    /// The first bytes of a ZIP archive, an old Office file and a gzip file.
    const ARCHIVES: [&[u8]; 3] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x1F\x8B"];
    let mut head = Vec::new();
    (&mut bytes).take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    if ARCHIVES.iter().any(|magic| head.starts_with(magic)) {
        return Ok(Err(TextError::Archive));
    }
    let encoding = guess(head.as_slice().chain(&mut bytes))?;
    let (start, ..) = encoding.decode(&head);
    if is_binary(&start) {
        return Ok(Err(TextError::Binary));
    }
    bytes.rewind()?;
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_override(true).strip_bom(true);
    Ok(Ok(BufReader::new(builder.build(bytes))))
}

/// Whether `text` has more control characters than a stray few.
fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls > 2 + text.len() / 50
}

/// The likeliest encoding. All the bytes are read, since the first that is not ASCII may stand anywhere.
fn guess(bytes: impl Read) -> io::Result<&'static Encoding> {
    /// Without a Western hint, `±1` in Windows-1252 is taken for another script.
    const HINT: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut bytes = BufReader::with_capacity(1 << 16, bytes);
    loop {
        let piece = bytes.fill_buf()?;
        let length = piece.len();
        detector.feed(piece, length == 0);
        if length == 0 {
            return Ok(detector.guess(Some(HINT), Utf8Detection::Allow));
        }
        bytes.consume(length);
    }
}
