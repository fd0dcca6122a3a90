//! Who wins a sum, from the values of its components.

use value_core::{Player, Store};

use super::component::{Answer, FirstMove, SignedComponent};
use super::stack::{GIVEN, Meter, PositionStack};
use crate::error::{Result, invalid};
use crate::winning::{reaches, winning_bar, wins_by_starting};

/// Whether `starter` wins, and how. Each component has its stack, which gains the options that were
/// tried.
pub(crate) fn answer(
    store: &Store,
    components: &[SignedComponent],
    stacks: &mut [Box<dyn PositionStack + '_>],
    starter: Player,
    meter: &mut Meter,
) -> Result<Answer> {
    let mut values = Vec::new();
    let mut total = store.zero();
    for (signed, stack) in components.iter().zip(stacks.iter_mut()) {
        let value = stack.value(GIVEN, meter)?;
        total = store.sum(total, signed.sign.apply(store, value)?)?;
        values.push(value);
    }
    if !wins_by_starting(store.outcome(total), starter) {
        return Ok(Answer::StarterLoses);
    }

    for (component, stack) in stacks.iter_mut().enumerate() {
        let sign = components[component].sign;
        let side = sign.side_in_part(starter);
        let bar = winning_bar(store, values[component], sign, total)?;
        let first_place = stack.len();
        stack.push_options(GIVEN, side, meter, &mut |_| {})?;
        for (option, place) in (first_place..stack.len()).enumerate() {
            if reaches(store, side, stack.value(place, meter)?, bar)? {
                return Ok(Answer::StarterWins(FirstMove { component, option }));
            }
        }
    }
    Err(invalid!("the ruleset contradicts itself: a winner has no winning move"))
}
