//! What is known of the group of day 4 without finding it.

use census::{Day, Universe};
use counting::{CountError, DayFour, LAST_DAY, Subject};
use num_bigint::BigUint;
use value_core::{Handle, Store};

use crate::error::Result;

/// A lower and an upper bound on the rank of the group of all day 4. `docs/groups.md` proves them.
///
/// The lower bound counts independent values `{S | −3}`, where S is an antichain of tame values of day 3.
pub fn rank_of_day_four() -> Result<[BigUint; 2]> {
    let store = Store::new();
    let day = Day::complete(LAST_DAY, Universe::All)?;
    let record = DayFour::recorded()?;

    let mut wild = Vec::new();
    for (id, value) in day.ids().zip(day.values(&store)?) {
        if !is_tame(&store, value)? {
            wild.push(id);
        }
    }
    let wild_antichains =
        down_sets::count_antichains_plainly(day.order()?, &wild).map_err(CountError::from)?;
    // A quarter of the antichains have a tame member that is at least 0, and each of those is a tame
    // antichain together with a wild one. Antichains of one member do not count.
    let lower = exact(&record, Subject::Antichains)? / 4_u32 / wild_antichains - day.len();

    // A self-negative has a finite order, and any other value shares a generator with its negative.
    let upper =
        (exact(&record, Subject::Values)? - exact(&record, Subject::SelfNegatives)?) / 2_u32;
    Ok([lower, upper])
}

fn exact(record: &DayFour, subject: Subject) -> Result<&BigUint> {
    Ok(record
        .exact(subject)
        .ok_or(CountError::Inconsistent("the record of day 4 lacks a count"))?)
}

/// Whether, in `{option, 0 | −3}`, Right's move gains at least as much as Left's to `option`.
fn is_tame(store: &Store, option: Handle) -> Result<bool> {
    let least = store.number((-3).into())?;
    let game = store.canonical(&[option, store.zero()], &[least])?;
    Ok(store.leq(store.difference(option, game)?, store.difference(game, least)?)?)
}

#[cfg(test)]
mod tests {
    use expressions::Parse;
    use itertools::Itertools;
    use work::UNWATCHED;

    use super::*;
    use crate::{Group, Modulo, Span, Structure};

    #[test]
    fn the_values_of_the_lower_bound_are_independent_and_one_wild_value_is_at_least_zero() {
        let store = Store::new();
        let day = Day::complete(3, Universe::All).unwrap().values(&store).unwrap();
        let (tame, wild): (Vec<_>, Vec<_>) =
            day.iter().partition(|&&value| is_tame(&store, value).unwrap());
        let is_nonnegative = |value: Handle| store.leq(store.zero(), value).unwrap();
        assert_eq!(wild.len(), 22);
        let nonnegative = wild.into_iter().filter(|&value| is_nonnegative(value)).collect_vec();
        assert_eq!(nonnegative, [store.parse("{2|{0|-1}}").unwrap()]);

        let pairs = tame.iter().step_by(9).tuple_combinations();
        let pairs = pairs.filter(|&(&a, &b)| {
            (is_nonnegative(a) || is_nonnegative(b))
                && store.compare(a, b) == Ok(value_core::Relation::Confused)
        });
        let family = pairs
            .map(|(&a, &b)| store.canonical(&[a, b], &[store.parse("-3").unwrap()]).unwrap())
            .collect_vec();
        let group =
            Group::of(&store, Span::new(&store, &family, Modulo::Nothing, UNWATCHED).unwrap())
                .unwrap();
        assert!(family.len() > 300);
        assert_eq!(group.structure(), Structure { rank: family.len(), orders: Vec::new() });
    }
}
