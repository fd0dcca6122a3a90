//! Why a sweep cannot be made or read.

use std::path::PathBuf;

/// Why a sweep cannot be made, or witnesses cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GamesError {
    /// A ruleset is mistyped.
    #[error(transparent)]
    Ruleset(#[from] rulesets::Error),
    /// A ruleset cannot be swept as far as is asked.
    #[error("{ruleset} at size {size}: {cause}")]
    Size {
        /// The ruleset.
        ruleset: String,
        /// The size.
        size: usize,
        /// What stops it.
        cause: rulesets::Error,
    },
    /// A file of witnesses is missing or damaged.
    #[error("{}: {complaint}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What is wrong, and on which line.
        complaint: String,
    },
    /// The day that the values are compared with cannot be built.
    #[error(transparent)]
    Census(#[from] census::Error),
    /// Arithmetic on values failed.
    #[error(transparent)]
    Value(#[from] value_core::Error),
}

pub(super) type Result<T> = std::result::Result<T, GamesError>;
