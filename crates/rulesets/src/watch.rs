//! How long a question may take, and who hears of its course.

use work::{Progress, UNWATCHED};

use crate::limits;

/// Told how many more positions are done. It may cancel the rest.
pub type Advance<'a> = &'a dyn Fn(u64) -> Result<(), work::Cancelled>;

/// The terms on which one question is answered.
#[derive(Clone, Copy)]
pub struct Watch<'p> {
    /// How many times the usual limits apply.
    pub(crate) effort: u64,
    pub(crate) progress: Progress<'p>,
}

impl Watch<'_> {
    pub(crate) const USUAL: Watch<'static> = Watch { effort: 1, progress: UNWATCHED };

    /// The steps that the search for a value may take.
    pub(crate) fn steps(self) -> u64 {
        self.effort * limits::STEPS
    }
}
