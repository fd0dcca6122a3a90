//! How each count of misère play is made.

use std::sync::{Mutex, PoisonError};

use census::misere::{Day, Sieve, last_listed_day};
use census::{Count, Universe};
use down_sets::{CubeCounter, CubeRecounter, count_antichains_plainly};
use itertools::Itertools;
use misere::{Handle, Profiler, Store};
use num_bigint::BigUint;
use posets::Id;
use value_core::Player;
use work::Progress;

use super::estimate::Estimator;
use super::inversion::Inversion;
use crate::cells::record;
use crate::error::{CountError, Result};
use crate::guarded::{self, Guard};
use crate::jobs::ledger::{Ledger, Schedule};
use crate::jobs::plan::{OneJob, Plan, make_exact};
use crate::jobs::task::Task;
use crate::question::{Method, Question, Subject};

/// The last day whose values, as options, have profiles.
const PROFILED_DAY: u32 = 2;

/// The plan for `question`, whose method becomes the exact one where that is quick.
pub(crate) fn plan(question: &mut Question) -> Result<Box<dyn Plan>> {
    let Question { subject, day, universe, method, .. } = *question;
    let (last, ahead) = (last_listed_day(universe)?, u32::from(subject != Subject::Antichains));
    if question.below.is_some() {
        return Err(CountError::BelowInMisere);
    }
    if day > last + ahead {
        return Err(CountError::OutOfReach { subject, day, last: last + ahead });
    }
    if day < last + ahead {
        make_exact(question)?;
        return Ok(OneJob::boxed("listing the day", move || {
            Ok(vec![listed(subject, day, universe)?])
        }));
    }
    if universe == Universe::Impartial {
        make_exact(question)?;
        let sieve = Sieve::new(Day::complete(last - 1, universe)?.compared());
        let powers = if ahead == 0 { sieve.count_sets() } else { sieve.count_day_after_next() };
        return Ok(OneJob::of_formula(powers.to_string(), powers.total()));
    }
    match method {
        Method::Bounds { effort } => Ok(OneJob::boxed("bounding", move || {
            Ok(bounds(&Day::complete(last, universe)?, subject, effort)?.into())
        })),
        Method::Estimate { effort, seed } => {
            Ok(Box::new(Estimator { day: Day::complete(last, universe)?, subject, effort, seed }))
        }
        _ if last > PROFILED_DAY => Err(CountError::OnlyBounds { subject, day }),
        _ => Ok(Box::new(ByParts::new(Day::complete(last, universe)?, subject, method)?)),
    }
}

fn listed(subject: Subject, day: u32, universe: Universe) -> Result<BigUint> {
    let day = Day::complete(day, universe)?;
    let compared = day.compared();
    Ok(match subject {
        Subject::Antichains => {
            count_antichains_plainly(compared.order()?, &compared.ids().collect_vec())?
        }
        Subject::SelfNegatives => {
            Id::range(day.len()).filter(|&id| day.is_self_negative(id)).count().into()
        }
        Subject::Values => day.len().into(),
    })
}

/// Bounds on the antichains of `day`, or on the next day.
pub(super) fn bounds(day: &Day, subject: Subject, effort: u32) -> Result<[BigUint; 2]> {
    let loaded = day.load()?;
    let guard = |id| -> Result<Guard> {
        let (value, mut guard) = (loaded.value(id)?, Guard::default());
        let answers = loaded.store.options(loaded.store.conjugate(value)?, Player::Left);
        for (place, &older) in loaded.older.iter().enumerate() {
            guard.answers |= u64::from(answers.contains(&older)) << place;
            guard.blocks |= u64::from(loaded.store.escapes(value, older)?) << place;
        }
        Ok(guard)
    };
    let guards: Vec<_> = day.compared().ids().map(guard).try_collect()?;
    guarded::bounds(day.compared().order()?, &guards, subject, effort)
}

/// The exact count of day 3, with a job for each part of day 2.
struct ByParts {
    day: Day,
    subject: Subject,
    is_verified: bool,
    inversion: Inversion,
    corners: Vec<u8>,
}

impl ByParts {
    fn new(day: Day, subject: Subject, method: Method) -> Result<ByParts> {
        let loaded = day.load()?;
        let options: Vec<_> = day
            .compared()
            .ids()
            .map(|id| loaded.value(id).map(|value| (id, value)))
            .try_collect()?;
        let store = loaded.store;
        let inversion =
            Inversion::new(&Profiler::new(&store).expect("the universe is partizan"), &options)?;
        let corners = options.iter().map(|&(id, value)| corner(&day, &store, id, value)).collect();
        Ok(ByParts { day, subject, is_verified: method == Method::Verified, inversion, corners })
    }

    /// The antichains of each part, if they are on record.
    fn known(&self) -> Result<Option<Vec<BigUint>>> {
        let universe = self.day.universe();
        let Some(record) = record::misere(universe) else { return Ok(None) };
        let ledger = Ledger::recorded(record.name, record.text)?;
        let question = Question {
            universe,
            is_misere: true,
            ..Question::new(Subject::Values, self.day.number() + 1)
        };
        ledger.check(Task::Count(question), self.inversion.parts.len())?;
        ledger.column(0).map(Some)
    }

    fn total(&self, antichains: &[BigUint]) -> Result<Count> {
        if self.subject == Subject::Antichains {
            return Ok(Count::Exact(antichains[0].clone()));
        }
        let [values, self_negatives] = (self.inversion.totals(antichains))
            .ok_or(CountError::Inconsistent("a class has a negative number of antichains"))?;
        Ok(Count::Exact(if self.subject == Subject::Values { values } else { self_negatives }))
    }
}

/// The corner of the 4-cube for a value of day 2: its Left options. The ends are comparable with little
/// else, and all lie in the corner that is counted apart.
fn corner(day: &Day, store: &Store, id: Id, value: Handle) -> u8 {
    let is_end = Player::BOTH.iter().any(|&side| store.options(value, side).is_empty());
    if is_end { 0 } else { day.options(id, Player::Left).iter().map(|x| 1 << x.index()).sum() }
}

impl Plan for ByParts {
    fn jobs(&self) -> usize {
        if self.subject == Subject::Antichains { 1 } else { self.inversion.parts.len() }
    }

    fn is_long(&self) -> bool {
        true
    }

    fn recorded(&self) -> Result<Option<Count>> {
        self.known()?.map(|known| self.total(&known)).transpose()
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let (order, parts) = (self.day.compared().order()?, &self.inversion.parts);
        let jobs = ledger.open_jobs().map(|job| (job, parts[job].len().pow(4) as f64)).collect();
        // The parts share much, so one counter takes them all, and spreads each over the threads.
        let schedule = Schedule { stage: "counting antichains", jobs, workers: 1, progress };
        let recounter = Mutex::new(CubeRecounter::new(order, &self.corners));
        ledger.run(&schedule, &|job, counter: &mut CubeCounter, advance| {
            let advance = &|share| advance(if self.is_verified { share / 2.0 } else { share });
            let mut counts = vec![counter.count(order, &self.corners, &parts[job], advance)?];
            if self.is_verified {
                let mut recounter = recounter.lock().unwrap_or_else(PoisonError::into_inner);
                counts.push(recounter.count(&parts[job], advance)?);
            }
            Ok(counts.into_iter().map(BigUint::from).collect())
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
