//! The files of one run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use sha2::{Digest, Sha256};
use work::{Progress, parallel};

use super::error::{FolderError, at};
use super::folder::Folder;
use super::manifest::{FileEntry, Manifest};
use crate::formats::csv::LongNumbers;
use crate::formats::workbook;
use crate::table::Table;

enum Content<'a> {
    Rows(&'a Table<'a>, std::ops::Range<usize>),
    Workbook(&'a [Table<'a>]),
    Bytes(Vec<u8>),
}

/// Tables and other files that reach a folder all together or not at all, with a manifest.
///
/// A file in the folder is ours only while its checksum is the manifest's. Our stale files are
/// removed; any other file is kept, and is replaced only by force.
pub struct Output<'a> {
    manifest: Manifest,
    files: Vec<(String, Content<'a>)>,
}

/// What a run has left in its folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The manifest's list.
    pub files: Vec<FileEntry>,
    /// Files of the earlier run that are no part of this one, kept because they have been edited.
    pub left_over: Vec<String>,
}

impl<'a> Output<'a> {
    /// No files yet. `command` names the kind of run, which a folder holds only one of.
    pub fn new(command: &str) -> Output<'a> {
        Output { manifest: Manifest::new(command), files: Vec::new() }
    }

    /// Records a parameter that affects the result.
    pub fn parameter(&mut self, name: &str, value: impl Into<serde_json::Value>) -> &mut Self {
        self.manifest.parameters.insert(name.to_owned(), value.into());
        self
    }

    /// Adds each table as a CSV file, or as numbered parts if it is longer than a sheet.
    pub fn tables(&mut self, tables: &'a [Table<'a>]) -> &mut Self {
        for table in tables {
            for (name, rows) in table.parts() {
                self.files.push((name + ".csv", Content::Rows(table, rows)));
            }
        }
        self
    }

    /// Adds a workbook with a sheet for each table. Its numbers and truth values are typed.
    pub fn workbook(&mut self, name: &str, tables: &'a [Table<'a>]) -> &mut Self {
        self.files.push((name.to_owned(), Content::Workbook(tables)));
        self
    }

    /// Adds any other file. `name` has no folder in it.
    pub fn file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.files.push((name.to_owned(), Content::Bytes(bytes.into())));
        self
    }

    /// Refuses now what [`Output::write`] would refuse later, of a run of `command` that has files with
    /// these `names`. The folder is left as it is.
    pub fn check(
        command: &str,
        path: &Path,
        names: &[String],
        force: bool,
    ) -> Result<(), FolderError> {
        let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        let checked = Folder::open(path, command, force).and_then(|folder| folder.check(names));
        missing.into_iter().for_each(|folder| _ = fs::remove_dir(folder));
        checked
    }

    /// Writes everything to `path`, which is created if need be. A cancelled call leaves the folder as it
    /// was.
    pub fn write(
        mut self,
        path: &Path,
        force: bool,
        progress: Progress<'_>,
    ) -> Result<Written, FolderError> {
        let folder = Folder::open(path, &self.manifest.command, force)?;
        for (name, content) in &self.files {
            if let Content::Workbook(tables) = content {
                workbook::check_room(tables, folder.staging()).map_err(at(&path.join(name)))?;
            }
        }
        let total = self.files.iter().map(|(_, content)| content.work()).sum();
        let done = AtomicU64::new(0);
        let advance = |rows: usize| {
            let done = done.fetch_add(rows as u64, Relaxed) + rows as u64;
            progress("writing tables", done.min(total), total).map_err(io::Error::other)
        };
        let stage = |run: std::ops::Range<usize>| {
            let (name, content) = &self.files[run.start];
            folder.stage(name, |file| content.write(folder.staging(), name, file, &advance))
        };
        self.manifest.files = parallel::try_runs(self.files.len(), 1, &stage)?;
        let left_over = folder.install(&self.manifest, &|from, to| fs::rename(from, to))?;
        Ok(Written { files: self.manifest.files, left_over })
    }
}

impl Content<'_> {
    /// The rows that have to be written.
    fn work(&self) -> u64 {
        match self {
            Content::Rows(_, rows) => rows.len() as u64,
            Content::Workbook(tables) => workbook::rows(tables),
            Content::Bytes(_) => 0,
        }
    }

    /// Fills `file`, which is called `name` in `folder`.
    fn write(
        &self,
        folder: &Path,
        name: &str,
        file: &mut File,
        advance: &(dyn Fn(usize) -> io::Result<()> + Sync),
    ) -> io::Result<FileEntry> {
        let (mut hash, mut size, mut sent) = (Sha256::new(), 0, 0);
        let mut sink = |bytes: &[u8], rows: usize| {
            hash.update(bytes);
            size += bytes.len() as u64;
            advance(rows)?;
            file.write_all(bytes)?;
            if size - sent >= 1 << 19 {
                send_to_disk(file, std::mem::replace(&mut sent, size));
            }
            Ok(())
        };
        let rows = match self {
            Content::Rows(table, rows) => {
                sink(&table.csv_header(), 0)?;
                table.csv_rows(rows.clone(), LongNumbers::AsText, &mut sink)?;
                Some(rows.len() as u64)
            }
            Content::Bytes(bytes) => sink(bytes, 0).map(|()| None)?,
            Content::Workbook(tables) => {
                workbook::write(tables, folder, file, &mut |rows| advance(rows))?;
                return FileEntry::read(folder, name);
            }
        };
        Ok(FileEntry::new(name, rows, size, hash))
    }
}

/// Hints that the disk may start on the file from `offset` on. On a slow disk that takes a tenth off a census.
#[cfg(target_os = "linux")]
fn send_to_disk(file: &File, offset: u64) {
    _ = rustix::fs::fadvise(file, offset, None, rustix::fs::Advice::DontNeed);
}

#[cfg(not(target_os = "linux"))]
fn send_to_disk(_: &File, _: u64) {}
