//! Saving a picture without destroying a file of the user's.
//!
//! A picture has no manifest beside it, so it carries a mark: a comment on its first line. A paper into
//! which a picture has been pasted has the mark further down, and so is safe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use value_view::canvas::Medium;

use super::file::save;
use super::overwrite::Overwrite;

/// The words of the mark. Saved pictures are known by them, so they must never change.
const MARK: &str = "Drawn by Daybook, which may replace this file";

/// The first line of a picture is far shorter than so many bytes.
const LONGEST_FIRST_LINE: u64 = 1_024;

/// Why a picture was not saved. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The system refused.
    #[error("cannot write {}: {cause}", path.display())]
    Io {
        /// The picture's file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// A file without Daybook's mark is in the way.
    #[error("{} exists, and is not marked as a picture that daybook drew", .0.display())]
    NotOurs(PathBuf),
}

/// Puts the picture `text`, which is in the language `medium`, in the file `path` with Daybook's mark.
/// The file is written whole or not at all, as by [`save`].
///
/// ```
/// use tables::{Overwrite, PictureError, save_picture};
/// use value_view::canvas::Medium;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("order.dot");
/// std::fs::write(&path, "digraph mine {}")?;
///
/// let saved = save_picture(&path, Medium::Dot, "digraph {}", Overwrite::OnlyOurs);
/// assert!(matches!(saved, Err(PictureError::NotOurs(_))));
/// save_picture(&path, Medium::Dot, "digraph {}", Overwrite::Anything)?;
/// save_picture(&path, Medium::Dot, "digraph { a }", Overwrite::OnlyOurs)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save_picture(
    path: &Path,
    medium: Medium,
    text: &str,
    overwrite: Overwrite,
) -> Result<(), PictureError> {
    check_picture(path, overwrite)?;
    save(path, marked(text, medium).as_bytes())
        .map_err(|cause| PictureError::Io { path: path.to_owned(), cause })
}

/// Refuses now a `path` that [`save_picture`] would refuse later, so that a caller with several pictures
/// can save all or none.
pub fn check_picture(path: &Path, overwrite: Overwrite) -> Result<(), PictureError> {
    // A device or a pipe is written to, and nothing in it is lost.
    if overwrite == Overwrite::Anything || !path.is_file() {
        return Ok(());
    }
    let line =
        first_line(path).map_err(|cause| PictureError::Io { path: path.to_owned(), cause })?;
    let is_empty_file = line.is_empty();
    if is_empty_file || line.contains(MARK) {
        Ok(())
    } else {
        Err(PictureError::NotOurs(path.to_owned()))
    }
}

/// The first line of the file `path`, with its line end.
fn first_line(path: &Path) -> io::Result<String> {
    let mut line = Vec::new();
    BufReader::new(File::open(path)?.take(LONGEST_FIRST_LINE)).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

/// `text` with the mark on its first line, as a comment of the language `medium`.
fn marked(text: &str, medium: Medium) -> String {
    match medium {
        // Programs know an SVG file by its first tag, so the comment comes after that tag.
        Medium::Svg => text.replacen('>', &format!("><!-- {MARK} -->"), 1),
        Medium::Tikz => format!("% {MARK}.\n{text}"),
        Medium::Dot => format!("// {MARK}.\n{text}"),
    }
}
