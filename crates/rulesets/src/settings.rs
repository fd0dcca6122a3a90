//! How long a search may take, and who hears how it is getting on.

use std::fmt;

use work::{Progress, UNWATCHED};

use crate::limits;

/// A callback that is told how many more positions are done. It may cancel the rest.
pub type Advance<'a> = &'a dyn Fn(u64) -> Result<(), work::Cancelled>;

/// What the caller has chosen for the searches that answer one question.
#[derive(Clone, Copy)]
pub struct SearchSettings<'p> {
    /// The factor by which the usual limits on steps are multiplied.
    pub(crate) effort: u64,
    pub(crate) progress: Progress<'p>,
}

impl SearchSettings<'_> {
    pub(crate) const USUAL: SearchSettings<'static> =
        SearchSettings { effort: 1, progress: UNWATCHED };

    /// The steps that the search for a value may take.
    pub(crate) fn value_steps(self) -> u64 {
        self.effort * limits::STEPS
    }

    /// The same effort, with nobody to hear of progress.
    pub(crate) fn silent(self) -> SearchSettings<'static> {
        SearchSettings { effort: self.effort, progress: UNWATCHED }
    }
}

impl fmt::Debug for SearchSettings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchSettings").field("effort", &self.effort).finish_non_exhaustive()
    }
}
