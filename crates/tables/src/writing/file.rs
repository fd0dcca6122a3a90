//! Writing a single file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::access::inherit;

/// Ends the name of whatever is not yet whole.
pub(super) const PARTIAL: &str = ".daybook-partial";

/// Puts `bytes` in the file `path`, creating its folder if need be.
///
/// They go to a hidden file beside it, which takes its name once they are on disk. The hidden name
/// is always the same, so the next write clears away what a kill has left. A link is followed, and a
/// device or a pipe is written to rather than replaced.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let is_special = path.exists() && !path.is_file();
    let Some(name) = path.file_name().filter(|_| !is_special) else {
        return fs::write(path, bytes);
    };
    let partial = path.with_file_name(format!(".{}{PARTIAL}", name.display()));
    if let Some(folder) = partial.parent() {
        fs::create_dir_all(folder)?;
    }
    // The file stays open, and so locked, until it has been renamed or removed.
    let mut file = claim(&partial)?;
    inherit(&path, &partial);
    let saved = file
        .write_all(bytes)
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&partial, &path));
    if saved.is_err() {
        _ = fs::remove_file(&partial);
    }
    saved
}

/// A new file at `partial`, locked. Whoever holds the lock on the file under that name may rename
/// or remove it, and nobody else.
fn claim(partial: &Path) -> io::Result<File> {
    loop {
        match File::create_new(partial) {
            Ok(file) => {
                // Another writer may take the file for a kill's remains before it is locked.
                if lock_in_place(&file, partial)? {
                    return Ok(file);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !partial.is_symlink() => {
                remove_if_abandoned(partial)?;
            }
            Err(error) => return Err(error),
        }
    }
}

/// Waits for whoever is writing the file `partial`. If the file is still there after that, a kill has
/// left it, and it is removed.
fn remove_if_abandoned(partial: &Path) -> io::Result<()> {
    let file = match File::open(partial) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    if lock_in_place(&file, partial)? {
        fs::remove_file(partial)?;
    }
    Ok(())
}

/// Waits for the lock on `file`, and tells whether `path` still leads to that file.
fn lock_in_place(file: &File, path: &Path) -> io::Result<bool> {
    // Not every disk has locks, and a write must not fail for that.
    _ = file.lock();
    is_file_at(file, path)
}

/// Whether `path` leads to the open `file`, which may have been renamed or removed since it was opened.
pub(super) fn is_file_at(file: &File, path: &Path) -> io::Result<bool> {
    let opened = same_file::Handle::from_file(file.try_clone()?)?;
    Ok(same_file::Handle::from_path(path).is_ok_and(|named| named == opened))
}

/// Hints that the disk may start on the file from `offset` on. On a slow disk that takes a tenth off a census.
#[cfg(target_os = "linux")]
pub(super) fn send_to_disk(file: &File, offset: u64) {
    _ = rustix::fs::fadvise(file, offset, None, rustix::fs::Advice::DontNeed);
}

#[cfg(not(target_os = "linux"))]
pub(super) fn send_to_disk(_: &File, _: u64) {}
