//! Which files a write may replace.

/// Which files a write may replace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overwrite {
    /// Only the files that Daybook wrote. Any other file in the way stops the write.
    #[default]
    OnlyOurs,
    /// Whatever file is in the way.
    Anything,
}
