//! Uniform draws from a day.

use std::sync::{Arc, LazyLock};

use counting::{Sampler, Statistic, StatisticRow};
use rayon::prelude::*;
use tables::{Name, Table};
use value_core::{Dyadic, Handle, Outcome, Player, Spelling, Store};
use work::{Progress, SharedMap, TryMapInOrder, shared_map};

use crate::RowSink;
use crate::error::{Error, Result};

/// The first batch of rows is small, so that it is soon seen. Each later batch is as large as all the
/// earlier ones together.
const FIRST_BATCH: usize = 256;

/// The most rows in a batch, and so the most draws that are kept at a time.
const LARGEST_BATCH: usize = 16_384;

/// Independent uniform draws.
///
/// ```
/// use daybook::{Draws, Range, UNWATCHED};
///
/// let sample = Range { sample: Some(Draws::new(3)), ..Range::of_day(4) }.list(UNWATCHED)?;
/// assert!(sample.iter().all(|value| value.birthday() == 4));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draws {
    /// How many, up to [`Draws::MOST`]. A larger count continues the same sequence.
    pub count: usize,
    /// Names the sequence.
    pub seed: u64,
    /// Whether only the values that are their own negatives are drawn.
    pub are_self_negative: bool,
}

tables::row! {
    struct DrawRow {
        /// The place in the sequence, from 1.
        draw: usize,
        /// The day on which the value is born.
        birthday: u64,
        /// Who wins.
        outcome: Outcome,
        /// The mean value.
        mean: Dyadic,
        /// The temperature.
        temperature: Dyadic,
        /// Left's canonical options.
        left_option_count: usize,
        /// Right's canonical options.
        right_option_count: usize,
        /// The canonical form.
        value: Name,
    }
}

impl Draws {
    /// The largest sample.
    pub const MOST: usize = Sampler::MOST_DRAWS;

    /// The first `count` draws among all values, with the seed 1.
    pub fn new(count: usize) -> Draws {
        Draws { count, seed: 1, are_self_negative: false }
    }

    /// What draws them from `day`. A sampler takes longer to make than a few draws do, so it is kept.
    pub(crate) fn sampler(self, day: u32) -> Result<Arc<Sampler>> {
        static SAMPLERS: LazyLock<SharedMap<(u32, bool), Arc<Sampler>>> = LazyLock::new(shared_map);
        let key = (day, self.are_self_negative);
        if let Some(known) = SAMPLERS.get(&key) {
            return Ok(known.clone());
        }
        let make = if self.are_self_negative { Sampler::self_negatives } else { Sampler::all };
        let sampler = Arc::new(make(day)?);
        SAMPLERS.insert(key, sampler.clone());
        Ok(sampler)
    }

    /// A row for each draw from `day`.
    pub fn table(
        self,
        day: u32,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Table<'static>> {
        self.table_at(&*self.sampler(day)?, 0..self.count, spelling, progress)
    }

    /// Hands the rows of [`Draws::table`] to `sink` in batches, as they are drawn, and keeps none.
    pub fn rows(
        self,
        day: u32,
        spelling: Spelling,
        sink: RowSink<'_>,
        progress: Progress<'_>,
    ) -> Result<()> {
        let sampler = self.sampler(day)?;
        let mut start = 0;
        loop {
            let end = self.count.min(start + start.clamp(FIRST_BATCH, LARGEST_BATCH));
            let report = |_: &str, _, _| progress("drawing", start as u64, self.count as u64);
            sink(self.table_at(&sampler, start..end, spelling, &report)?).map_err(Error::Output)?;
            if end == self.count {
                return Ok(());
            }
            start = end;
        }
    }

    /// The rows of the draws at these `places` of the sequence.
    fn table_at(
        self,
        sampler: &Sampler,
        places: std::ops::Range<usize>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Table<'static>> {
        let store = Store::new();
        let draws = sampler.draw_at(places.clone(), self.seed, progress)?;
        let values = sampler.values(&store, &draws, progress)?;
        let rows = (places.into_par_iter().zip(values))
            .try_map_in_order(|(place, value)| DrawRow::new(&store, place + 1, value, spelling))?;
        Ok(Table::new("draws", rows))
    }

    /// Shares and means among the draws from `day`, with 95% confidence intervals.
    pub fn statistics(self, day: u32, progress: Progress<'_>) -> Result<Table<'static>> {
        let store = Store::new();
        let sampler = self.sampler(day)?;
        let draws = sampler.draw(self.count, self.seed, progress)?;
        let values = sampler.values(&store, &draws, progress)?;
        let statistics = Statistic::of_sample(&store, &draws, &values)?;
        Ok(Table::new("statistics", statistics.iter().map(StatisticRow::from).collect()))
    }
}

impl DrawRow {
    fn new(store: &Store, draw: usize, value: Handle, spelling: Spelling) -> Result<DrawRow> {
        Ok(DrawRow {
            draw,
            birthday: store.birthday(value),
            outcome: store.outcome(value),
            mean: store.mean(value)?,
            temperature: store.temperature(value)?,
            left_option_count: store.options(value, Player::Left)?.len(),
            right_option_count: store.options(value, Player::Right)?.len(),
            value: Name::new(store, value, spelling)?,
        })
    }
}
