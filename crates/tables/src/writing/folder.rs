//! Replacing one run's files by another's.
//!
//! The folder itself stays, and so keeps its lock, its ACL and whoever stands in it. The new files
//! are written in full to a hidden folder inside it. Then the old ones are moved in there, the
//! manifest first, and the new ones out, the manifest last. So the folder never mixes two runs, and
//! it holds a whole run whenever it has a manifest. Until that last move everything can be undone:
//! at once after an error, and by the next run after a kill.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::access::inherit;
use super::changes::{Changes, stamp};
use super::error::{FolderError, at};
use super::file::PARTIAL;
use super::manifest::{FileEntry, Found, MANIFEST, Manifest};

/// Locked instead of the folder where the system cannot lock a folder.
const LOCK: &str = ".daybook-lock";

/// Moves a file. The tests put faults here.
pub(super) type Move<'a> = &'a dyn Fn(&Path, &Path) -> io::Result<()>;

/// A folder that is being written, locked. Dropping it undoes whatever is unfinished.
pub(super) struct Folder {
    path: PathBuf,
    /// Where the new files wait, and where the old ones go.
    new: PathBuf,
    old: PathBuf,
    force: bool,
    /// The files that earlier runs wrote.
    ours: Vec<FileEntry>,
    lock: Option<File>,
}

impl Folder {
    pub(super) fn open(path: &Path, command: &str, force: bool) -> Result<Folder, FolderError> {
        if path.exists() && !path.is_dir() {
            return Err(at(path)(io::Error::other("it is a file, and a folder is needed")));
        }
        fs::create_dir_all(path).map_err(at(path))?;
        let (lock, hidden) = (lock(path)?, path.join(PARTIAL));
        let (new, old) = (hidden.join("new"), hidden.join("old"));
        let mut folder = Folder { path: path.to_owned(), new, old, force, ours: Vec::new(), lock };
        folder.clear_away().map_err(at(&hidden))?;
        let manifest = path.join(MANIFEST);
        folder.ours = match Manifest::find(&manifest).map_err(at(&manifest))? {
            Found::Later(version) => {
                return Err(FolderError::LaterFormat { path: manifest, version });
            }
            Found::Foreign if !force => return Err(FolderError::NotOurs(vec![manifest])),
            Found::Ours(Manifest { command: other, .. }) if other != command && !force => {
                return Err(FolderError::OtherCommand { path: path.to_owned(), command: other });
            }
            Found::Ours(earlier) => earlier.files,
            Found::Foreign | Found::Nothing => Vec::new(),
        };
        fs::create_dir_all(&folder.new).map_err(at(path))?;
        Ok(folder)
    }

    /// Refuses what would stop files with these `names` from being installed.
    pub(super) fn check(&self, names: &[String]) -> Result<(), FolderError> {
        let entries: Vec<_> = names
            .iter()
            .map(|name| FileEntry::new(name, None, u64::MAX, Default::default()))
            .collect();
        Changes::find(&self.path, &self.ours, &entries, self.force).map(drop)
    }

    /// The hidden folder of the new files.
    pub(super) fn staging(&self) -> &Path {
        &self.new
    }

    /// Writes a new file aside, and waits until it is on disk.
    pub(super) fn stage<T>(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> Result<T, FolderError> {
        let (staged, target) = (self.new.join(name), self.path.join(name));
        let stage = || {
            let mut file = File::create(&staged)?;
            inherit(&target, &staged);
            let result = write(&mut file)?;
            file.sync_data().map(|()| result)
        };
        stage().map_err(at(&target))
    }

    /// Puts the staged files in the place of the earlier run's, and names those that are left over.
    pub(super) fn install(
        &self,
        manifest: &Manifest,
        move_file: Move<'_>,
    ) -> Result<Vec<String>, FolderError> {
        self.stage(MANIFEST, |file| file.write_all(&manifest.to_bytes()))?;
        let changes = Changes::find(&self.path, &self.ours, &manifest.files, self.force)?;
        fs::create_dir(&self.old).map_err(at(&self.path))?;
        for (name, seen) in &changes.leaving {
            let (path, aside) = (self.path.join(name), self.old.join(name));
            move_file(&path, &aside).map_err(at(&path))?;
            if stamp(&aside) != *seen && !self.force {
                return Err(FolderError::NotOurs(vec![path]));
            }
        }
        for name in &changes.entering {
            let path = self.path.join(name);
            if stamp(&path).is_some() {
                return Err(FolderError::NotOurs(vec![path]));
            }
            move_file(&self.new.join(name), &path).map_err(at(&path))?;
        }
        Ok(changes.left_over)
    }

    /// Undoes an unfinished installation, and removes the hidden folder.
    fn clear_away(&self) -> io::Result<()> {
        if self.old.exists() {
            if let Found::Ours(unfinished) = Manifest::find(&self.new.join(MANIFEST))? {
                self.undo(&unfinished)?;
            }
            fs::remove_dir_all(&self.old)?;
        }
        if self.new.exists() {
            fs::remove_dir_all(&self.new)?;
        }
        _ = fs::remove_dir(self.path.join(PARTIAL));
        Ok(())
    }

    /// Makes every move backwards. A kill in here leaves a state that this can undo too.
    fn undo(&self, unfinished: &Manifest) -> io::Result<()> {
        for file in unfinished.files.iter().filter(|file| file.is_in_folder()) {
            let staged = self.new.join(&file.name);
            let is_untouched = || {
                FileEntry::read(&self.path, &file.name).is_ok_and(|found| found.is_same_file(file))
            };
            if !staged.exists() && is_untouched() {
                fs::rename(self.path.join(&file.name), staged)?;
            }
        }
        let mut aside = fs::read_dir(&self.old)?.collect::<io::Result<Vec<_>>>()?;
        aside.sort_by_key(|file| file.file_name() == MANIFEST);
        for file in aside {
            // What the user has put under that name since is kept as well.
            let mut name = file.file_name();
            while stamp(&self.path.join(&name)).is_some() {
                name.push(".earlier");
            }
            fs::rename(file.path(), self.path.join(name))?;
        }
        Ok(())
    }

    /// Leaves everything as a kill would.
    #[cfg(test)]
    pub(super) fn abandon(mut self) {
        self.lock = None;
        std::mem::forget(self);
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be undone now stays for the next run.
        _ = self.clear_away();
        drop(self.lock.take());
    }
}

/// Locks the folder itself, or a file in it where that cannot be done. Some disks have no locks at all.
fn lock(folder: &Path) -> Result<Option<File>, FolderError> {
    let locked = |file: io::Result<File>| -> io::Result<File> {
        let file = file?;
        file.try_lock().map(|()| file).map_err(Into::into)
    };
    let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
    let path = folder.join(LOCK);
    // Windows locks no file that is open only for appending.
    let of_file =
        || File::options().read(true).write(true).create(true).truncate(false).open(&path);
    match locked(File::open(folder))
        .or_else(|error| if is_busy(&error) { Err(error) } else { locked(of_file()) })
    {
        Ok(file) => Ok(Some(file)),
        Err(error) if is_busy(&error) => Err(FolderError::Busy(folder.to_owned())),
        Err(error) if has_no_locks(&error) => Ok(None),
        Err(error) => Err(at(&path)(error)),
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOLCK) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
