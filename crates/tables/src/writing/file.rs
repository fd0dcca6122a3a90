//! Writing a single file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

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
    let Some(name) = path.file_name().filter(|_| path.is_file() || !path.exists()) else {
        return fs::write(path, bytes);
    };
    let partial = path.with_file_name(format!(".{}{PARTIAL}", name.display()));
    partial.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = claim(&partial)?;
    let mut write = || {
        inherit(&path, &partial);
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&partial, &path)
    };
    write().inspect_err(|_| _ = fs::remove_file(&partial))
}

/// A new file at `partial`, locked. Whoever holds the lock on the file under that name may rename
/// or remove it, and nobody else.
fn claim(partial: &Path) -> io::Result<File> {
    loop {
        let (file, is_new) = match File::create_new(partial) {
            Ok(file) => (file, true),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(error) if partial.is_symlink() => return Err(error),
            Err(_) => match File::open(partial) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                found => (found?, false),
            },
        };
        // Not every disk has locks, and a write must not fail for that.
        _ = file.lock();
        if Handle::from_path(partial).ok() != Some(Handle::from_file(file.try_clone()?)?) {
            continue;
        }
        if is_new {
            return Ok(file);
        }
        fs::remove_file(partial)?;
    }
}
