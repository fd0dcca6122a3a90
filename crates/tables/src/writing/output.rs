//! The files of one run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use sha2::{Digest, Sha256};
use work::{Progress, TryMapInOrder};

use super::error::{FolderError, at};
use super::file::send_to_disk;
use super::folder::Folder;
use super::manifest::{FileEntry, Manifest};
use super::overwrite::Overwrite;
use crate::formats::csv::LongNumbers;
use crate::formats::workbook::contents::Workbook;
use crate::formats::workbook::rows::Advance;
use crate::formats::workbook::{self, room};
use crate::table::Table;

/// The name of the file that explains a folder.
pub const README: &str = "README.txt";

/// Makes the text of [`README`] from the entries of all the other files that the folder will hold.
type Explain<'e> = &'e dyn Fn(&[FileEntry]) -> String;

/// Tables and other files that reach a folder all together or not at all, with a manifest.
///
/// A file in the folder is ours only while its checksum is the one in the manifest. Our files that a new
/// run does not write are kept if the run has the same parameters and tables, and are otherwise removed.
/// Any other file is kept, and is replaced only under [`Overwrite::Anything`].
#[derive(Debug)]
pub struct Output<'a> {
    manifest: Manifest,
    files: Vec<PlannedFile<'a>>,
}

/// A file that is still to be written.
#[derive(Debug)]
struct PlannedFile<'a> {
    name: String,
    body: Body<'a>,
}

/// What a file is made from.
#[derive(Debug)]
enum Body<'a> {
    Csv { table: &'a Table<'a>, rows: Range<usize> },
    Workbook(&'a Workbook<'a>),
    Bytes(Vec<u8>),
}

/// What a run has done to its folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The manifest's list: the run's own files, and then those of the earlier run that are still true.
    pub files: Vec<FileEntry>,
    /// Files of the earlier run that have been removed, because they are not true of this one.
    pub removed: Vec<String>,
    /// Files of the earlier run that are no part of this one, kept because they have been edited.
    pub left_over: Vec<String>,
}

impl Written {
    /// The file that a newcomer should open first: a page, else a workbook, else [`README`], else the
    /// first table.
    pub fn first_file(&self) -> Option<&str> {
        FileEntry::first_to_open(&self.files)
    }

    /// A sentence for each thing that a user should know about the files of the earlier run in `folder`.
    pub fn changes(&self, folder: &Path) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.removed.is_empty() {
            let names = self.removed.join(", ");
            sentences.push(format!(
                "removed from {}, since they are of an earlier run: {names}",
                folder.display()
            ));
        }
        for name in &self.left_over {
            let path = folder.join(name);
            sentences.push(format!(
                "{} is from an earlier run; it is kept because it has been edited",
                path.display()
            ));
        }
        sentences
    }
}

impl<'a> Output<'a> {
    /// An output with no files yet. `command` names the kind of run, and a folder holds only one kind.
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
            for part in table.parts() {
                self.add(&part.file_name(), Body::Csv { table, rows: part.rows });
            }
        }
        self
    }

    /// Adds a workbook. Its numbers and truth values are typed.
    pub fn workbook(&mut self, name: &str, workbook: &'a Workbook<'a>) -> &mut Self {
        self.add(name, Body::Workbook(workbook))
    }

    /// Adds any other file. `name` has no folder in it.
    pub fn file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.add(name, Body::Bytes(bytes.into()))
    }

    fn add(&mut self, name: &str, body: Body<'a>) -> &mut Self {
        self.files.push(PlannedFile { name: name.to_owned(), body });
        self
    }

    /// Refuses now what [`Output::write`] would refuse later, for a run of `command` that has files with
    /// these `names`. The folder is left as it is.
    pub fn check(
        command: &str,
        path: &Path,
        names: &[String],
        overwrite: Overwrite,
    ) -> Result<(), FolderError> {
        // Only creating a folder shows that it can be created, so the missing ones are removed again.
        let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
        let checked = Folder::open(path, command, overwrite).and_then(|folder| folder.check(names));
        for folder in missing {
            _ = fs::remove_dir(folder);
        }
        checked
    }

    /// Writes everything to `path`, which is created if need be. A cancelled call leaves the folder as it
    /// was.
    pub fn write(
        self,
        path: &Path,
        overwrite: Overwrite,
        progress: Progress<'_>,
    ) -> Result<Written, FolderError> {
        self.install(path, overwrite, progress, None)
    }

    /// The same, with a [`README`]. `explain` makes its text from the entries of the folder's other files,
    /// among which are those that are kept from an earlier run.
    ///
    /// Many a folder has a file of that name already. If that may not be replaced, the run goes on without.
    pub fn write_explained(
        self,
        path: &Path,
        overwrite: Overwrite,
        progress: Progress<'_>,
        explain: impl Fn(&[FileEntry]) -> String,
    ) -> Result<Written, FolderError> {
        self.install(path, overwrite, progress, Some(&explain))
    }

    fn install(
        mut self,
        path: &Path,
        overwrite: Overwrite,
        progress: Progress<'_>,
        explain: Option<Explain<'_>>,
    ) -> Result<Written, FolderError> {
        let folder = Folder::open(path, &self.manifest.command, overwrite)?;
        for file in &self.files {
            if let Body::Workbook(workbook) = file.body {
                room::check_room(workbook, folder.staging()).map_err(at(&path.join(&file.name)))?;
            }
        }
        self.manifest.files = self.stage(&folder, progress)?;
        let still_true = folder.files_still_true(&self.manifest);
        self.manifest.files.extend(still_true.into_iter().filter(|file| file.name != README));
        if let Some(explain) = explain
            && folder.may_write(README)
        {
            let text = explain(&self.manifest.files);
            let readme = PlannedFile { name: README.to_owned(), body: Body::Bytes(text.into()) };
            let entry =
                folder.stage(README, |file| readme.write(file, folder.staging(), &|_| Ok(())))?;
            self.manifest.files.push(entry);
        }
        let changes = folder.install(&self.manifest, &|from, to| fs::rename(from, to))?;
        Ok(Written {
            files: self.manifest.files,
            removed: changes.removed,
            left_over: changes.left_over,
        })
    }

    /// Writes the files side by side to the hidden part of `folder`, and returns their entries.
    fn stage(
        &self,
        folder: &Folder,
        progress: Progress<'_>,
    ) -> Result<Vec<FileEntry>, FolderError> {
        let total = self.files.iter().map(|file| file.body.rows() as u64).sum();
        let done = AtomicU64::new(0);
        let advance: Advance<'_> = &|rows| {
            let done = done.fetch_add(rows as u64, Relaxed) + rows as u64;
            progress("writing tables", done.min(total), total).map_err(io::Error::other)
        };
        self.files.par_iter().with_max_len(1).try_map_in_order(|planned| {
            folder.stage(&planned.name, |file| planned.write(file, folder.staging(), advance))
        })
    }
}

impl Body<'_> {
    /// The rows that have to be written, by which progress is measured.
    fn rows(&self) -> usize {
        match self {
            Body::Csv { rows, .. } => rows.len(),
            Body::Workbook(workbook) => workbook.tables().map(Table::len).sum(),
            Body::Bytes(_) => 0,
        }
    }
}

impl PlannedFile<'_> {
    /// Fills `file`, which lies in the folder `staging`, and returns its entry for the manifest.
    fn write(
        &self,
        file: &mut File,
        staging: &Path,
        advance: Advance<'_>,
    ) -> io::Result<FileEntry> {
        match &self.body {
            Body::Csv { table, rows } => {
                let mut file = HashedFile::new(file, advance);
                file.append(&table.csv_header(), 0)?;
                table.csv_rows(rows.clone(), LongNumbers::AsText, &mut |bytes, rows| {
                    file.append(bytes, rows)
                })?;
                Ok(FileEntry::new(&self.name, Some(rows.len() as u64), file.size, file.hash))
            }
            Body::Bytes(bytes) => {
                let mut file = HashedFile::new(file, advance);
                file.append(bytes, 0)?;
                Ok(FileEntry::new(&self.name, None, file.size, file.hash))
            }
            Body::Workbook(contents) => {
                workbook::write(contents, staging, file, advance)?;
                // The workbook is small beside the work of making it, so it is simply read back.
                FileEntry::read(staging, &self.name)
            }
        }
    }
}

/// A file whose checksum is taken as it is written.
struct HashedFile<'f> {
    file: &'f mut File,
    advance: Advance<'f>,
    hash: Sha256,
    size: u64,
    /// How many bytes the disk has been told to start on.
    sent: u64,
}

impl<'f> HashedFile<'f> {
    fn new(file: &'f mut File, advance: Advance<'f>) -> HashedFile<'f> {
        HashedFile { file, advance, hash: Sha256::new(), size: 0, sent: 0 }
    }

    /// Adds `bytes` to the file, and reports that so many more `rows` are done.
    fn append(&mut self, bytes: &[u8], rows: usize) -> io::Result<()> {
        const BYTES_PER_HINT: u64 = 1 << 19;
        (self.advance)(rows)?;
        self.hash.update(bytes);
        self.file.write_all(bytes)?;
        self.size += bytes.len() as u64;
        if self.size - self.sent >= BYTES_PER_HINT {
            send_to_disk(self.file, self.sent);
            self.sent = self.size;
        }
        Ok(())
    }
}
