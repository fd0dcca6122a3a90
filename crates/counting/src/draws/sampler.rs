//! Exactly uniform values of a day that is not listed.
//!
//! A shadow a is drawn with the exact weight e(a)·e(−a), and then a down-set of each of the two
//! cells by coupling from the past. The two modes of day 4 differ in their shadows, so no chain has
//! to cross between them.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use down_sets::chain::random;
use itertools::Itertools;
use num_bigint::BigUint;
use rayon::prelude::*;
use value_core::{Handle, Player, Store};
use work::{Progress, TryMapInOrder};

use super::draw::Draw;
use super::urn::Urn;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::error::{CountError, Result};
use crate::question::Subject;

/// How many draws get their canonical forms between two reports of progress.
const DRAWS_PER_REPORT: usize = 2_048;

/// Draws values of one day uniformly and independently.
///
/// ```
/// use counting::Sampler;
/// use value_core::Store;
///
/// let sampler = Sampler::self_negatives(4)?;
/// let draws = sampler.draw(3, 1, work::UNWATCHED)?;
/// let store = Store::new();
/// for value in sampler.values(&store, &draws, work::UNWATCHED)? {
///     assert_eq!(store.negative(value)?, value);
/// }
/// # Ok::<(), counting::CountError>(())
/// ```
#[derive(Debug)]
pub struct Sampler {
    /// Absent on day 0, which has no day before it.
    urn: Option<Urn>,
}

impl Sampler {
    /// The most draws at a time: one of day 4 takes some 4 kB once it is named.
    pub const MOST_DRAWS: usize = 1_000_000;

    /// The sampler of all values born by `day`. On day 4 the weights come from the record in `data/counts`.
    pub fn all(day: u32) -> Result<Self> {
        Self::new(day, Subject::Values)
    }

    /// The sampler of the self-negative values born by `day`.
    pub fn self_negatives(day: u32) -> Result<Self> {
        Self::new(day, Subject::SelfNegatives)
    }

    fn new(day: u32, subject: Subject) -> Result<Self> {
        if day > LAST_DAY + 1 {
            return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + 1 });
        }
        let urn = match day.checked_sub(1) {
            Some(before) => Some(Urn::new(Lattice::new(before)?, subject)?),
            None => None,
        };
        Ok(Self { urn })
    }

    /// How many values it draws from.
    pub fn population(&self) -> BigUint {
        match &self.urn {
            Some(urn) => urn.population().clone(),
            None => 1_u32.into(),
        }
    }

    /// The first `count` draws of the endless sequence that `seed` names.
    pub fn draw(&self, count: usize, seed: u64, progress: Progress<'_>) -> Result<Vec<Draw>> {
        self.draw_at(0..count, seed, progress)
    }

    /// The draws at these `places` of the endless sequence that `seed` names, counted from 0.
    pub fn draw_at(
        &self,
        places: Range<usize>,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Vec<Draw>> {
        if places.end > Self::MOST_DRAWS {
            return Err(CountError::TooManyDraws(Self::MOST_DRAWS));
        }
        let Some(urn) = &self.urn else {
            return Ok(vec![Draw::default(); places.len()]);
        };
        let wanted = places.start / urn.batch_size()..places.end.div_ceil(urn.batch_size());
        let total = wanted.len();
        let done = AtomicU64::new(0);
        let batches = wanted.into_par_iter().with_max_len(1).try_map_in_order(|batch| {
            // Each batch has a generator of its own, so the draws do not depend on the threads.
            let random = &mut random(seed, batch as u64);
            let shadows = (0..urn.batch_size()).map(|_| urn.draw_shadow(random)).collect_vec();
            let draws = urn.draw_batch(&shadows, random);
            progress("drawing", done.fetch_add(1, Relaxed) + 1, total as u64).map(|()| draws)
        })?;
        let before_start = places.start % urn.batch_size();
        Ok(batches.into_iter().flatten().skip(before_start).take(places.len()).collect())
    }

    /// One draw from each cell, or from `most` cells that are spread evenly. A cell is all the values of
    /// one shadow.
    pub fn draw_by_cell(
        &self,
        most: usize,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Vec<Draw>> {
        let Some(urn) = &self.urn else { return Ok(vec![Draw::default()]) };
        let step = urn.shadows.len().div_ceil(most.max(1));
        let shadows = urn.shadows.iter().copied().step_by(step).collect_vec();
        let done = AtomicU64::new(0);
        let chunks = shadows.par_chunks(urn.batch_size()).with_max_len(1).enumerate();
        let batches = chunks.try_map_in_order(|(batch, chunk)| {
            // The last batch is filled up with draws that are dropped again.
            let mut whole_batch = chunk.to_vec();
            whole_batch.resize(urn.batch_size(), shadows[0]);
            let first_draw = batch * urn.batch_size();
            let draws = urn.draw_batch(&whole_batch, &mut random(seed, first_draw as u64));
            let done = done.fetch_add(chunk.len() as u64, Relaxed);
            progress("drawing", done, shadows.len() as u64).map(|()| draws)
        })?;
        Ok(batches.into_iter().flatten().take(shadows.len()).collect())
    }

    /// The canonical forms of `draws`, which came from this sampler.
    pub fn values(
        &self,
        store: &Store,
        draws: &[Draw],
        progress: Progress<'_>,
    ) -> Result<Vec<Handle>> {
        let Some(urn) = &self.urn else {
            return Ok(vec![store.zero(); draws.len()]);
        };
        let order = urn.lattice.day.order()?;
        let older = urn.lattice.day.values(store)?;
        let mut values = Vec::new();
        for batch in draws.chunks(DRAWS_PER_REPORT) {
            progress("canonicalising the draws", values.len() as u64, draws.len() as u64)?;
            values.extend(batch.par_iter().try_map_in_order(|draw| {
                let left = draw.options(Player::Left, order, &older);
                let right = draw.options(Player::Right, order, &older);
                store.canonical(&left, &right)
            })?);
        }
        Ok(values)
    }
}
