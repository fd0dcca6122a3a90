//! Periods of the values of single heaps.
//!
//! A stretch of a sequence that repeats proves a period once it is long enough; how long depends on
//! the game.

use std::sync::{PoisonError, RwLock};

use crate::error::{Error, Result};
use crate::limits;
use crate::watch::Watch;

/// From the heap `preperiod` on, adding `period` to a heap leaves its value alone. Both are least.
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
        heap.checked_sub(self.preperiod).map_or(heap, |past| self.preperiod + past % self.period)
    }
}

/// The least period with which `values` ends and that `is_proof` accepts.
pub(crate) fn least_period<T: Eq>(
    values: &[T],
    is_proof: impl Fn(Period) -> bool,
) -> Option<Period> {
    // The Z-algorithm, run backwards: `runs[p]` of the last values equal those `p` earlier.
    let length = values.len();
    let back = |index: usize| &values[length - 1 - index];
    let mut runs = vec![0_u32; length];
    let (mut start, mut end) = (0, 0);
    for period in 1..length {
        let mut run =
            if period < end { (runs[period - start] as usize).min(end - period) } else { 0 };
        while period + run < length && back(run) == back(period + run) {
            run += 1;
        }
        runs[period] = run as u32;
        if period + run > end {
            (start, end) = (period, period + run);
        }
        let found = Period { preperiod: (length - period - run) as u64, period: period as u64 };
        if is_proof(found) {
            return Some(found);
        }
    }
    None
}

/// How a game's Grundy values follow from those of smaller heaps.
pub(crate) trait Recurrence {
    /// The largest heap that is worked out whatever that takes, and the largest that is while the
    /// moves tried stay within [`limits::SEQUENCE_MOVES`].
    fn limits(&self) -> [u64; 2];

    /// Extends the values of the heaps from 0 to `length` of them. `spend` hears, for each heap, how
    /// many moves were tried.
    fn extend(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()>;

    /// Whether `length` values that end with this period prove it.
    fn proves(&self, period: Period, length: u64) -> bool;
}

/// Told the moves that each further heap has taken. It may stop the work between heaps.
pub(crate) type Spend<'a> = &'a mut dyn FnMut(u64) -> Result<()>;

/// The Grundy values of single heaps, worked out as far as they are needed or to a proved period.
#[derive(Default)]
pub(crate) struct Sequence(RwLock<Prefix>);

#[derive(Default)]
struct Prefix {
    values: Vec<u32>,
    period: Option<Period>,
    moves_tried: u64,
}

impl Prefix {
    fn get(&self, heap: u64) -> Option<u64> {
        let heap = self.period.map_or(heap, |period| period.first_like(heap));
        self.values.get(usize::try_from(heap).ok()?).copied().map(u64::from)
    }

    /// Works out some more heaps, and looks for a period again.
    fn grow(&mut self, game: &impl Recurrence, watch: Watch) -> Result<()> {
        let Prefix { values, moves_tried, .. } = self;
        let (known, allowed) = (values.len() as u64, watch.effort * limits::SEQUENCE_MOVES);
        let [sure, most] = game.limits();
        if known > sure && (known > most || *moves_tried >= allowed) {
            let unit = "tokens in a heap, since no period is proved below that";
            return Err(Error::TooLarge { limit: known - 1, unit });
        }
        let length = (known + known / 8 + 64).min(if known > sure { most } else { sure } + 1);
        let (mut heap, mut unreported) = (known, 0);
        game.extend(values, length as usize, &mut |moves| {
            (heap, *moves_tried) = (heap + 1, *moves_tried + moves);
            unreported += moves + MOVES_PER_HEAP;
            if unreported > MOVES_PER_REPORT {
                unreported = 0;
                // The nearer of the two limits, in thousandths.
                let share = (heap * 1_000 / most).max(*moves_tried / (allowed / 1_000).max(1));
                (watch.progress)(
                    "Working out heaps",
                    share.min(heap * 1_000 / sure).min(1_000),
                    1_000,
                )?;
            }
            Ok(())
        })?;
        self.period = least_period(&self.values, |period| game.proves(period, length));
        Ok(())
    }
}

/// Progress is reported once in so many moves tried, with each heap counting as some more.
const MOVES_PER_REPORT: u64 = 1 << 24;
const MOVES_PER_HEAP: u64 = 16;

// Unwinding from a report of progress leaves a prefix whole, so a poisoned lock means nothing.
impl Sequence {
    pub(crate) fn grundy(&self, game: &impl Recurrence, heap: u64, watch: Watch) -> Result<u64> {
        if let Some(value) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(heap) {
            return Ok(value);
        }
        let mut prefix = self.0.write().unwrap_or_else(PoisonError::into_inner);
        loop {
            match prefix.get(heap) {
                Some(value) => return Ok(value),
                None => prefix.grow(game, watch)?,
            }
        }
    }

    /// The period, if it is proved already or while `goes_on` holds of the heaps worked out and the
    /// moves tried.
    pub(crate) fn period(
        &self,
        game: &impl Recurrence,
        watch: Watch,
        goes_on: impl Fn(u64, u64) -> bool,
    ) -> Option<Period> {
        let mut prefix = self.0.write().unwrap_or_else(PoisonError::into_inner);
        while prefix.period.is_none() && goes_on(prefix.values.len() as u64, prefix.moves_tried) {
            prefix.grow(game, watch).ok()?;
        }
        prefix.period
    }
}
