//! Who wins a sum, from the values of its components.

use value_core::{Handle, Player, Relation, Store};

use super::lane::Answer;
use super::shelf::{GIVEN, Meter, Shelf};
use super::{Signed, side_in_component};
use crate::error::{Result, invalid};

/// Whether `value` is at least as good for `side` as `bar`.
pub(crate) fn reaches(store: &Store, side: Player, value: Handle, bar: Handle) -> Result<bool> {
    let better = [Relation::Greater, Relation::Less][side];
    Ok([better, Relation::Equal].contains(&store.compare(value, bar)?))
}

/// A move with which `starter` wins, if there is one. The shelves gain the options that were tried.
pub(super) fn first_move(
    store: &Store,
    components: &[Signed],
    shelves: &mut [Box<dyn Shelf + '_>],
    starter: Player,
    meter: &mut Meter,
) -> Result<Answer> {
    let signed =
        |at: usize, value| if components[at].1 { store.negative(value) } else { Ok(value) };
    let (mut values, mut total) = (Vec::new(), store.zero());
    for (at, shelf) in shelves.iter_mut().enumerate() {
        values.push(shelf.value(GIVEN, meter)?);
        total = store.sum(total, signed(at, values[at])?)?;
    }
    if reaches(store, starter.opponent(), total, store.zero())? {
        return Ok(None);
    }
    for (at, shelf) in shelves.iter_mut().enumerate() {
        let side = side_in_component(starter, components[at].1);
        let bar = store.sum(values[at], store.negative(signed(at, total)?)?)?;
        let first = shelf.len();
        shelf.add_options(GIVEN, side, meter, &mut |_| {})?;
        for (option, place) in (first..shelf.len()).enumerate() {
            if reaches(store, side, shelf.value(place, meter)?, bar)? {
                return Ok(Some((at, option)));
            }
        }
    }
    Err(invalid!("the ruleset contradicts itself: a winner has no winning move"))
}

/// The same with no search beside it.
#[cfg(test)]
pub(crate) fn first_move_alone(component: Signed, starter: Player) -> Result<Answer> {
    let (store, watch) = (Store::new(), crate::watch::Watch::USUAL);
    let (mut shelves, mut meter) =
        ([component.0.shelf(0, &store)?], Meter { steps: 0, limit: u64::MAX, watch });
    first_move(&store, &[component], &mut shelves, starter, &mut meter)
}
