//! Results on disk. One mechanism replaces a folder's files, and another a single file.

mod access;
mod changes;
pub(crate) mod error;
pub(crate) mod file;
mod folder;
mod lock;
pub(crate) mod manifest;
pub(crate) mod output;
pub(crate) mod overwrite;
pub(crate) mod picture;
#[cfg(test)]
mod tests;
