//! How each count of misère play is made.

use census::Universe;
use census::misere::{Day, Sieve, last_listed_day};
use down_sets::{Bounds, count_antichains_plainly};
use itertools::Itertools;
use num_bigint::BigUint;
use posets::Id;
use value_core::Player;

use super::by_parts::ByParts;
use super::estimate::MisereEstimator;
use crate::error::{CountError, Result};
use crate::guarded::{self, Guard};
use crate::jobs::numbers;
use crate::jobs::plan::{OneJob, Plan, make_exact};
use crate::question::{Method, Question, Subject};

/// The last day whose values, as options, have profiles.
const PROFILED_DAY: u32 = 2;

/// The plan for `question`, whose method becomes the exact one where that is quick.
pub(crate) fn plan(question: &mut Question) -> Result<Box<dyn Plan>> {
    let Question { subject, day, universe, method, .. } = *question;
    let last_listed = last_listed_day(universe)?;
    let last = last_listed + subject.days_ahead();
    if question.below.is_some() {
        return Err(CountError::BelowInMisere);
    }
    if day > last {
        return Err(CountError::OutOfReach { subject, day, last });
    }
    if day < last {
        make_exact(question)?;
        return Ok(OneJob::boxed("listing the day", move || {
            Ok(vec![listed(subject, day, universe)?])
        }));
    }
    if universe == Universe::Impartial {
        make_exact(question)?;
        let sieve = Sieve::new(Day::complete(last_listed - 1, universe)?.compared());
        let powers = match subject {
            Subject::Antichains => sieve.count_sets(),
            Subject::Values | Subject::SelfNegatives => sieve.count_day_after_next(),
            Subject::ComparablePairs => return Err(CountError::PairsOfAllGames),
        };
        return Ok(OneJob::of_formula(powers.to_string(), powers.total()));
    }
    match method {
        Method::Bounds { effort } => Ok(OneJob::boxed("bounding", move || {
            let day = Day::complete(last_listed, universe)?;
            Ok(numbers::of_bounds(bounds(&day, subject, effort)?))
        })),
        Method::Estimate { effort, seed } => {
            let day = Day::complete(last_listed, universe)?;
            Ok(Box::new(MisereEstimator { day, subject, effort, seed }))
        }
        Method::Exact | Method::Verified if last_listed > PROFILED_DAY => {
            Err(CountError::OnlyBounds { subject, day })
        }
        Method::Exact | Method::Verified => {
            let day = Day::complete(last_listed, universe)?;
            Ok(Box::new(ByParts::new(day, subject, method)?))
        }
    }
}

/// The exact count of `subject`, from listing the day.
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
        Subject::ComparablePairs => return Err(CountError::PairsOfAllGames),
    })
}

/// Bounds on the antichains of `day`, or on the next day.
pub(super) fn bounds(day: &Day, subject: Subject, effort: u32) -> Result<Bounds> {
    let loaded = day.load()?;
    let mut guards = Vec::new();
    for id in day.compared().ids() {
        let value = loaded.value(id)?;
        let answers = loaded.store.options(loaded.store.conjugate(value)?, Player::Left);
        let mut guard = Guard::default();
        for (place, &older) in loaded.older.iter().enumerate() {
            guard.answers |= u64::from(answers.contains(&older)) << place;
            guard.blocks |= u64::from(loaded.store.escapes(value, older)?) << place;
        }
        guards.push(guard);
    }
    guarded::bounds(day.compared().order()?, &guards, subject, effort)
}
