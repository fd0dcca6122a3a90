//! The lock that keeps two runs out of one folder.
//!
//! The lock is on a file, because a lock on a folder does not reach another client of a network disk.
//! The file lies in the run's hidden folder, and both are removed when the lock is given up.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::file::is_file_at;

/// An attempt is in vain only if another run gives up the lock at that very moment.
const ATTEMPTS: usize = 100;

/// The right to write in a folder. Dropping it removes its file.
pub(super) struct Lock {
    /// Closing the file releases the lock.
    file: Option<File>,
    path: PathBuf,
}

impl Lock {
    /// Locks a file in the folder `hidden`, which is created if need be. There is no lock to be had
    /// while another run holds it.
    pub(super) fn acquire(hidden: &Path) -> io::Result<Option<Lock>> {
        let path = hidden.join("lock");
        for _ in 0..ATTEMPTS {
            let Some(file) = open(hidden, &path)? else { continue };
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Some disks have no locks at all, and a run must not fail for that.
                Err(TryLockError::Error(error)) if has_no_locks(&error) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
            // The last holder may have removed this file since it was opened. Nobody would see its lock.
            if is_file_at(&file, &path)? {
                return Ok(Some(Lock { file: Some(file), path }));
            }
        }
        Err(io::Error::other(format!("{} cannot be locked", path.display())))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // The file goes while it is still locked, or it could be another run's lock by then.
        _ = fs::remove_file(&self.path);
        // A network disk keeps a removed file in its folder until the file is closed.
        drop(self.file.take());
        // This fails, as it should, if another run has moved in or something is left to be undone.
        if let Some(hidden) = self.path.parent() {
            _ = fs::remove_dir(hidden);
        }
    }
}

/// Opens or creates the file `path` in the folder `hidden`. There is no file if another run has just
/// removed that folder.
fn open(hidden: &Path, path: &Path) -> io::Result<Option<File>> {
    if let Err(error) = fs::create_dir(hidden)
        && error.kind() != io::ErrorKind::AlreadyExists
    {
        return Err(error);
    }
    // A network disk locks only a file that is open for writing.
    match File::options().read(true).write(true).create(true).truncate(false).open(path) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether `error` says that the disk has no locks.
fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOLCK) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
