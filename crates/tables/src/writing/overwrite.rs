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

impl From<bool> for Overwrite {
    /// The choice of a user who has or has not asked for force.
    fn from(force: bool) -> Overwrite {
        if force { Overwrite::Anything } else { Overwrite::OnlyOurs }
    }
}
