//! What has to leave a folder, and what has to enter it, for a new run to take the old one's place.

use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use itertools::Itertools;
use work::parallel;

use super::error::{FolderError, at};
use super::manifest::{FileEntry, MANIFEST};

/// The size of a file and the time of its last change, which tell of an edit without reading it.
pub(super) type Stamp = Option<(u64, SystemTime)>;

pub(super) fn stamp(path: &Path) -> Stamp {
    let metadata = path.symlink_metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// The moves that replace one run by another.
#[derive(Default)]
pub(super) struct Changes {
    /// The files that go, the manifest first, each as it was before its checksum was taken.
    pub leaving: Vec<(String, Stamp)>,
    /// The files that come, the manifest last.
    pub entering: Vec<String>,
    /// The earlier run's files that have no successor, and stay because they have been edited.
    pub left_over: Vec<String>,
}

/// Something that lies in the folder under a name that an earlier run or the new one uses.
struct Present {
    name: String,
    stamp: Stamp,
    /// Absent unless it is a plain file.
    entry: Option<FileEntry>,
}

impl Present {
    fn read(folder: &Path, name: &str) -> io::Result<Present> {
        let path = folder.join(name);
        let stamp = stamp(&path);
        let is_file = path.symlink_metadata()?.is_file();
        let entry = is_file.then(|| FileEntry::read(folder, name)).transpose()?;
        Ok(Present { name: name.to_owned(), stamp, entry })
    }

    fn is_one_of(&self, files: &[FileEntry]) -> bool {
        self.entry.as_ref().is_some_and(|entry| files.iter().any(|file| file.is_same_file(entry)))
    }
}

impl Changes {
    /// Looks at `folder`, where earlier runs wrote the files `old`, for the sake of the files `new`.
    /// Anything else that is in their way is refused, unless it may be replaced by `force`.
    pub fn find(
        folder: &Path,
        old: &[FileEntry],
        new: &[FileEntry],
        force: bool,
    ) -> Result<Changes, FolderError> {
        let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let names: Vec<String> = fs::read_dir(folder)
            .and_then(|entries| entries.map_ok(name).try_collect())
            .map_err(at(folder))?;
        let has_name = |files: &[FileEntry], name: &str| files.iter().any(|file| file.name == name);
        let known: Vec<&String> =
            names.iter().filter(|name| has_name(old, name) || has_name(new, name)).collect();
        let read = |place: usize| {
            Present::read(folder, known[place]).map_err(at(&folder.join(known[place])))
        };
        let present = parallel::try_map(known.len(), &read)?;

        let (mut changes, mut in_the_way) = (Changes::default(), Vec::new());
        if let manifest @ Some(_) = stamp(&folder.join(MANIFEST)) {
            changes.leaving.push((MANIFEST.to_owned(), manifest));
        }
        for found in present.iter().filter(|found| !found.is_one_of(new)) {
            match (found.is_one_of(old), has_name(new, &found.name)) {
                (true, _) => changes.leaving.push((found.name.clone(), found.stamp)),
                (false, true) => in_the_way.push((found.name.clone(), found.stamp)),
                (false, false) => changes.left_over.push(found.name.clone()),
            }
        }
        // On macOS and Windows `Summary.csv` is `summary.csv`, and a folder may be taken there.
        for file in new.iter().filter(|file| !names.contains(&file.name)) {
            let is_same_name = |name: &&String| name.to_lowercase() == file.name.to_lowercase();
            let found = stamp(&folder.join(&file.name));
            let namesakes = names.iter().filter(is_same_name).filter(|_| !force || found.is_some());
            in_the_way.extend(namesakes.map(|name| (name.clone(), found)));
        }
        let paths = in_the_way.iter().map(|(name, _)| folder.join(name)).sorted().collect_vec();
        if let Some(path) = paths.iter().chain([&folder.join(MANIFEST)]).find(|path| path.is_dir())
        {
            return Err(at(path)(io::ErrorKind::IsADirectory.into()));
        }
        if !force && !paths.is_empty() {
            return Err(FolderError::NotOurs(paths));
        }
        changes.leaving.extend(in_the_way);
        let is_missing = |file: &&FileEntry| {
            !present.iter().any(|found| found.is_one_of(std::slice::from_ref(file)))
        };
        changes.entering.extend(new.iter().filter(is_missing).map(|file| file.name.clone()));
        changes.entering.push(MANIFEST.to_owned());
        changes.left_over.sort();
        Ok(changes)
    }
}
