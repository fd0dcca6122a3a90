//! What a run may use, and what it will take.

use down_sets::array_bytes;
use posets::Instructions;

use crate::memory;

/// What an exact count will take, known before it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The jobs that are still to do.
    pub jobs: usize,
    /// The array entries that they fill. An entry that counts covers too stands for five.
    pub entries: f64,
    /// The most memory that one thread needs.
    pub bytes_per_thread: u64,
    /// The memory that all threads together may take: what was given, or else what is to spare.
    pub bytes_allowed: u64,
    /// The threads that will run. One always does, even if it may need more than is allowed.
    pub threads: usize,
    /// The threads of the current pool, which would all run if there were memory enough.
    pub threads_offered: usize,
}

impl Forecast {
    /// Whether fewer threads will run than are offered, because more would not fit the memory.
    pub fn is_limited_by_memory(&self) -> bool {
        self.threads < self.threads_offered
    }
}

/// What a run may use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Resources {
    /// The memory for all arrays together. If none is given, it is what the machine has to spare.
    pub bytes: Option<u64>,
    pub instructions: Instructions,
}

impl Resources {
    /// How many threads of the current pool may run, if the largest array has `peak` entries.
    pub fn threads(self, peak: f64) -> usize {
        fitting_threads(self.bytes_allowed(), array_bytes(peak))
    }

    /// The forecast for some `jobs` that fill `entries`, the largest array having `peak` of them.
    pub fn forecast(self, jobs: usize, entries: f64, peak: f64) -> Forecast {
        let bytes_per_thread = array_bytes(peak);
        let bytes_allowed = self.bytes_allowed();
        Forecast {
            jobs,
            entries,
            bytes_per_thread,
            bytes_allowed,
            threads: fitting_threads(bytes_allowed, bytes_per_thread),
            threads_offered: rayon::current_num_threads(),
        }
    }

    fn bytes_allowed(self) -> u64 {
        self.bytes.unwrap_or_else(memory::spare_bytes)
    }
}

/// How many threads of the current pool fit the memory that is allowed, but at least one.
fn fitting_threads(bytes_allowed: u64, bytes_per_thread: u64) -> usize {
    let fitting = bytes_allowed / bytes_per_thread;
    fitting.clamp(1, rayon::current_num_threads() as u64) as usize
}
