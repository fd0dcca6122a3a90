//! Counts that come from listing the day itself or the one before, as the smaller universes allow.

use census::{Chain, Day, Gauge, Universe};
use down_sets::{Bounds, count_antichains_of_plane};
use expressions::Parse;
use num_bigint::BigUint;
use posets::bits;
use value_core::{Player, Store};

use super::guarded::{self, Guard};
use crate::error::{CountError, Result};
use crate::jobs::numbers;
use crate::jobs::plan::{OneJob, Plan, make_exact};
use crate::question::{Method, Question, Subject};

/// For each id of `day`, whether it is ≤ the expression `below`; all are if there is none.
pub(crate) fn within(day: &Day, below: Option<&str>) -> Result<Vec<bool>> {
    let Some(below) = below else {
        return Ok(vec![true; day.len()]);
    };
    let store = Store::new();
    let limit = store.parse(below)?;
    day.values(&store)?.into_iter().map(|value| Ok(store.leq(value, limit)?)).collect()
}

/// The last day on which the reduced and the transitive values are listed.
const LAST_LISTED: u32 = 4;

/// The plan for `question`, whose method becomes the exact one wherever there is an exact count.
pub(crate) fn plan(question: &mut Question) -> Result<Box<dyn Plan>> {
    let Question { subject, day, universe, method, .. } = *question;
    let last = LAST_LISTED + subject.days_ahead();
    let is_last = day == last && question.below.is_none();
    match (universe, method) {
        (Universe::Reduced | Universe::Transitive, _) if day > last => {
            Err(CountError::OutOfReach { subject, day, last })
        }
        (Universe::Reduced, Method::Bounds { effort }) if is_last => {
            Ok(OneJob::boxed("bounding", move || {
                let listed = Day::complete(LAST_LISTED, universe)?;
                Ok(numbers::of_bounds(bound_reduced(&listed, subject, effort)?))
            }))
        }
        (Universe::Reduced, _) if is_last => Err(CountError::OnlyBounds { subject, day }),
        (Universe::Transitive, _) if is_last => {
            make_exact(question)?;
            Ok(OneJob::boxed("counting", move || {
                let listed = Day::complete(LAST_LISTED, universe)?;
                Ok(vec![count_transitive(&listed, subject)?])
            }))
        }
        _ => {
            make_exact(question)?;
            let question = question.clone();
            Ok(OneJob::boxed("listing the day", move || Ok(vec![count(&question)?])))
        }
    }
}

/// The antichains of `day`, or the values or self-negatives of the next.
fn count_transitive(day: &Day, subject: Subject) -> Result<BigUint> {
    let chain = Chain::of(day)?;
    if subject == Subject::Antichains {
        return count_antichains_of_plane(day.order()?, &chain.lists[Player::Left])
            .ok_or(CountError::Inconsistent("the transitive values do not lie in a plane"));
    }
    let [values, self_negatives] = chain.count_next_day();
    Ok(if subject == Subject::Values { values } else { self_negatives }.into())
}

/// Bounds on the antichains of `day`, or on the values or self-negatives of the next. It is a day of
/// reduced values, after day 0.
fn bound_reduced(day: &Day, subject: Subject, effort: u32) -> Result<Bounds> {
    let gauge = Gauge::new(day.base().expect("it is not day 0"))?;
    let values = day.values(&gauge.store)?;
    let negatives = day.negatives();
    let mut guards = Vec::new();
    for id in day.ids() {
        let negative = negatives[id.index()].expect("the day is complete");
        let answers = day.options(negative, Player::Left).iter().map(|x| 1 << x.index()).sum();
        // A form that is not hot reduces to a number, whatever its options.
        let makes_it_hot = gauge.store.stop(values[id.index()], Player::Right) > 0.into();
        let clearly_below = gauge.code(Player::BOTH.map(|side| day.options(id, side)))? as u64;
        guards.push(Guard { answers, blocks: if makes_it_hot { clearly_below } else { 0 } });
    }
    guarded::bounds(day.order()?, &guards, subject, effort)
}

/// The exact answer to `question`, from listing its day.
fn count(question: &Question) -> Result<BigUint> {
    let day = Day::complete(question.day, question.universe)?;
    match question.subject {
        Subject::Values => Ok(day.len().into()),
        Subject::SelfNegatives => {
            let pairs = day.ids().zip(day.negatives());
            Ok(pairs.filter(|&(id, negative)| negative == Some(id)).count().into())
        }
        Subject::ComparablePairs => {
            let order = day.order()?;
            Ok(day.ids().map(|id| bits::count(order.up_set(id)) - 1).sum::<usize>().into())
        }
        Subject::Antichains => {
            let order = day.order()?;
            let within = within(&day, question.below.as_deref())?;
            let members: Vec<_> = day.ids().filter(|id| within[id.index()]).collect();
            Ok(down_sets::count_antichains_plainly(order, &members)?)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_on_the_reduced_values_of_day_four_hold_their_number() {
        let day = Day::complete(4, Universe::Reduced).unwrap();
        let Bounds { lower, upper } =
            bound_reduced(day.base().unwrap(), Subject::Values, 0).unwrap();
        assert!(lower > 1_u32.into() && lower <= day.len().into() && upper >= day.len().into());
    }
}
