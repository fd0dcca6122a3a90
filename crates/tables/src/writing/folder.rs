//! Replacing one run's files by another's.
//!
//! The folder itself stays, and so keeps its ACL and whoever stands in it. The new files
//! are written in full to a hidden folder inside it. Then the old ones are moved in there, the
//! manifest first, and the new ones out, the manifest last. So the folder never mixes two runs, and
//! it holds a whole run whenever it has a manifest. Until that last move everything can be undone:
//! at once after an error, and by the next run after a kill.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::access::inherit;
use super::changes::{Changes, Stamp};
use super::error::{FolderError, at};
use super::file::{PARTIAL, send_to_disk};
use super::lock::Lock;
use super::manifest::{FileEntry, Found, MANIFEST, Manifest};
use super::overwrite::Overwrite;

/// Moves a file. The tests put faults here.
pub(super) type Move<'a> = &'a dyn Fn(&Path, &Path) -> io::Result<()>;

/// A folder that is being written, locked. Dropping it undoes whatever is unfinished.
pub(super) struct Folder {
    path: PathBuf,
    /// The hidden folder in which the new files wait.
    staging: PathBuf,
    /// The hidden folder to which the old files go.
    aside: PathBuf,
    overwrite: Overwrite,
    /// The manifest of the run that the folder holds, if it holds one.
    earlier: Option<Manifest>,
    /// The staged files that may not be on disk yet, each with the path that it is to have.
    unsynced: Mutex<Vec<(PathBuf, File)>>,
    _lock: Lock,
}

impl Folder {
    /// Creates and locks the folder `path` for a run of `command`, and undoes what a kill has left there.
    pub(super) fn open(
        path: &Path,
        command: &str,
        overwrite: Overwrite,
    ) -> Result<Folder, FolderError> {
        if path.exists() && !path.is_dir() {
            return Err(at(path)(io::Error::other("it is a file, and a folder is needed")));
        }
        fs::create_dir_all(path).map_err(at(path))?;
        let hidden = path.join(PARTIAL);
        let Some(lock) = Lock::acquire(&hidden).map_err(at(path))? else {
            return Err(FolderError::Busy(path.to_owned()));
        };
        let mut folder = Folder {
            path: path.to_owned(),
            staging: hidden.join("new"),
            aside: hidden.join("old"),
            overwrite,
            earlier: None,
            unsynced: Mutex::default(),
            _lock: lock,
        };
        folder.clear_away().map_err(at(&hidden))?;
        folder.earlier = folder.read_earlier_run(command)?;
        fs::create_dir(&folder.staging).map_err(at(path))?;
        Ok(folder)
    }

    /// The folder's manifest, if it has one of ours. A folder that a run of `command` may not take over
    /// is refused.
    fn read_earlier_run(&self, command: &str) -> Result<Option<Manifest>, FolderError> {
        let path = self.path.join(MANIFEST);
        let is_careful = self.overwrite == Overwrite::OnlyOurs;
        match Manifest::find(&path).map_err(at(&path))? {
            Found::Later(version) => Err(FolderError::LaterFormat { path, version }),
            Found::Foreign if is_careful => Err(FolderError::NotOurs(vec![path])),
            Found::Ours(earlier) if is_careful && earlier.command != command => {
                Err(FolderError::OtherCommand { path: self.path.clone(), command: earlier.command })
            }
            Found::Ours(earlier) => Ok(Some(earlier)),
            Found::Foreign | Found::Nothing => Ok(None),
        }
    }

    fn earlier_files(&self) -> &[FileEntry] {
        self.earlier.as_ref().map_or(&[], |earlier| &earlier.files)
    }

    /// Refuses what would stop files with these `names` from being installed.
    pub(super) fn check(&self, names: &[String]) -> Result<(), FolderError> {
        let unwritten: Vec<_> = names.iter().map(|name| FileEntry::unwritten(name)).collect();
        Changes::find(&self.path, self.earlier_files(), &unwritten, self.overwrite).map(drop)
    }

    /// Whether nothing is in the way of a new file `name`.
    pub(super) fn may_write(&self, name: &str) -> bool {
        // The earlier run's other files are left out, since each would be read for its checksum.
        let earlier: Vec<_> =
            self.earlier_files().iter().filter(|file| file.name == name).cloned().collect();
        Changes::find(&self.path, &earlier, &[FileEntry::unwritten(name)], self.overwrite).is_ok()
    }

    /// The hidden folder of the new files.
    pub(super) fn staging(&self) -> &Path {
        &self.staging
    }

    /// Has `write` fill the new file `name` in the hidden folder.
    pub(super) fn stage<T>(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> Result<T, FolderError> {
        let staged = self.staging.join(name);
        let target = self.path.join(name);
        let mut file = File::create(&staged).map_err(at(&target))?;
        inherit(&target, &staged);
        let result = write(&mut file).map_err(at(&target))?;
        send_to_disk(&file, 0);
        self.unsynced.lock().unwrap_or_else(PoisonError::into_inner).push((target, file));
        Ok(result)
    }

    /// Waits until every staged file is on disk. To wait for them all at the end takes much less time
    /// than to wait for each in its turn, since the disk has meanwhile written most of them together.
    fn sync(&self) -> Result<(), FolderError> {
        let files =
            std::mem::take(&mut *self.unsynced.lock().unwrap_or_else(PoisonError::into_inner));
        files.into_iter().try_for_each(|(target, file)| file.sync_data().map_err(at(&target)))
    }

    /// The files of the earlier run that the run `new` does not write, but that are true of it too.
    pub(super) fn files_still_true(&self, new: &Manifest) -> Vec<FileEntry> {
        let Some(earlier) = self.earlier.as_ref().filter(|earlier| earlier.has_same_results(new))
        else {
            return Vec::new();
        };
        (earlier.files.iter())
            .filter(|file| new.files.iter().all(|written| written.name != file.name))
            .filter(|file| file.is_intact_in(&self.path))
            .cloned()
            .collect()
    }

    /// Puts the staged files and `manifest` in the place of the earlier run's, and tells what it changed.
    pub(super) fn install(
        &self,
        manifest: &Manifest,
        move_file: Move<'_>,
    ) -> Result<Changes, FolderError> {
        self.stage(MANIFEST, |file| file.write_all(&manifest.to_bytes()))?;
        self.sync()?;
        let changes =
            Changes::find(&self.path, self.earlier_files(), &manifest.files, self.overwrite)?;
        fs::create_dir(&self.aside).map_err(at(&self.path))?;
        for file in &changes.leaving {
            let path = self.path.join(&file.name);
            let moved = self.aside.join(&file.name);
            move_file(&path, &moved).map_err(at(&path))?;
            // The user may have saved the file since its checksum was taken.
            if Stamp::of(&moved) != file.stamp && self.overwrite == Overwrite::OnlyOurs {
                return Err(FolderError::NotOurs(vec![path]));
            }
        }
        for name in &changes.entering {
            let path = self.path.join(name);
            // The user may have taken the name since the folder was listed.
            if Stamp::of(&path).is_some() {
                return Err(FolderError::NotOurs(vec![path]));
            }
            move_file(&self.staging.join(name), &path).map_err(at(&path))?;
        }
        Ok(changes)
    }

    /// Undoes an unfinished installation, and removes the files in the hidden folder.
    fn clear_away(&self) -> io::Result<()> {
        if self.aside.exists() {
            // The manifest is the last to leave the staging folder.
            if let Found::Ours(unfinished) = Manifest::find(&self.staging.join(MANIFEST))? {
                // A kill within these two steps leaves a state that they can undo too.
                self.withdraw(&unfinished)?;
                self.put_back()?;
            }
            fs::remove_dir_all(&self.aside)?;
        }
        if self.staging.exists() {
            fs::remove_dir_all(&self.staging)?;
        }
        Ok(())
    }

    /// Moves the files that the `unfinished` run has brought in back to the staging folder, unless the
    /// user has edited them since.
    fn withdraw(&self, unfinished: &Manifest) -> io::Result<()> {
        let earlier_files = self.files_before_the_moves()?;
        for file in &unfinished.files {
            // A file that was kept from the earlier run was never staged, and has not moved.
            let was_kept = earlier_files.iter().any(|earlier| earlier.is_same_file(file))
                && !self.aside.join(&file.name).exists();
            let staged = self.staging.join(&file.name);
            if !was_kept && !staged.exists() && file.is_intact_in(&self.path) {
                fs::rename(self.path.join(&file.name), staged)?;
            }
        }
        Ok(())
    }

    /// The earlier run's files, during an installation that may already have moved its manifest aside.
    fn files_before_the_moves(&self) -> io::Result<Vec<FileEntry>> {
        for folder in [&self.aside, &self.path] {
            if let Found::Ours(earlier) = Manifest::find(&folder.join(MANIFEST))? {
                return Ok(earlier.files);
            }
        }
        Ok(Vec::new())
    }

    /// Moves the files that were set aside back into the folder, the manifest last.
    fn put_back(&self) -> io::Result<()> {
        let mut files = fs::read_dir(&self.aside)?.collect::<io::Result<Vec<_>>>()?;
        files.sort_by_key(|file| file.file_name() == MANIFEST);
        for file in files {
            // What the user has put under that name since is kept as well.
            let mut name = file.file_name();
            while Stamp::of(&self.path.join(&name)).is_some() {
                name.push(".earlier");
            }
            fs::rename(file.path(), self.path.join(name))?;
        }
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // What cannot be undone now stays for the next run. The lock is given up after this.
        _ = self.clear_away();
    }
}
