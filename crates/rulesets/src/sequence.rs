//! The Grundy values of single heaps, worked out as far as they are needed or to a proved period.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::error::{Error, Result};
use crate::limits;
use crate::period::{Period, least_period};
use crate::settings::SearchSettings;

/// Progress is reported once in so many moves tried.
const MOVES_PER_REPORT: u64 = 1 << 24;

/// Between two reports, each heap counts as this many moves beside its own.
const MOVES_PER_HEAP: u64 = 16;

/// Progress is reported in thousandths.
const WHOLE: u64 = 1_000;

/// How a game's Grundy values follow from the values of smaller heaps.
pub(crate) trait Recurrence {
    /// How far heaps are worked out.
    fn heap_limits(&self) -> HeapLimits;

    /// Extends `values`, which are those of the heaps from 0 on, until there are `length` of them.
    fn extend(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()>;

    /// Whether `length` values that end with this period prove it.
    fn proves(&self, period: Period, length: u64) -> bool;
}

/// A callback that is told, after each heap, how many moves were tried for it. It may stop the work.
pub(crate) type Spend<'a> = &'a mut dyn FnMut(u64) -> Result<()>;

/// How far the heaps of a game are worked out while no period is proved.
#[derive(Clone, Copy)]
pub(crate) struct HeapLimits {
    /// The heaps up to this size are worked out whatever that takes.
    pub(crate) always: u64,
    /// The heaps up to this size are worked out while the moves tried stay within
    /// [`limits::SEQUENCE_MOVES`].
    pub(crate) if_cheap: u64,
}

/// The values of the single heaps of one game. Threads may share it.
#[derive(Default)]
pub(crate) struct GrundySequence {
    prefix: RwLock<Prefix>,
}

impl GrundySequence {
    /// The Grundy value of a heap.
    pub(crate) fn grundy(
        &self,
        game: &impl Recurrence,
        heap: u64,
        settings: SearchSettings,
    ) -> Result<u64> {
        if let Some(value) = self.read().get(heap) {
            return Ok(value);
        }
        let mut prefix = self.write();
        loop {
            if let Some(value) = prefix.get(heap) {
                return Ok(value);
            }
            prefix.grow(game, settings)?;
        }
    }

    /// The period, if the heaps worked out so far prove it.
    pub(crate) fn known_period(&self) -> Option<Period> {
        self.read().period
    }

    /// Works out more heaps until a period is proved, for as long as `goes_on` holds of the number of
    /// heaps and the number of moves tried.
    pub(crate) fn seek_period(
        &self,
        game: &impl Recurrence,
        settings: SearchSettings,
        goes_on: impl Fn(u64, u64) -> bool,
    ) -> Option<Period> {
        let mut prefix = self.write();
        while prefix.period.is_none() && goes_on(prefix.values.len() as u64, prefix.moves_tried) {
            prefix.grow(game, settings).ok()?;
        }
        prefix.period
    }

    // A panic in a report of progress leaves the prefix whole, so a poisoned lock means nothing.
    fn read(&self) -> RwLockReadGuard<'_, Prefix> {
        self.prefix.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Prefix> {
        self.prefix.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The part of a sequence that has been worked out.
#[derive(Default)]
struct Prefix {
    values: Vec<u32>,
    period: Option<Period>,
    moves_tried: u64,
}

impl Prefix {
    /// The value of a heap, if it has been worked out or follows from the period.
    fn get(&self, heap: u64) -> Option<u64> {
        let heap = self.period.map_or(heap, |period| period.first_like(heap));
        let value = self.values.get(usize::try_from(heap).ok()?)?;
        Some(u64::from(*value))
    }

    /// Works out about an eighth more heaps, and looks for a period again.
    fn grow(&mut self, game: &impl Recurrence, settings: SearchSettings) -> Result<()> {
        let heap_limits = game.heap_limits();
        let allowed_moves = settings.effort * limits::SEQUENCE_MOVES;
        let mut next_heap = self.values.len() as u64;
        let largest_heap = if next_heap <= heap_limits.always {
            heap_limits.always
        } else if next_heap <= heap_limits.if_cheap && self.moves_tried < allowed_moves {
            heap_limits.if_cheap
        } else {
            let unit = "tokens in a heap, since no period is proved below that";
            return Err(Error::TooLarge { limit: next_heap - 1, unit });
        };
        let length = (next_heap + next_heap / 8 + 64).min(largest_heap + 1);

        let mut unreported = 0;
        game.extend(&mut self.values, length as usize, &mut |moves| {
            next_heap += 1;
            self.moves_tried += moves;
            unreported += moves + MOVES_PER_HEAP;
            if unreported > MOVES_PER_REPORT {
                unreported = 0;
                let done = share_done(next_heap, heap_limits, self.moves_tried, allowed_moves);
                (settings.progress)("Working out heaps", done, WHOLE)?;
            }
            Ok(())
        })?;
        self.period = least_period(&self.values, |period| game.proves(period, length));
        Ok(())
    }
}

/// How near the work is to being refused, in thousandths.
fn share_done(heaps: u64, heap_limits: HeapLimits, moves_tried: u64, allowed_moves: u64) -> u64 {
    let of_cheap_heaps = heaps * WHOLE / heap_limits.if_cheap;
    let of_moves = moves_tried / (allowed_moves / WHOLE).max(1);
    let of_sure_heaps = heaps * WHOLE / heap_limits.always;
    // Either of the first two limits ends the work, but not before the third is passed.
    of_cheap_heaps.max(of_moves).min(of_sure_heaps).min(WHOLE)
}
