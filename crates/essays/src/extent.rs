//! How far a review goes.

/// How far a review goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The published figures that need no ruleset, in under a second.
    Published,
    /// Also the same figures for all of day 3, and the sweeps of real games. The four essays for which
    /// those take seconds come from the record.
    Recorded,
    /// The same, all computed afresh.
    Full,
}
