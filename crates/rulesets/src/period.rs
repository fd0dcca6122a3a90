//! Periods of the values of single heaps.
//!
//! A stretch of a sequence that repeats proves a period once it is long enough. How long it must be
//! depends on the game.

/// From the heap `preperiod` on, adding `period` to a heap leaves its value alone. Both are the least
/// numbers for which that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap of the periodic part.
    pub preperiod: u64,
    /// The length of the cycle.
    pub period: u64,
}

impl Period {
    /// The first heap that the period makes equal to `heap`.
    pub(crate) fn first_like(self, heap: u64) -> u64 {
        match heap.checked_sub(self.preperiod) {
            Some(past) => self.preperiod + past % self.period,
            None => heap,
        }
    }
}

/// The least period with which `values` ends and that `is_proof` accepts.
///
/// This is the Z-algorithm, run from the end of the values, so it takes linear time.
pub(crate) fn least_period<T: Eq>(
    values: &[T],
    is_proof: impl Fn(Period) -> bool,
) -> Option<Period> {
    let length = values.len();
    let last = length.checked_sub(1)?;
    // The last `runs[p]` values equal the values p places earlier.
    let mut runs = vec![0_u32; length];
    // Of the stretches found to repeat the end, the one that reaches furthest back. It is counted
    // from the end.
    let mut furthest = 0..0;
    for period in 1..length {
        // Within that stretch, the run found at the same distance from the end holds here too.
        let mut run = if period < furthest.end {
            (runs[period - furthest.start] as usize).min(furthest.end - period)
        } else {
            0
        };
        while period + run < length && values[last - run] == values[last - period - run] {
            run += 1;
        }
        runs[period] = run as u32;
        if period + run > furthest.end {
            furthest = period..period + run;
        }
        let found = Period { preperiod: (length - period - run) as u64, period: period as u64 };
        if is_proof(found) {
            return Some(found);
        }
    }
    None
}
