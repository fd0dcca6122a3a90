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
    pub(super) fn new(name: &str, rows: Option<u64>, bytes: u64, hash: Sha256) -> FileEntry {
        FileEntry { name: name.to_owned(), rows, bytes, sha256: format!("{:x}", hash.finalize()) }
    }

    /// The entry of the file `name` as it lies in `folder`.
    pub(super) fn read(folder: &Path, name: &str) -> io::Result<FileEntry> {
        let mut hash = Sha256::new();
        let mut file = io::BufReader::with_capacity(1 << 17, File::open(folder.join(name))?);
        let bytes = io::copy(&mut file, &mut hash)?;
        Ok(FileEntry::new(name, None, bytes, hash))
    }

    /// Whether its name leads nowhere but into the folder.
    pub(super) fn is_in_folder(&self) -> bool {
        Path::new(&self.name).file_name().is_some_and(|name| *name == *self.name)
    }

    pub(super) fn is_same_file(&self, other: &FileEntry) -> bool {
        self.name == other.name && self.sha256 == other.sha256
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

    pub(super) fn find(path: &Path) -> io::Result<Found> {
        /// Far more than any run's list of files.
        const LARGEST: u64 = 16 << 20;
        match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Found::Nothing),
            Ok(metadata) if !metadata.is_file() || metadata.len() > LARGEST => {
                return Ok(Found::Foreign);
            }
            other => other?,
        };
        let text = match Input::open(path).and_then(Input::into_text) {
            Err(ReadError::Io(error)) => return Err(error),
            text => text.unwrap_or_default(),
        };
        let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        Ok(match json["format_version"].as_u64().filter(|_| json["product"] == PRODUCT) {
            Some(version) if version > FORMAT_VERSION.into() => Found::Later(version),
            Some(_) => serde_json::from_value(json).map_or(Found::Foreign, Found::Ours),
            None => Found::Foreign,
        })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("a manifest is plain data");
        bytes.push(b'\n');
        bytes
    }
}
