//! Results on disk. One mechanism replaces a folder's files, and one a single file.

mod access;
mod changes;
pub(crate) mod error;
pub(crate) mod file;
mod folder;
pub(crate) mod manifest;
pub(crate) mod output;
#[cfg(test)]
mod tests;
