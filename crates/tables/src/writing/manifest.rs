//! `manifest.json`: what made a folder, and which of its files are ours.

use std::fs::File;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::reading::error::ReadError;
use crate::reading::input::Input;

pub(super) const MANIFEST: &str = "manifest.json";
pub(super) const FORMAT_VERSION: u32 = 1;
const PRODUCT: &str = "daybook";

/// The content of `manifest.json`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) format_version: u32,
    pub(super) product: String,
    pub(super) product_version: String,
    pub(super) command: String,
    pub(super) parameters: serde_json::Map<String, serde_json::Value>,
    pub(super) files: Vec<FileEntry>,
}

/// One file of a run, as its manifest lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FileEntry {
    /// Its name within the folder.
    pub name: String,
    /// The rows below the header, if it is a table.
    pub rows: Option<u64>,
    /// Its size.
    pub bytes: u64,
    /// Its SHA-256 checksum in lower-case hexadecimal.
    pub sha256: String,
}

impl FileEntry {
    /// The name of the one of `files` that a newcomer should open first: a page, else a workbook, else a
    /// text, else the first table.
    pub fn first_to_open(files: &[FileEntry]) -> Option<&str> {
        [".html", ".xlsx", ".txt", ".csv"].into_iter().find_map(|ending| {
            files.iter().map(|file| file.name.as_str()).find(|name| name.ends_with(ending))
        })
    }

    /// The entry of a file whose content has gone into `hash`.
    pub(super) fn new(name: &str, rows: Option<u64>, bytes: u64, hash: Sha256) -> FileEntry {
        FileEntry { name: name.to_owned(), rows, bytes, sha256: format!("{:x}", hash.finalize()) }
    }

    /// The entry of a file whose content is not known yet. No file has the same checksum.
    pub(super) fn unwritten(name: &str) -> FileEntry {
        FileEntry { name: name.to_owned(), rows: None, bytes: 0, sha256: String::new() }
    }

    /// The entry of the file `name` as it lies in `folder`.
    pub(super) fn read(folder: &Path, name: &str) -> io::Result<FileEntry> {
        let mut hash = Sha256::new();
        let mut file = io::BufReader::with_capacity(1 << 17, File::open(folder.join(name))?);
        let bytes = io::copy(&mut file, &mut hash)?;
        Ok(FileEntry::new(name, None, bytes, hash))
    }

    /// Whether the name is that of a file directly in the folder, and not such as `../paper.tex`.
    fn is_in_folder(&self) -> bool {
        Path::new(&self.name).file_name().is_some_and(|name| *name == *self.name)
    }

    /// Whether the two have the same name and the same content.
    pub(super) fn is_same_file(&self, other: &FileEntry) -> bool {
        self.name == other.name && self.sha256 == other.sha256
    }

    /// Whether the file lies in `folder` with the content that this entry records.
    pub(super) fn is_intact_in(&self, folder: &Path) -> bool {
        let is_plain_file =
            folder.join(&self.name).symlink_metadata().is_ok_and(|metadata| metadata.is_file());
        self.is_in_folder()
            && is_plain_file
            && FileEntry::read(folder, &self.name).is_ok_and(|found| found.is_same_file(self))
    }
}

/// What stands in a folder under the manifest's name.
pub(super) enum Found {
    Nothing,
    Ours(Manifest),
    /// Ours, in this later format version.
    Later(u64),
    /// Someone else's, or damaged.
    Foreign,
}

impl Manifest {
    /// The manifest of a run of `command` that has no parameters and no files yet.
    pub(super) fn new(command: &str) -> Manifest {
        Manifest {
            format_version: FORMAT_VERSION,
            product: PRODUCT.to_owned(),
            product_version: env!("CARGO_PKG_VERSION").to_owned(),
            command: command.to_owned(),
            parameters: serde_json::Map::new(),
            files: Vec::new(),
        }
    }

    /// Reads whatever stands at `path`.
    pub(super) fn find(path: &Path) -> io::Result<Found> {
        /// Far more bytes than any run's list of files takes.
        const LARGEST: u64 = 16 << 20;
        let metadata = match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
            metadata => metadata?,
        };
        if !metadata.is_file() || metadata.len() > LARGEST {
            return Ok(Found::Foreign);
        }
        // An editor may have saved it in another encoding.
        match Input::open(path).and_then(Input::into_text) {
            Ok(text) => Ok(Manifest::parse(&text)),
            Err(ReadError::Io(error)) => Err(error),
            Err(_) => Ok(Found::Foreign),
        }
    }

    fn parse(text: &str) -> Found {
        let json: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        if json["product"] != PRODUCT {
            return Found::Foreign;
        }
        // The version is read first, since a later format may have other keys.
        match json["format_version"].as_u64() {
            Some(version) if version > FORMAT_VERSION.into() => Found::Later(version),
            _ => serde_json::from_value(json).map_or(Found::Foreign, Found::Ours),
        }
    }

    /// Whether the two runs have the same command, the same parameters and the same tables. Whatever one
    /// of them made from its tables, such as a workbook or a report, is then true of the other.
    pub(super) fn has_same_results(&self, other: &Manifest) -> bool {
        self.command == other.command
            && self.parameters == other.parameters
            && self.tables().next().is_some()
            && self.tables().eq(other.tables())
    }

    fn tables(&self) -> impl Iterator<Item = &FileEntry> {
        self.files.iter().filter(|file| file.rows.is_some())
    }

    /// The text of the file.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("a manifest is plain data");
        bytes.push(b'\n');
        bytes
    }
}
