//! A review of the essays: their figures computed, or taken from the record, and judged.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use tables::Table;
use value_core::Spelling;
use work::{Progress, TryMapInOrder};

use crate::claims::ClaimRow;
use crate::days::{Days, Fallible};
use crate::extent::Extent;
use crate::recorded::{SLOW_ESSAYS, recorded};
use crate::results::Results;
use crate::{lattice, mirrors, numbers, published, real_game_essays, reductions, sums};

/// Why the essays could not be reviewed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EssayError {
    /// The number is not an essay's.
    #[error("there is no essay {0}: they are numbered 1 to 17")]
    NoSuchEssay(u32),
    /// A computation failed.
    #[error("{0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

/// The verdicts, and the tables behind them.
#[derive(Debug)]
#[non_exhaustive]
pub struct Review {
    /// One row for each published figure, and one for each extension of it.
    pub claims: Vec<ClaimRow>,
    /// The table `claims`, and then the tables that are named `essay_NN_...` after their essay.
    pub tables: Vec<Table<'static>>,
}

/// Computes the figures of one essay from the days, and adds them to the results.
type Computation = fn(&Days, &mut Results) -> Fallible;

/// The essays that need no ruleset, by number.
const ESSAYS_ON_DAYS: [(u32, Computation); 14] = [
    (1, numbers::birth),
    (2, reductions::confluence),
    (3, mirrors::self_negatives),
    (4, reductions::depth),
    (5, numbers::translations),
    (6, lattice::comparability),
    (7, lattice::gifts),
    (8, lattice::joins),
    (9, numbers::incentives),
    (10, reductions::widening),
    (11, reductions::deletion),
    (13, sums::birthdays),
    (15, mirrors::temperatures),
    (17, mirrors::subsets),
];

impl Review {
    /// Reviews one essay, or all.
    pub fn run(
        essay: Option<u32>,
        extent: Extent,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Review, EssayError> {
        let wanted: Vec<u32> = match essay {
            None => (1..=17).collect(),
            Some(number @ 1..=17) => vec![number],
            Some(number) => return Err(EssayError::NoSuchEssay(number)),
        };
        let results = compute(&wanted, extent, spelling, progress).map_err(EssayError::Failed)?;
        let claims = published::compare(&results.found, &wanted);
        let mut review = Review { claims, tables: results.tables };
        if extent == Extent::Recorded {
            review.take_slow_essays_from_record(&wanted);
        }
        review.tables.insert(0, Table::new("claims", review.claims.clone()));
        Ok(review)
    }

    /// Replaces the claims of each slow essay among those `wanted` by the recorded ones, and adds its table.
    fn take_slow_essays_from_record(&mut self, wanted: &[u32]) {
        for slow in SLOW_ESSAYS.iter().filter(|slow| wanted.contains(&slow.number)) {
            self.claims.retain(|claim| claim.essay != slow.number);
            self.claims.extend(recorded().into_iter().filter(|claim| claim.essay == slow.number));
            self.tables.push(slow.table());
        }
        self.claims.sort_by_key(|claim| claim.essay);
    }
}

/// Our figures for the essays whose numbers are `wanted`.
fn compute(
    wanted: &[u32],
    extent: Extent,
    spelling: Spelling,
    progress: Progress<'_>,
) -> Fallible<Results> {
    let days = Days::new(spelling)?;
    let essays: Vec<_> =
        ESSAYS_ON_DAYS.iter().filter(|(number, _)| wanted.contains(number)).collect();
    let finished = AtomicU64::new(0);
    let by_essay =
        essays.par_iter().with_max_len(1).try_map_in_order(|(number, computation)| {
            progress(
                "recomputing the essays",
                finished.load(Ordering::Relaxed),
                essays.len() as u64,
            )?;
            let mut own = Results::new(extent);
            computation(&days, own.of_essay(*number))?;
            finished.fetch_add(1, Ordering::Relaxed);
            Fallible::Ok(own)
        })?;
    let mut results = Results::new(extent);
    for own in by_essay {
        results.append(own);
    }
    if extent == Extent::Full {
        real_game_essays::compute(wanted, spelling, &mut results, progress)?;
    }
    Ok(results)
}
