//! The exact count of day 3 under misère play, from the antichains of parts of day 2.

use std::sync::{Mutex, PoisonError};

use census::Count;
use census::misere::Day;
use down_sets::{CubeCounter, CubeRecounter};
use misere::{Handle, Profiler, Store};
use num_bigint::BigUint;
use posets::Id;
use value_core::Player;
use work::Progress;

use super::inversion::Inversion;
use crate::cells::record;
use crate::error::{CountError, Result};
use crate::jobs::ledger::Ledger;
use crate::jobs::plan::Plan;
use crate::jobs::schedule::{Job, Schedule};
use crate::jobs::task::Task;
use crate::question::{Method, Question, Subject};

/// The exact count of day 3, with a job for each part of day 2.
pub(super) struct ByParts {
    /// Day 2.
    day: Day,
    subject: Subject,
    is_verified: bool,
    inversion: Inversion,
    /// The corner of the 4-cube on which each value lies.
    corners: Vec<u8>,
}

impl ByParts {
    pub fn new(day: Day, subject: Subject, method: Method) -> Result<ByParts> {
        let loaded = day.load()?;
        let mut options = Vec::new();
        for id in day.compared().ids() {
            options.push((id, loaded.value(id)?));
        }
        let store = loaded.store;
        let profiler = Profiler::new(&store).expect("the universe is partizan");
        let inversion = Inversion::new(&profiler, &options)?;
        let corners = options.iter().map(|&(id, value)| corner(&day, &store, id, value)).collect();
        Ok(ByParts { day, subject, is_verified: method == Method::Verified, inversion, corners })
    }

    /// The count, given the number of `antichains` of each part.
    fn total(&self, antichains: &[BigUint]) -> Result<Count> {
        Ok(Count::Exact(match self.subject {
            Subject::Antichains => antichains[0].clone(),
            Subject::Values => self.inversion.tally(antichains)?.values,
            Subject::SelfNegatives => self.inversion.tally(antichains)?.self_negatives,
            Subject::ComparablePairs => return Err(CountError::PairsOfAllGames),
        }))
    }
}

/// The corner of the 4-cube for a value of day 2: the set of its Left options.
///
/// The ends are comparable with little else, and all lie in the corner that is counted apart.
fn corner(day: &Day, store: &Store, id: Id, value: Handle) -> u8 {
    let is_end = Player::BOTH.iter().any(|&side| store.options(value, side).is_empty());
    if is_end { 0 } else { day.options(id, Player::Left).iter().map(|x| 1 << x.index()).sum() }
}

impl Plan for ByParts {
    fn jobs(&self) -> usize {
        // The first part is the whole day, which is all that its antichains need.
        if self.subject == Subject::Antichains { 1 } else { self.inversion.parts.len() }
    }

    fn is_long(&self) -> bool {
        true
    }

    fn recorded(&self) -> Result<Option<Count>> {
        let universe = self.day.universe();
        let Some(record) = record::misere(universe) else { return Ok(None) };
        let ledger = record.ledger()?;
        let values = Question::new(Subject::Values, self.day.number() + 1);
        let question = Question { universe, is_misere: true, ..values };
        ledger.check(Task::Count(question), self.inversion.parts.len())?;
        self.total(&ledger.column(0)?).map(Some)
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let order = self.day.compared().order()?;
        let parts = &self.inversion.parts;
        let jobs = ledger.open_jobs().map(|job| Job::of_size(job, parts[job].len())).collect();
        // The parts share much, so one counter takes them all, and spreads each over the threads.
        let schedule = Schedule { stage: "counting antichains", jobs, threads: 1, progress };
        let recounter = Mutex::new(CubeRecounter::new(order, &self.corners));
        schedule.run_with(ledger, |counter: &mut CubeCounter, job, advance| {
            if !self.is_verified {
                return Ok(vec![counter.count(order, &self.corners, &parts[job], advance)?.into()]);
            }
            let advance_in_half = |share| advance(share / 2.0);
            let count = counter.count(order, &self.corners, &parts[job], &advance_in_half)?;
            let mut recounter = recounter.lock().unwrap_or_else(PoisonError::into_inner);
            let recount = recounter.count(&parts[job], &advance_in_half)?;
            Ok(vec![count.into(), recount.into()])
        })
    }

    fn count(&self, ledger: &Ledger) -> Result<Count> {
        let counts = ledger.column(0)?;
        if self.is_verified {
            for (job, (count, recount)) in counts.iter().zip(ledger.column(1)?).enumerate() {
                if *count != recount {
                    return Err(CountError::Mismatch { job, count: count.clone(), recount });
                }
            }
        }
        self.total(&counts)
    }
}
