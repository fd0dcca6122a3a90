//! The figures of the seventeen essays under "Born on day" in the *Combinatorial Game Theory* series,
//! computed afresh and set beside the published ones.
//!
//! The essays' modules compute and never see a published figure; only the comparison reads those.
//!
//! A [`Sweep`] solves every position of some rulesets up to a size, and keeps the smallest position
//! of each value. [`Witnesses`] are such positions read back: those of a sweep's folder, or the
//! built-in ones, which cover all of day 3.
//!
//! ```
//! use essays::{Extent, Review, Verdict};
//!
//! let review = Review::run(Some(6), Extent::Published, Default::default(), work::UNWATCHED)?;
//! let width = review.claims.last().unwrap();
//! assert_eq!((width.computed.to_string().as_str(), width.verdict), ("86", Verdict::Sharpened));
//! # Ok::<(), essays::EssayError>(())
//! ```

mod claims;
mod games;
mod lattice;
mod mirrors;
mod numbers;
mod published;
mod recorded;
mod reductions;
mod results;
mod sums;
mod sweeps;

use value_core::Spelling;

pub use self::claims::{ClaimRow, Finding, Verdict, count_findings};
pub use self::recorded::recorded;
pub use self::sweeps::{
    coverage::{CoverageRow, SizeRow, listed_values},
    error::GamesError,
    roster::Roster,
    rows::RulesetRow,
    search::{find_witnesses, search_witnesses},
    sweep::{Sweep, Swept},
    witness::{Witness, WitnessRow, width},
    witness_file::Witnesses,
};
use tables::Table;
use work::Progress;

use self::results::{Checked, Days, Results};

/// How far a review goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The published figures that need no ruleset, in under a second.
    Published,
    /// Also the same figures for all of day 3, and the sweeps of real games. The four essays for which
    /// those take seconds come from the record.
    Recorded,
    /// The same, all computed afresh.
    Full,
}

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
#[non_exhaustive]
pub struct Review {
    /// One row for each published figure, and one for each extension of it.
    pub claims: Vec<ClaimRow>,
    /// `claims`, and then those that are named `essay_NN_...` after their essay.
    pub tables: Vec<Table<'static>>,
}

type Essay = fn(&Days, &mut Results) -> Checked;

const ESSAYS: [(u32, Essay); 14] = [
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

const ESSAYS_ON_GAMES: [u32; 3] = [12, 14, 16];

impl Review {
    /// Reviews one essay, or all.
    pub fn run(
        essay: Option<u32>,
        extent: Extent,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Review, EssayError> {
        if let Some(number) = essay.filter(|number| !(1..=17).contains(number)) {
            return Err(EssayError::NoSuchEssay(number));
        }
        let is_wanted = |number: u32| essay.is_none_or(|only| only == number);
        let mut results = Results::new(extent);
        let mut compute = || -> Checked {
            let days = Days::new(spelling)?;
            for (done, (number, check)) in (0..).zip(ESSAYS).filter(|(_, essay)| is_wanted(essay.0))
            {
                progress("recomputing the essays", done, ESSAYS.len() as u64)?;
                check(&days, results.of_essay(number))?;
            }
            let on_games: Vec<u32> =
                ESSAYS_ON_GAMES.into_iter().filter(|&n| is_wanted(n)).collect();
            if extent == Extent::Full && !on_games.is_empty() {
                games::check(&on_games, spelling, &mut results, progress)?;
            }
            Ok(())
        };
        compute().map_err(EssayError::Failed)?;
        let mut claims = published::compare(&results.found, &is_wanted);
        for (essay, name, text) in recorded::SLOW
            .into_iter()
            .filter(|slow| extent == Extent::Recorded && is_wanted(slow.0))
        {
            claims.retain(|claim| claim.essay != essay);
            claims.extend(recorded().into_iter().filter(|claim| claim.essay == essay));
            claims.sort_by_key(|claim| claim.essay);
            results.tables.push(recorded::table(name, text));
        }
        results.tables.insert(0, Table::new("claims", claims.clone()));
        Ok(Review { claims, tables: results.tables })
    }
}

/// The number and the title of each essay.
pub fn titles() -> Vec<(u32, String)> {
    published::titles()
}
