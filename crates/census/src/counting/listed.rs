//! Counts that come from listing the day itself, as the smaller universes allow.

use num_bigint::BigUint;
use posets::{Id, Order};
use value_core::Store;

use crate::day::Day;
use crate::jobs::error::Result;
use crate::jobs::question::{Question, Subject};

/// For each id of `day`, whether it is ≤ the expression `below`; all are if there is none.
pub(crate) fn within(day: &Day, below: Option<&str>) -> Result<Vec<bool>> {
    let Some(below) = below else {
        return Ok(vec![true; day.len()]);
    };
    let store = Store::new();
    let limit = store.parse(below)?;
    day.values(&store)?.into_iter().map(|value| Ok(store.leq(value, limit)?)).collect()
}

/// The number of antichains among `members`, by the plain count.
pub fn count_antichains_plainly(order: &Order, members: &[Id]) -> Result<BigUint> {
    Ok(posets::count_antichains_plainly(order, members)?)
}

pub(crate) fn count(question: &Question) -> Result<BigUint> {
    let day = Day::complete(question.day, question.universe)?;
    match question.subject {
        Subject::Values => Ok(day.len().into()),
        Subject::SelfNegatives => {
            let pairs = day.ids().zip(day.negatives());
            Ok(pairs.filter(|&(id, negative)| negative == Some(id)).count().into())
        }
        Subject::Antichains => {
            let (order, within) = (day.order()?, within(&day, question.below.as_deref())?);
            let members: Vec<_> = day.ids().filter(|id| within[id.index()]).collect();
            count_antichains_plainly(order, &members)
        }
    }
}
