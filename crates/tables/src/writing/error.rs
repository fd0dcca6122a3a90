//! Why a folder was not written.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::manifest::FORMAT_VERSION;

/// Why a run's files were not written. The folder's earlier files are as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FolderError {
    /// The system refused.
    #[error("cannot write {}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// Files that would be replaced are not as a run left them.
    #[error("edited, or not written by daybook: {}", .0.iter().map(|path| path.display()).join(", "))]
    NotOurs(Vec<PathBuf>),
    /// The folder holds another kind of run.
    #[error("{} holds the results of another kind of run, `{command}`", path.display())]
    OtherCommand {
        /// The folder.
        path: PathBuf,
        /// The kind of run that filled it.
        command: String,
    },
    /// The folder was written by a later release.
    #[error(
        "{} is in format version {version}, and this daybook knows up to {FORMAT_VERSION}",
        path.display()
    )]
    LaterFormat {
        /// The manifest.
        path: PathBuf,
        /// Its format version.
        version: u64,
    },
    /// Another run holds the folder.
    #[error("another run is writing to {}", .0.display())]
    Busy(PathBuf),
}

/// Turns an error of the system into one that names `path`, for use with `map_err`.
pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> FolderError + '_ {
    move |cause| FolderError::Io { path: path.to_owned(), cause }
}
