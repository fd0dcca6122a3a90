//! Telling of a search's progress often enough to be cancelled, however slow or quick its cases are.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use work::{Cancelled, Progress};

/// While reports come sooner than this, ever more cases pass between them, up to the most.
const INTERVAL: Duration = Duration::from_millis(5);
const MOST_CASES: u64 = 256;

/// One thread's share of a search's progress.
pub(crate) struct Pace<'p> {
    progress: Progress<'p>,
    /// The cases of all threads.
    done: &'p AtomicU64,
    total: u64,
    unreported: u64,
    /// How many cases pass between two reports.
    stride: u64,
    reported_at: Instant,
}

impl<'p> Pace<'p> {
    pub fn new(progress: Progress<'p>, done: &'p AtomicU64, total: u64) -> Pace<'p> {
        Pace { progress, done, total, unreported: 0, stride: 1, reported_at: Instant::now() }
    }

    /// Notes that so many more `cases` are done.
    pub fn advance(&mut self, cases: u64) -> Result<(), Cancelled> {
        self.unreported += cases;
        if self.unreported < self.stride { Ok(()) } else { self.report() }
    }

    /// Reports the cases that are done now.
    pub fn report(&mut self) -> Result<(), Cancelled> {
        let now = Instant::now();
        let is_quick = now - self.reported_at < INTERVAL;
        self.reported_at = now;
        self.stride = if is_quick { MOST_CASES.min(2 * self.stride) } else { 1 };

        let more = std::mem::take(&mut self.unreported);
        let done = self.done.fetch_add(more, Relaxed) + more;
        (self.progress)("searching", done, self.total)
    }
}
