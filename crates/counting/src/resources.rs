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
        let fitting = self.bytes.unwrap_or_else(memory::spare_bytes) / array_bytes(peak);
        fitting.clamp(1, rayon::current_num_threads() as u64) as usize
    }

    /// The forecast for some `jobs` that fill `entries`, the largest array having `peak` of them.
    pub fn forecast(self, jobs: usize, entries: f64, peak: f64) -> Forecast {
        Forecast { jobs, entries, bytes_per_thread: array_bytes(peak) }
    }
}
