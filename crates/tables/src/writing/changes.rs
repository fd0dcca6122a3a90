//! What has to leave a folder, and what has to enter it, for a new run to take the old one's place.

use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use itertools::Itertools;
use rayon::prelude::*;
use work::TryMapInOrder;

use super::error::{FolderError, at};
use super::manifest::{FileEntry, MANIFEST};
use super::overwrite::Overwrite;

/// The size of a file and the time of its last change, which tell of an edit without reading the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp {
    bytes: u64,
    modified: SystemTime,
}

impl Stamp {
    /// The stamp of whatever is at `path`, if anything is. A link is not followed.
    pub(super) fn of(path: &Path) -> Option<Stamp> {
        let metadata = path.symlink_metadata().ok()?;
        Some(Stamp { bytes: metadata.len(), modified: metadata.modified().ok()? })
    }
}

/// A file that has to leave the folder.
pub(super) struct Leaving {
    pub name: String,
    /// How the file was before its checksum was taken.
    pub stamp: Option<Stamp>,
}

/// The moves that replace one run by another.
#[derive(Default)]
pub(super) struct Changes {
    /// The files that go, the manifest first.
    pub leaving: Vec<Leaving>,
    /// The files that come, the manifest last.
    pub entering: Vec<String>,
    /// The earlier run's files that go without a successor.
    pub removed: Vec<String>,
    /// The earlier run's files that have no successor, but stay because they have been edited.
    pub left_over: Vec<String>,
}

/// Something that lies in the folder under a name that the earlier run or the new one uses.
struct Present {
    name: String,
    stamp: Option<Stamp>,
    /// Absent unless it is a plain file.
    entry: Option<FileEntry>,
}

impl Present {
    fn read(folder: &Path, name: &str) -> io::Result<Present> {
        let path = folder.join(name);
        let stamp = Stamp::of(&path);
        let is_file = path.symlink_metadata()?.is_file();
        let entry = if is_file { Some(FileEntry::read(folder, name)?) } else { None };
        Ok(Present { name: name.to_owned(), stamp, entry })
    }

    /// Whether this has the name and the content of `file`.
    fn is(&self, file: &FileEntry) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.is_same_file(file))
    }

    fn is_one_of(&self, files: &[FileEntry]) -> bool {
        files.iter().any(|file| self.is(file))
    }

    fn leaving(&self) -> Leaving {
        Leaving { name: self.name.clone(), stamp: self.stamp }
    }
}

impl Changes {
    /// The moves that leave the files `new` in `folder`, where the earlier run wrote the files `old`.
    /// Anything else in the way of a new file is refused, unless `overwrite` allows replacing it.
    pub fn find(
        folder: &Path,
        old: &[FileEntry],
        new: &[FileEntry],
        overwrite: Overwrite,
    ) -> Result<Changes, FolderError> {
        let names = names_in(folder).map_err(at(folder))?;
        let present = names
            .iter()
            .filter(|name| has_name(old, name) || has_name(new, name))
            .collect_vec()
            .into_par_iter()
            .try_map_in_order(|name| Present::read(folder, name).map_err(at(&folder.join(name))))?;

        let mut changes = Changes::default();
        let manifest_stamp = Stamp::of(&folder.join(MANIFEST));
        if manifest_stamp.is_some() {
            changes.leaving.push(Leaving { name: MANIFEST.to_owned(), stamp: manifest_stamp });
        }

        let mut in_the_way = namesakes(folder, &names, new, overwrite);
        // A file that is already what the new run would write stays where it is.
        for found in present.iter().filter(|found| !found.is_one_of(new)) {
            let has_successor = has_name(new, &found.name);
            if found.is_one_of(old) {
                changes.leaving.push(found.leaving());
                if !has_successor {
                    changes.removed.push(found.name.clone());
                }
            } else if has_successor {
                in_the_way.push(found.leaving());
            } else {
                changes.left_over.push(found.name.clone());
            }
        }
        check_replaceable(folder, &in_the_way, overwrite)?;
        changes.leaving.extend(in_the_way);

        let missing = new.iter().filter(|file| !present.iter().any(|found| found.is(file)));
        changes.entering.extend(missing.map(|file| file.name.clone()));
        changes.entering.push(MANIFEST.to_owned());
        Ok(changes)
    }
}

/// The names of all that lies in `folder`, in order.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn has_name(files: &[FileEntry], name: &str) -> bool {
    files.iter().any(|file| file.name == name)
}

/// Those of the folder's `names` that differ from the name of a `new` file only in letter case. On macOS
/// and Windows `Summary.csv` is `summary.csv`, and a folder may be copied there.
fn namesakes(
    folder: &Path,
    names: &[String],
    new: &[FileEntry],
    overwrite: Overwrite,
) -> Vec<Leaving> {
    let mut namesakes = Vec::new();
    for file in new.iter().filter(|file| !names.contains(&file.name)) {
        // The folder does not list this name, so there is a stamp only if the disk ignores case.
        let stamp = Stamp::of(&folder.join(&file.name));
        let can_coexist = stamp.is_none();
        if can_coexist && overwrite == Overwrite::Anything {
            continue;
        }
        let lower_case = file.name.to_lowercase();
        for name in names.iter().filter(|name| name.to_lowercase() == lower_case) {
            namesakes.push(Leaving { name: name.clone(), stamp });
        }
    }
    namesakes
}

/// Refuses to replace the user's files `in_the_way` unless `overwrite` allows it, and to replace a
/// folder in any case.
fn check_replaceable(
    folder: &Path,
    in_the_way: &[Leaving],
    overwrite: Overwrite,
) -> Result<(), FolderError> {
    let paths = in_the_way.iter().map(|file| folder.join(&file.name)).sorted().collect_vec();
    let manifest = folder.join(MANIFEST);
    if let Some(path) = paths.iter().chain([&manifest]).find(|path| path.is_dir()) {
        return Err(at(path)(io::ErrorKind::IsADirectory.into()));
    }
    if overwrite == Overwrite::OnlyOurs && !paths.is_empty() {
        return Err(FolderError::NotOurs(paths));
    }
    Ok(())
}
